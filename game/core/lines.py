"""The lines in a position: those that can still be made, those that one move would finish, and those that have won."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from game.core.position import Owners, Pair, Position, owners_of, pairs_taken, turn_order
from game.core.rules import DIRECTIONS, Cell, Line, flanks, on_board, windows, windows_by_cell


class LiveWindow(NamedTuple):
    """A window that somebody can still fill, since it holds the markers of one player at most."""

    cells: Line
    seat: int | None  # None while it is empty
    gaps: tuple[Cell, ...]


@lru_cache(maxsize=2)
def live_windows(position: Position) -> tuple[LiveWindow, ...]:
    owners = owners_of(position)
    cols = position.rules.cols
    found = [_live_window(window.start, window.step, cols, owners[window]) for window in windows(position.rules)]
    return _those_that_count(position, found)


def _those_that_count(position: Position, found: Iterable[LiveWindow | None]) -> tuple[LiveWindow, ...]:
    return tuple(window for window in found if window and position.rules.counts_lines_of(window.seat))


@lru_cache(maxsize=4096)  # a move changes few windows, so a search meets the same ones again and again
def _live_window(start: int, step: int, cols: int, held: Owners) -> LiveWindow | None:
    seats = set(held) - {None}
    if len(seats) > 1:
        return None
    window = tuple(divmod(start + offset * step, cols) for offset in range(len(held)))
    gaps = tuple(cell for cell, owner in zip(window, held, strict=True) if owner is None)
    return LiveWindow(window, seats.pop() if seats else None, gaps)


def winning_lines(position: Position) -> list[Line]:
    """Returns the winner's lines, each from end to end. One move may complete several; it is still one win."""
    if position.winner is None:
        return []
    lines: list[Line] = []
    for window, _, gaps in live_windows(position):
        if gaps:
            continue
        # A run that is longer than it need be fills several windows, each one cell further on.
        head = window[:-1]
        begun = next((line for line in lines if line[-len(head) :] == head), None)
        if begun:
            lines.remove(begun)
        lines.append((*(begun or head), window[-1]))
    return lines


def last_gaps_through(position: Position, cell: Cell) -> set[tuple[int | None, Cell]]:
    """Returns the seat and the one empty cell of each window through `cell` that a single move would complete."""
    return _last_gaps_among(position, windows_by_cell(position.rules)[cell])


def _last_gaps_among(position: Position, slices: Iterable[slice]) -> set[tuple[int | None, Cell]]:
    owners = owners_of(position)
    cols = position.rules.cols
    found = set()
    for window in slices:
        held = owners[window]
        if held.count(None) == 1 and len(set(held)) == 2:
            seat = held[0] if held[-1] is None else held[-1]
            if position.rules.counts_lines_of(seat):
                found.add((seat, divmod(window.start + held.index(None) * window.step, cols)))
    return found


def wins_at(position: Position, cell: Cell) -> set[int | None]:
    """Returns the seats that would complete a line on the empty `cell`."""
    return {seat for seat, _ in last_gaps_through(position, cell)}


@lru_cache(maxsize=16)
def captures_on_offer(position: Position, seat: int) -> dict[Cell, tuple[Pair, ...]]:
    """Returns the cells on which `seat` would capture, with what it would take."""
    if not position.rules.captures or position.is_over:
        return {}
    owners = owners_of(position)
    not_theirs = (None, seat)
    far_ends = {  # looking out from the seat's few markers is quicker than looking in from every empty cell
        divmod(far_end, position.rules.cols)
        for owner, ways in zip(owners, flanks(position.rules), strict=True)
        if owner == seat
        for first, second, far_end in ways
        if owners[far_end] is None and owners[first] not in not_theirs and owners[second] not in not_theirs
    }
    return {cell: pairs_taken(position, cell, seat) for cell in sorted(far_ends)}


def pairs_left_open(position: Position, cell: Cell) -> list[Pair]:
    """Returns the pairs that the others could capture if the mover played `cell`, of which that marker is one half."""
    rules = position.rules
    after = position.play(cell)
    owners = owners_of(after)
    row, col = cell
    ends: list[Cell] = []
    for down, right in (*DIRECTIONS, *((-down, -right) for down, right in DIRECTIONS)):
        behind = (row - down, col - right)
        beyond = (row + 2 * down, col + 2 * right)
        partner = (row + down) * rules.cols + col + right
        if on_board(rules, behind) and on_board(rules, beyond) and owners[partner] is not None:
            ends += [end for end in (behind, beyond) if after[end] is None]
    rivals = turn_order(position)[1:]
    pairs = [pair for end in ends for seat in rivals for pair in pairs_taken(after, end, seat)]
    return [pair for pair in pairs if cell in pair.cells]


@lru_cache(maxsize=2)
def _last_gaps(position: Position) -> set[tuple[int | None, Cell]]:
    """Returns each cell that would finish a line, with the line's owner.

    A server asks this of every move. Its many games would churn the cache of live windows, and slow every room.
    """
    return _last_gaps_among(position, windows(position.rules))


def winning_cells(position: Position, seat: int) -> list[Cell]:
    """Returns the empty cells on which `seat` would win at once, by a line or by its last pair."""
    if position.is_over:
        return []
    cells = {cell for owner, cell in _last_gaps(position) if owner == seat}
    if position.rules.captures:
        needed = position.rules.captures - position.captured[seat]
        cells |= {cell for cell, pairs in captures_on_offer(position, seat).items() if len(pairs) >= needed}
    return sorted(cells)


