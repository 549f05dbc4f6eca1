"""Teaches a newcomer how the game is won, one thing at a time, as it arises in a real game.

Its help fades with the player's wins. It shows the cell until the first, only hints at a chance until the second, and
then says nothing. It searches nothing: each tip is a rule that the player can go on using.
"""

from collections import Counter
from dataclasses import dataclass
from enum import Enum

from game.ai import has_ranks, sure_winner, tactics
from game.coach.moments import FREE_MOVE, moment_at
from game.coach.pairs import pair_advice
from game.coach.remarks import Remark, say
from game.core.lines import first_winning_cells, forced_cells, forks, fours, has_open_three, live_windows, winning_cells
from game.core.match import Match
from game.core.position import Position, turn_order
from game.core.rank import NEWCOMER_RANK
from game.core.rules import Cell
from game.players.tables import has_road

LAST_GUIDED_RANK = 2  # Whoever plays above it has won twice, or has chosen to.
WINDOW_WORTH = (1, 4, 12, 12)  # by the player's markers in it. A third adds nothing, since no four is wanted yet.
REMINDER_TURNS = 6  # of the player's own. An open three takes three, and the four that it waits for comes soon after.
THREES_TRIED = 12  # of the best cells. One that makes an open three lies in many windows, and so is among them.


class Help(Enum):
    """The values are the wins that the player has."""

    CELL = 0
    CHANCE = 1
    NONE = 2

    @classmethod
    def after(cls, wins: int) -> "Help":
        return cls(min(wins, cls.NONE.value))


@dataclass(frozen=True)
class Tip:
    remark: Remark
    cell: Cell | None = None  # to play
    notes: tuple[tuple[Cell, Remark], ...] = ()  # other cells of which it speaks, each with a word to write there
    is_warning: bool = False
    is_help: bool = True  # A win is no longer the player's own, once such a tip has been shown.
    shows_open_three: bool = False  # as a picture, beside the words
    faded: Remark | None = None  # what is left of it once cells are no longer shown


def is_guided(match: Match) -> bool:
    """Whether this is one person's game of Trio or Capture, from its start, against the first ranks."""
    computers = [player for player in match.players if player.is_computer]
    are_gentle = all(has_ranks(one.kind) and (one.rank or NEWCOMER_RANK) <= LAST_GUIDED_RANK for one in computers)
    is_alone = len(match.human_seats) == 1 and len(computers) == match.rules.players - 1
    return has_road(match.rules) and is_alone and are_gentle and not match.is_arranged


def tips_for(match: Match) -> dict[Help, Tip]:
    """Returns what to tell the person whose turn it is, for each degree of help at which there is something."""
    position = match.position
    if not (is_guided(match) and match.awaits_person) or sure_winner(position) not in (None, position.turn):
        return {}
    full = _capture_tip(position) if match.rules.captures else _trio_tip(match)
    faded = Tip(full.faded, is_warning=full.is_warning) if full and full.faded else _reminder(match)
    return {degree: tip for degree, tip in ((Help.CELL, full), (Help.CHANCE, faded)) if tip}


def _reminder(match: Match) -> Tip | None:
    position = match.position
    me, _, previous = turn_order(position)
    if match.rules.captures or match.moves_by(me) >= REMINDER_TURNS or not _is_calm(position):
        return None
    remark = say("Keep an open three until {previous} makes four in a row.", previous=previous)
    return Tip(remark, is_help=False, shows_open_three=True)


def _capture_tip(position: Position) -> Tip | None:
    if wins := winning_cells(position, position.turn):
        return Tip(say("You win here!"), wins[0])
    advice = pair_advice(position)
    if advice is None:
        return None
    (cell,) = advice.remark.cells
    return Tip(advice.remark, cell, is_warning=advice.is_warning, faded=advice.remark.without_cells())


def _trio_tip(match: Match) -> Tip | None:
    position = match.position
    if wins := winning_cells(position, position.turn):
        return _win(match, wins[0])
    return _block(position) or _chance(position) or _plan(match)


def _win(match: Match, cell: Cell) -> Tip:
    """The tactic is named only once the player has seen it work."""
    own_last_move = moment_at(match, len(match.steps) - match.rules.players)
    if own_last_move.tactic == FREE_MOVE:
        following = turn_order(match.position)[1]
        return Tip(say("{next} was too busy to stop you: that is a free move. Now win here!", next=following), cell)
    return Tip(say("You win here!"), cell)


def _block(position: Position) -> Tip | None:
    _, following, previous = turn_order(position)
    cells = forced_cells(position)
    if not cells:
        return None
    if winning_cells(position, following):
        remark = say("{next} moves next, and would make five. Block that here.", next=following)
        return Tip(remark, cells[0], is_warning=True)
    own, other = cells
    words = "{previous} can win on two cells, so it takes two to block. You block here, and {next} the other."
    remark = say(words, previous=previous, next=following)
    return Tip(remark, own, ((other, _blocks(following)),), is_warning=True)


