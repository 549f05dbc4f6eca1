"""Wins by threes and fours in a duel. The attacker plays only threats, and the defender every real answer.

So a win that is found is proven against every defence, though one that is not found may still be there.
"""

from game.ai.decision import AT_LEAST, EXACT, INFINITY, PROVEN_WIN, Basis, Branch, Decision
from game.ai.lines.backend import hot
from game.ai.lines.board import EMPTY, NO_CELL, could_complete, lift, place
from game.ai.lines.patterns import FOUR, OPEN_THREE, WINNING
from game.ai.lines.search import SMALL_TABLE_ENTRIES, UNLIMITED, Search
from game.ai.lines.threats import can_win_now, find_threat, has_fork, list_answers, only_block, promise, win_by_fours
from game.ai.lines.workspace import (
    MAX_PLY,
    NODES,
    STOPPED,
    Workspace,
    list_by_rank,
    moves_start,
    recall,
    remember,
    seat_at,
    visit,
)

MOST_THREATS = 12  # in one win, not counting its last chain of fours
FREE_PLIES = 2  # up to here any threat is tried, and for one move more while a quiet one is in hand


@hot
def plies_to_win(work: Workspace, ply: int, threats_left: int, quiet_left: int, last_threat: int) -> int:
    """The plies within which `work.me` wins, or 0.

    A last chain of fours does not count among the threats. `quiet_left` of them may be moves that only prepare one.
    """
    board = work.board
    seat = seat_at(work, ply)
    attacking = seat == work.me
    if not visit(work) or ply >= MAX_PLY:
        return 0
    if can_win_now(board, seat):
        return 1 if attacking else 0
    if can_win_now(board, 1 - seat):
        block = only_block(board, 1 - seat, NO_CELL if attacking else last_threat)
        if block == NO_CELL:
            return 0 if attacking else 2
        place(board, block, seat)
        plies = plies_to_win(work, ply + 1, threats_left, quiet_left, last_threat)
        lift(board, block)
        return plies + 1 if plies else 0
    is_quiet = not attacking and not has_fork(board, work.me)
    if not attacking and (has_fork(board, seat) or (is_quiet and not quiet_left)):
        return 0

    known, plies, _ = recall(work, ply, threats_left, -INFINITY, INFINITY)
    if known or plies:
        return plies
    if attacking and ply:  # at the root, the loop below has to find the move
        has_tried_fours = recall(work, ply, 0, -INFINITY, INFINITY)[0]
        plies = 0 if has_tried_fours else win_by_fours(work, seat)
        if plies or threats_left == 0:
            remember(work, ply, 0, plies, EXACT, NO_CELL)
            return plies
    if attacking:
        longest = 0
        count = _list_threats(work, ply, last_threat, quiet_left)
    else:
        unanswered = win_by_fours(work, work.me) if is_quiet else 3  # the plies to the win, if the defender passed
        if not unanswered:
            remember(work, ply, MAX_PLY, 0, EXACT, NO_CELL)
            return 0
        longest = unanswered + 1
        count = list_answers(work, ply, NO_CELL)
    threats_after = threats_left - 1 if attacking else threats_left
    quiet_after = quiet_left - 1 if is_quiet else quiet_left
    cell = NO_CELL
    for index in range(count):
        cell = work.moves[moves_start(work, ply) + index]
        place(board, cell, seat)
        plies = plies_to_win(work, ply + 1, threats_after, quiet_after, cell if attacking else last_threat)
        lift(board, cell)
        if work.counters[STOPPED]:
            return 0
        longest = max(longest, plies + 1) if plies else 0
        if (plies > 0) == attacking:
            break
    remember(work, ply, threats_left, longest, EXACT, cell)
    return longest


@hot
def _list_threats(work: Workspace, ply: int, last_threat: int, quiet_left: int) -> int:
    """A lone threat is worth trying only in line with the last one, on which it can build."""
    board = work.board
    geometry = board.geometry
    marks = work.marks
    free_plies = FREE_PLIES + 2 if quiet_left > 0 else FREE_PLIES
    is_free = ply <= free_plies or last_threat == NO_CELL
    must_be_quiet = ply == 0 and quiet_left > 1  # two later on would take too long to find
    if not is_free:
        for link in range(geometry.first_link[last_threat], geometry.first_link[last_threat + 1]):
            marks[geometry.cell[link]] = 1
    count = 0
    for cell in range(board.cells):
        is_in_line = marks[cell]
        marks[cell] = 0
        threat = board.threat[work.me * board.cells + cell]
        is_threat = threat > 0 and not must_be_quiet
        prepares_one = quiet_left > 0 and threat == 0 and could_complete(board, cell, work.me, 4)
        if not (is_threat or prepares_one) or board.owner[cell] != EMPTY:
            continue
        if is_free or is_in_line or threat not in (0, OPEN_THREE, FOUR):
            count += 1
            list_by_rank(work, ply, count, cell, promise(board, cell, work.me, 0))
    return count


class Attacker:
    """One player of a duel, who may use so many `quiet_moves` among the threes and fours."""

    def __init__(self, search: Search, seat: int, quiet_moves: int = 0) -> None:
        self._search = search
        self._quiet_moves = quiet_moves
        self._work = search.with_table(SMALL_TABLE_ENTRIES << quiet_moves)._replace(me=seat)

    def win(self, nodes: int = UNLIMITED) -> Decision | None:
        """The first move of a win for the attacker, who must be to move. There may be a quicker one."""
        plies = self.plies(nodes)
        if not plies:
            return None
        search = self._search
        me = self._work.me
        cell = find_threat(search.board, me if plies == 1 else 1 - me, WINNING)
        if cell == NO_CELL:  # it neither wins nor blocks, and so is in the table
            _, _, cell = recall(self._work, 0, 0, -INFINITY, INFINITY)
        move = search.cell_at(cell)
        branch = Branch(move, PROVEN_WIN - plies, AT_LEAST)
        return search.with_stats(Decision(move, Basis.PROOF, (branch,), line=(move,), depth=plies))

    def plies(self, nodes: int = UNLIMITED) -> int:
        """The plies within which a win is found, or 0. It tries ever more threats, until no line needs them all."""
        search = self._search
        counters = self._work.counters
        ply = 0 if search.position.turn == self._work.me else 1
        last_effort = 0
        with search.limited(nodes):
            for threats in range(2, MOST_THREATS + 1, 2):
                started = counters[NODES]
                plies = search.runner(plies_to_win)(self._work, ply, threats, self._quiet_moves, NO_CELL)
                effort = counters[NODES] - started
                if plies or counters[STOPPED] or effort == last_effort:
                    return plies
                last_effort = effort
        return 0