@lru_cache(maxsize=4)
def _threes(position: Position) -> tuple[LiveWindow, ...]:
    """Returns the windows that lack two markers. Only those few pass through the cache of live windows."""
    owners = owners_of(position)
    found = []
    for window in windows(position.rules):
        held = owners[window]
        if held.count(None) == 2 and len(set(held)) == 2:
            found.append(_live_window(window.start, window.step, position.rules.cols, held))
    return _those_that_count(position, found)


def fours(position: Position, seat: int) -> dict[Cell, set[Cell]]:
    """Returns each cell on which `seat` would make a four, with the winning cells that this would add."""
    made = defaultdict(set)
    for _, owner, gaps in _threes(position):
        if owner == seat:
            made[gaps[0]].add(gaps[1])
            made[gaps[1]].add(gaps[0])
    return dict(sorted(made.items()))


def forks(position: Position, seat: int, least: int = 2, taken: Cell | None = None) -> tuple[Cell, ...]:
    """Returns the cells that make `least` winning cells or more, if somebody else is about to have `taken` one."""
    return tuple(cell for cell, made in fours(position, seat).items() if cell != taken and len(made - {taken}) >= least)


def has_open_three(position: Position, seat: int) -> bool:
    """Whether one move would make a four with an empty cell at both its ends."""
    threes = [window for window in _threes(position) if window.seat == seat]
    open_before = {cells[1:] for cells, _, gaps in threes if cells[0] in gaps}
    open_after = {cells[:-1] for cells, _, gaps in threes if cells[-1] in gaps}
    return bool(open_before & open_after)


def threats_made_and_stopped(before: Position, after: Position) -> tuple[tuple[Cell, ...], tuple[int, ...]]:
    """Returns the winning cells that a move has made, and the seats from which it has taken one."""
    me, *rivals = turn_order(before)
    if before.rules.captures:  # A move can then do both far from its own cell.
        made = set(winning_cells(after, me)) - set(winning_cells(before, me))
        stopped = [seat for seat in rivals if set(winning_cells(before, seat)) - set(winning_cells(after, seat))]
    else:
        cell = after.moves[-1]
        made = {gap for _, gap in last_gaps_through(after, cell) if me not in wins_at(before, gap)}
        would_have_won = wins_at(before, cell)
        stopped = [seat for seat in rivals if seat in would_have_won]
    return tuple(sorted(made)), tuple(stopped)


def longest_line(position: Position, seat: int) -> int:
    """Returns the most markers in a window that `seat` can still fill."""
    return max((len(window) - len(gaps) for window, owner, gaps in live_windows(position) if owner == seat), default=0)


def longest_run_through(position: Position, cell: Cell) -> int:
    """Counts the markers that stand in an unbroken row with the one on `cell`, in the best direction."""

    def reach(down: int, right: int) -> int:
        onward = ((cell[0] + steps * down, cell[1] + steps * right) for steps in count(1))
        same = takewhile(lambda other: on_board(position.rules, other) and position[other] == position[cell], onward)
        return len(list(same))

    return max(1 + reach(down, right) + reach(-down, -right) for down, right in DIRECTIONS)


def first_winning_cells(position: Position) -> list[Cell]:
    """Returns the winning cells of the first player, in the order of play, who has any."""
    return next(filter(None, (winning_cells(position, seat) for seat in turn_order(position))), [])


def forced_cells(position: Position) -> list[Cell]:
    """Returns the mover's wins, or else the blocks that fall to the mover.

    One winning cell of the previous player's is not among them, since the next player can still block it, and must.
    """
    for wait, seat in enumerate(turn_order(position)):
        cells = winning_cells(position, seat)
        if len(cells) >= max(1, wait):
            return cells
    return []


def no_line_possible(position: Position) -> bool:
    """Whether the game must end in a draw, however it is played from here."""
    if position.is_over:
        return position.winner is None
    rules = position.rules
    owners = owners_of(position)
    if rules.captures:  # a capture can bring a dead line back to life
        return False
    empty = owners.count(None)
    moves_left = {seat: len(range(wait, empty, rules.players)) for wait, seat in enumerate(turn_order(position))}
    for window in windows(rules):  # not live_windows, whose cache a server's many games would only churn
        held = owners[window]
        gaps = held.count(None)
        if any(gaps <= moves and gaps + held.count(seat) == rules.line for seat, moves in moves_left.items()):
            return False
    return True


def lines_weigh_less(position: Position, seat: int, limit: float) -> bool:
    """Whether the windows that `seat` can still fill weigh less than `limit` together.

    Each weighs 1, halved for every marker that it lacks.
    """
    needs = {frozenset(gaps) for _, owner, gaps in live_windows(position) if owner in (seat, None)}
    weight = 0.0
    for gaps in needs:
        if not any(other < gaps for other in needs):  # to stop the smaller is to stop both
            weight += 0.5 ** len(gaps)
        if weight >= limit:
            return False
    return True


def is_contained(position: Position, seat: int) -> bool:
    """Whether the player before `seat` can stop all its lines alone, so that it can force nothing.

    By the theorem of Erdos and Selfridge, a blocker who takes the heaviest cell never lets the weight of those lines
    grow, so a weight below 1 never becomes a line.
    """
    if position.rules.captures or winning_cells(position, seat):
        return False
    limit = 0.5 if seat == position.turn else 1.0  # A move of its own may double the weight before the first block.
    return lines_weigh_less(position, seat, limit)
