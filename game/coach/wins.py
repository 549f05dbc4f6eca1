"""Forced wins, by name."""

from dataclasses import dataclass
from enum import Enum

from game.ai.budget import Budget
from game.ai.capture.board import board_for
from game.ai.capture.proof import CaptureProver
from game.ai.search.attacker import Attacker
from game.ai.search.deepening import UNLIMITED, Search
from game.ai.search.proof import FOURS, THREES, Prover
from game.core.position import Position
from game.core.rules import Cell

LONGEST_BY_THREES = 3  # moves, among three players
LONGEST_WITH_CAPTURES = 2  # a longer one takes seconds to rule out


class Tactic(Enum):
    """The values are stored."""

    LAST_MOVE = "last move"
    FORK = "fork"
    TRIPLE_THREAT = "triple threat"
    FREE_MOVE = "free move"  # the only kind that needs the opponents to block each other
    CHAIN = "chain of fours"
    QUIET = "quiet move"
    CAPTURE = "capture"  # any longer win under that rule


@dataclass(frozen=True)
class Win:
    seat: int
    moves: int  # of the winner's own
    tactic: Tactic
    key: Cell | None  # its first move, if the winner is to move

    @property
    def words(self) -> str:
        if self.tactic in (Tactic.QUIET, Tactic.CAPTURE):
            return f"a forced win in {self.moves}"
        return "a win" if self.tactic is Tactic.LAST_MOVE else f"a {self.tactic.value}"


def forced_win(
    position: Position, seat: int, most_moves: int, nodes: int = UNLIMITED, attack: int = FOURS
) -> Win | None:
    """The quickest that is found within `nodes`, against opponents who block each other and may do anything else."""
    if position.is_over:
        return None
    if position.rules.captures:
        return win_with_captures(position, seat, min(most_moves, LONGEST_WITH_CAPTURES), Budget())
    search = Search(position, Budget())
    prover = Prover(search, attack, seat, selfish=True)
    moves = prover.fastest_win(most_moves, nodes)
    if not moves:
        return None
    key = prover.key_move() if seat == position.turn else None

    def holds(attack: int, selfish: bool) -> bool:
        return bool(Prover(search, attack, seat, selfish).fastest_win(moves, nodes))

    is_trio = position.rules.players == 3
    if moves == 1:
        tactic = Tactic.LAST_MOVE
    elif is_trio and not holds(attack, selfish=False):
        tactic = Tactic.FREE_MOVE
    elif moves == 2:
        tactic = Tactic.TRIPLE_THREAT if is_trio else Tactic.FORK
    else:
        tactic = Tactic.CHAIN if attack == FOURS or holds(FOURS, selfish=False) else Tactic.QUIET
    return Win(seat, moves, tactic, key)


def win_with_captures(position: Position, seat: int, most_moves: int, budget: Budget) -> Win | None:
    """Against defenders who work together."""
    board = board_for(position.rules)
    state = board.state_of(position)
    if not (moves := CaptureProver(board, seat, budget.stopwatch()).fastest_win(state, most_moves)):
        return None
    key = CaptureProver(board, seat, Budget().stopwatch()).key_move(state, moves) if seat == position.turn else None
    return Win(seat, moves, Tactic.LAST_MOVE if moves == 1 else Tactic.CAPTURE, board.cell_of[key] if key else None)


def deep_win(position: Position, seat: int, most_moves: int, nodes: int, most_quiet: int = 1) -> Win | None:
    """A win by fours, or else one that needs threes too. In a duel it may be longer, and have quiet moves."""
    if (win := forced_win(position, seat, most_moves, nodes)) or position.is_over or position.rules.captures:
        return win
    if position.rules.players == 3:
        return forced_win(position, seat, min(most_moves, LONGEST_BY_THREES), nodes, THREES)
    for quiet_moves in range(most_quiet + 1):
        attacker, effort = Attacker(Search(position), seat, quiet_moves), nodes * max(1, quiet_moves)
        if seat == position.turn:
            if first := attacker.win(effort):
                return Win(seat, (first.depth + 1) // 2, Tactic.QUIET, first.move)
        elif plies := attacker.plies(effort):
            return Win(seat, (plies + 1) // 2, Tactic.QUIET, None)
    return None


def quickest_win(position: Position, seats: list[int], most_moves: int, nodes: int) -> Win | None:
    """Among three, only wins by fours are feared: the third player may well spoil a slower one."""
    find = deep_win if position.rules.players == 2 else forced_win
    wins = (find(position, seat, most_moves, nodes) for seat in seats)
    return min(filter(None, wins), key=lambda win: win.moves, default=None)
