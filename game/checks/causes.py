"""The usual mistakes in a search, each told by the pattern of its answers."""

from collections.abc import Sequence
from enum import Enum

from game.bots.limits import TOO_SLOW
from game.checks.answers import Attempt, GroupResult

WINNING = 1  # the depth of the group in which the mover wins at once
BLOCKING = 2  # and of those in which the next player is about to


class Cause(Enum):
    """Each value is a name, and what to do about it."""

    SLOW = (
        "too little time",
        "That need not be a mistake. Look for an endless loop, prune, or allow more with --check-seconds.",
    )
    ONE_BOARD = (
        "one board assumed",
        "It fails only on 3x3. Take the rows, the columns, the line and the players from position.rules.",
    )
    CHANCE = ("moves at random", "It draws random numbers, and never calls position.play to look ahead.")
    FIRST_CELL = (
        "all moves seem equal, or a move is never taken back",
        "It always plays the first empty cell. See that a won game gets the highest value, and that every move is "
        "tried on the same board.",
    )
    NOT_TAKEN_BACK = (
        "a move that is never taken back",
        "Every move must be tried on the same board. Write after = position.play(move), and keep position as it is. "
        "On a board of your own, empty the cell again.",
    )
    WRONG_SIGN = (
        "a wrong sign",
        "It takes no win. Your moves must maximise your value, the opponents' must minimise it, and a position that "
        "you have won must be worth more than any evaluation. If all that is so, see that you do not search for the "
        "wrong seat, such as the next one.",
    )
    FEARS_WINS = (
        "a search for the wrong seat, or a win that counts for too little",
        "It blocks, but takes no win. Compare position.winner with the seat that moves at the top of the search, and "
        "give that win more than any evaluation.",
    )
    HELPFUL_OPPONENTS = (
        "a wrong sign, or a base case that is missing",
        "It looks far enough, but lets the next player win. The opponents' moves must minimise your value, their win "
        "must be its lowest, and a full board must be worth 0.",
    )
    WRONG_SEAT = (
        "a search for the wrong seat",
        "Set me = position.turn once, in choose_move, and value every position for that seat.",
    )
    TWO_PLAYERS = (
        "two players assumed",
        "After your move come two opponents' moves, so ask position.turn whose move it is, and count a win of "
        "either as your loss. If you do, try it without pruning, and with every move.",
    )
    SMALL_WIN = (
        "a win that is not seen, or counts for too little",
        "Stop at position.winner, and give a win more than any evaluation. If you do, try it without pruning.",
    )
    OWN_BOARD = (
        "too little depth, or a move that is never taken back",
        "It never calls position.play, so its search cannot be seen. It must look two moves ahead. On a board of "
        "your own, empty each cell again after you have tried it.",
    )
    SHALLOW = ("too little depth", "This group needs depth {depth}, which counts your own first move.")
    NO_BLOCKS = (
        "it expects the next player to let the previous one win",
        "A lecture's minimax does so at any depth, which is cautious and no mistake. To pass, let a player who can "
        "stop the next one's win try only the moves that do.",
    )

    def __init__(self, title: str, advice: str) -> None:
        self.title = title
        self.advice = advice


def likely_cause(results: Sequence[GroupResult], failed: GroupResult) -> Cause | None:
    """Why the bot has failed that group, which is the first that it should mend."""
    first = failed.failures[0]
    if first.answer.error:
        return _cause_of_error(results, first)
    attempts = [attempt for result in results for attempt in result.attempts if not attempt.answer.error]
    depth = _depth_finished(failed.failures)
    if depth == 0 and all(attempt.answer.used_chance for attempt in failed.failures):
        return Cause.CHANCE
    if depth > 1 and all(attempt.answer.first_moves == 1 for attempt in attempts):
        return Cause.NOT_TAKEN_BACK
    if all(attempt.answer.move == attempt.check.position.legal_moves()[0] for attempt in attempts):
        return Cause.FIRST_CELL
    if failed.group.depth == WINNING:
        return _cause_of_missed_wins(results, depth)
    if 0 < depth < failed.group.depth:
        return Cause.SHALLOW
    if failed.group.counts_on_blocks:
        return Cause.NO_BLOCKS
    return _cause_despite_depth(failed, depth)


def _cause_of_error(results: Sequence[GroupResult], first: Attempt) -> Cause | None:
    error = first.answer.error
    position = first.check.position
    if TOO_SLOW in error:
        return Cause.SLOW
    if "IllegalMove: the game is over" in error or "IllegalMove: that cell is occupied" in error:
        return Cause.NOT_TAKEN_BACK
    with_errors = [one.check.position for result in results for one in result.attempts if one.answer.error]
    if results[0].attempts[0].check.position.rules not in {one.rules for one in with_errors}:
        return Cause.ONE_BOARD
    if all(one.turn == 2 for one in with_errors if one.rules == position.rules):
        return Cause.TWO_PLAYERS  # It has no place for the third seat.
    return None


def _cause_of_missed_wins(results: Sequence[GroupResult], depth: int) -> Cause:
    wins, blocks, *_ = results
    if _is_right_in_one_seat_only(wins):
        return Cause.WRONG_SEAT
    if wins.passed == 0:
        return Cause.WRONG_SIGN if blocks.failures else Cause.FEARS_WINS
    return Cause.SMALL_WIN if depth else Cause.NOT_TAKEN_BACK


def _cause_despite_depth(failed: GroupResult, depth: int) -> Cause | None:
    """A depth of 0 is unknown, since the bot has a board of its own."""
    is_among_three = failed.attempts[0].check.position.rules.players == 3
    if failed.group.depth == BLOCKING:
        if is_among_three and failed.passed and _is_right_in_some_seats_only(failed):
            return Cause.TWO_PLAYERS
        return Cause.HELPFUL_OPPONENTS if depth else Cause.OWN_BOARD
    if depth == 0:
        return Cause.SHALLOW
    return Cause.TWO_PLAYERS if is_among_three else None


def _depth_finished(attempts: Sequence[Attempt]) -> int:
    return max(attempt.answer.depth - attempt.answer.met_the_clock for attempt in attempts)


def _seats(attempts: Sequence[Attempt]) -> set[int]:
    return {attempt.check.position.turn for attempt in attempts}


def _is_right_in_one_seat_only(result: GroupResult) -> bool:
    return len(_seats(result.attempts) - _seats(result.failures)) == 1 and _is_right_in_some_seats_only(result)


def _is_right_in_some_seats_only(result: GroupResult) -> bool:
    """Whether the seat alone decides between right and wrong."""
    right = [attempt for attempt in result.attempts if attempt.is_right]
    return _seats(right).isdisjoint(_seats(result.failures))
