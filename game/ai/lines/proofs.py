"""Proofs that a player wins by force, against every defence and with both opponents cooperating.

Turn order decides what counts as forcing. In a duel, two winning cells win. With three players both
can be blocked, so it takes three, or a blocker who has no move to spare.

A free move can never be proven so, since the next player could let the previous one win instead.
Against *selfish* opponents, who block each other as they must or lose, it can.
"""

from game.ai.decision import EXACT, FULL_WEIGHT, INFINITY, PROVEN_WIN, Basis, Branch, Decision
from game.ai.lines.backend import hot
from game.ai.lines.board import EMPTY, NO_CELL, Board, could_complete, lift, place
from game.ai.lines.patterns import OUT_OF_REACH, WINNING
from game.ai.lines.search import SMALL_TABLE_ENTRIES, UNLIMITED, Search
from game.ai.lines.threats import NOBODY, can_win_now, count_winning_cells, find_threat, promise
from game.ai.lines.workspace import STOPPED, Workspace, list_by_rank, moves_start, recall, remember, seat_at, visit
from game.core.rules import Cell

# The moves that an attacker may use: those on lines that lack at most so many markers.
FOURS = 2
THREES = 3
ANY_MOVES = OUT_OF_REACH


@hot
def wins_within(work: Workspace, ply: int, moves_left: int, attack: int) -> bool:
    """Whether `work.me` wins within `moves_left` own moves, from `ply` moves below the root.

    True is always a proof. False is one too, unless the search was stopped or `attack` held the
    attacker to threats. It keeps its results in the table, which must not be shared with minimax or
    with another kind of attack.
    """
    board = work.board
    me = work.me
    seat = seat_at(work, ply)
    if moves_left == 0 or not visit(work):
        return False
    if can_win_now(board, seat):
        return seat == me
    blockers = (me - seat + board.players) % board.players  # the opponents who move before I do
    winning = count_winning_cells(board, me)
    blocked = me if winning == blockers and seat != me else NOBODY
    if blockers == 2 and can_win_now(board, seat_at(work, ply + 1)):
        blocked = seat_at(work, ply + 1)
        if not work.selfish and _can_step_aside(board, blocked):
            return False
    elif winning > blockers:
        return True
    if moves_left == 1 and (blocked in (me, NOBODY) or not work.selfish):
        return False

    known, won, _ = recall(work, ply, moves_left, -INFINITY, INFINITY)
    if known and won in (0, moves_left):
        return won > 0
    attacking = seat == me
    count = _list_moves(work, ply, moves_left, attack, blocked)
    # The attacker needs one move that wins; the defenders, one that does not lose.
    result = False
    cell = NO_CELL
    for index in range(count):
        cell = work.moves[moves_start(work, ply) + index]
        place(board, cell, seat)
        result = wins_within(work, ply + 1, moves_left - 1 if attacking else moves_left, attack)
        lift(board, cell)
        if work.counters[STOPPED]:
            return False
        if result == attacking:
            break
    remember(work, ply, moves_left, moves_left if result else 0, EXACT, cell)
    return result


@hot
def _can_step_aside(board: Board, partner: int) -> bool:
    """Whether the mover can leave `partner` a winning cell, which takes a second empty cell."""
    winning = find_threat(board, partner, WINNING)
    for cell in range(board.cells):  # noqa: SIM110 (numba cannot compile a generator here)
        if board.owner[cell] == EMPTY and cell != winning:
            return True
    return False


@hot
def _list_moves(work: Workspace, ply: int, moves_left: int, attack: int, blocked: int) -> int:
    """List every move that can matter, best first, and one that cannot, to stand for all the rest."""
    board = work.board
    me = work.me
    seat = seat_at(work, ply)
    weapons = FOURS if moves_left == 2 else attack
    count = 0
    idle = NO_CELL
    for cell in range(board.cells):
        if board.owner[cell] != EMPTY:
            continue
        if blocked != NOBODY and board.threat[blocked * board.cells + cell] < WINNING:
            continue
        if seat == me and weapons != ANY_MOVES and not could_complete(board, cell, me, weapons):
            continue
        if not _matters(board, cell, moves_left):
            idle = cell
            continue
        count += 1
        list_by_rank(work, ply, count, cell, promise(board, cell, seat, FULL_WEIGHT))
    if idle != NO_CELL:
        work.moves[moves_start(work, ply) + count] = idle
        count += 1
    return count


@hot
def _matters(board: Board, cell: int, moves_left: int) -> bool:
    """Whether the cell lies in a line that somebody can still complete in time."""
    for seat in range(board.players):  # noqa: SIM110 (numba cannot compile a generator here)
        if could_complete(board, cell, seat, moves_left):
            return True
    return False


class Prover:
    """Looks for forced wins of `attacker`, by default the side to move.

    `attack` names the moves that it may use. The fewer, the quicker, but the more quiet wins it misses.
    """

    def __init__(self, search: Search, attack: int, attacker: int | None = None, selfish: bool = False) -> None:
        turn = search.position.turn
        attacker = turn if attacker is None else attacker
        self._search = search
        self._attack = attack
        self._ply = (turn - attacker) % search.board.players
        self._work = search.with_table(SMALL_TABLE_ENTRIES)._replace(me=attacker, selfish=selfish)
        self.gave_up = False  # whether the last answer was cut short, so that "no" means "not found"

    def fastest_win(self, most_moves: int, nodes: int = UNLIMITED) -> int | None:
        """The fewest moves of the attacker's own that win, if a proof is found within `nodes`."""
        with self._search.limited(nodes):
            for moves in range(1, most_moves + 1):
                won = self.wins_within(moves)
                if self.gave_up:
                    return None
                if won:
                    return moves
        return None

    def wins_within(self, moves: int, after: int = NO_CELL) -> bool:
        """Whether the attacker wins within `moves`, now or once the side to move has played `after`."""
        search = self._search
        ply = self._ply
        if after != NO_CELL:
            search.place(after, search.position.turn)
            ply += 1
        won = search.runner(wins_within)(self._work, ply, moves, self._attack)
        if after != NO_CELL:
            search.lift(after)
        self.gave_up = bool(self._work.counters[STOPPED])
        return won

    def key_move(self) -> Cell | None:
        """The first move of the win that was just found for the side to move."""
        board = self._search.board
        cell = find_threat(board, self._search.position.turn, WINNING)
        if cell == NO_CELL:
            _, _, cell = recall(self._work, self._ply, 0, -INFINITY, INFINITY)
        if cell == NO_CELL or board.owner[cell] != EMPTY:
            return None
        return self._search.cell_at(cell)

    def decision(self, most_moves: int, nodes: int = UNLIMITED) -> Decision | None:
        """The first move of the mover's fastest proven win."""
        moves = self.fastest_win(most_moves, nodes)
        return self.opening_of(moves) if moves else None

    def opening_of(self, moves: int) -> Decision | None:
        """The first move of the win in `moves` that was just found for the side to move."""
        move = self.key_move()
        if move is None:
            return None
        plies = (moves - 1) * self._search.board.players + 1
        branch = Branch(move, PROVEN_WIN - plies, EXACT)
        return self._search.with_stats(Decision(move, Basis.PROOF, (branch,), line=(move,), depth=plies))