def _chance(position: Position) -> Tip | None:
    me, following, previous = turn_order(position)
    found = tactics(position)
    pending = winning_cells(position, previous)
    if found.free_moves:
        words = "Your chance! {next} must block {previous:'s} four. Make yours here: {previous} alone cannot stop it."
        remark = say(words, next=following, previous=previous)
        faded = say("{previous} has made four, and that gives you a chance. Can you find it?", previous=previous)
        return Tip(remark, found.free_moves[0], ((pending[0], _blocks(following)),), faded=faded)
    if found.overloads[me] and not pending:
        remark = say("Your chance! Here you get three ways to win, and the two of them can block only two.")
        return Tip(remark, found.overloads[me][0], faded=say("You have a chance to win. Can you find it?"))
    return None


def _plan(match: Match) -> Tip | None:
    """With nothing urgent on the board, the player builds, and makes no four."""
    position = match.position
    me, following, previous = turn_order(position)
    cells = _building_cells(position)
    safe = next((cell for cell in cells if _rival_about_to_win(position.play(cell)) is None), None)
    if safe is None:
        return None
    if (rival := _rival_about_to_win(position.play(cells[0]))) is not None:
        remark = say("{rival} is about to get three ways to win at once. Get in the way here.", rival=rival)
        return Tip(remark, safe, is_warning=True, faded=say("Watch out: {rival} has a plan.", rival=rival))
    if pending := winning_cells(position, previous):
        words = "{previous} has four, but {next} moves first and must block it. You can build here."
        remark = say(words, previous=previous, next=following)
        return Tip(remark, safe, ((pending[0], _blocks(following)),))
    if _was_blocked_twice(match, me):
        words = "{next} and {previous} blocked one cell each: two players stop an open four. Build again here."
        return Tip(say(words, next=following, previous=previous), safe)
    return _building_tip(match, safe)


def _building_tip(match: Match, cell: Cell) -> Tip:
    position = match.position
    me, following, previous = turn_order(position)
    earlier_turns = [earlier for earlier in match.positions[:-1] if earlier.turn == me]
    was_told_why = any(has_open_three(earlier, me) and _is_calm(earlier) for earlier in earlier_turns)
    if was_told_why and (rival := _rival_with_a_new_three(position, earlier_turns[-1])) is not None:
        other = following if rival == previous else previous
        words = "Let {rival:'s} open three be: you and {other} can block an end each. Build here."
        return Tip(say(words, rival=rival, other=other), cell)
    if has_open_three(position, me):
        if was_told_why:
            words = "Keep your open three until {previous} makes four in a row. Meanwhile, build here."
        else:
            words = "Keep this open three: {next} and {previous} would block a four, one end each. Build here instead."
        notes = tuple((end, say("not yet")) for end in forks(position, me))
        return Tip(say(words, next=following, previous=previous), cell, notes)
    if not earlier_turns:
        return Tip(say("Get five in a row: across, down or diagonally. Start here."), cell, is_help=False)
    if has_open_three(position.play(cell), me):
        remark = say("Three in a line with free ends are an open three. Make one here.")
        return Tip(remark, cell, shows_open_three=True)
    if has_open_three(match.positions[-match.rules.players], me):
        return Tip(say("Your three has been blocked. Build another row here."), cell)
    return Tip(say("Build a row that has room at both ends. Go on here."), cell, is_help=False)


def _rival_with_a_new_three(position: Position, a_round_ago: Position) -> int | None:
    for seat in turn_order(position)[1:]:
        if has_open_three(position, seat) and not has_open_three(a_round_ago, seat):
            return seat
    return None


def _building_cells(position: Position) -> list[Cell]:
    """Ranks the cells that make no four: by the rows that they grow, but first one for a missing open three."""
    me = position.turn
    worth = Counter[Cell]()
    for window in live_windows(position):
        if window.seat in (None, me):
            for cell in window.gaps:
                worth[cell] += WINDOW_WORTH[len(window.cells) - len(window.gaps)]
    four_cells = fours(position, me)
    cells = [cell for cell in position.legal_moves() if cell not in four_cells]
    cells.sort(key=lambda cell: -worth[cell])
    if not has_open_three(position, me):
        three = next((cell for cell in cells[:THREES_TRIED] if has_open_three(position.play(cell), me)), None)
        cells.sort(key=lambda cell: cell != three)
    return cells


def _rival_about_to_win(after: Position) -> int | None:
    """Returns an opponent who has a triple threat in hand after the player's move, and the time to make it."""
    following, previous, _ = turn_order(after)
    overloads = tactics(after).overloads
    if overloads[following] and not winning_cells(after, previous):
        return following
    return previous if overloads[previous] else None


def _was_blocked_twice(match: Match, me: int) -> bool:
    return match.moves_by(me) > 0 and len(winning_cells(match.positions[-match.rules.players], me)) == 2


def _is_calm(position: Position) -> bool:
    return not first_winning_cells(position)


def _blocks(seat: int) -> Remark:
    return say("{seat} blocks", seat=seat)
