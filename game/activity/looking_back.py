"""What the review says of the step at which it stands, and the ways in which a game can be taken up from there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.activity.plain import result_words
from game.ai import Decision
from game.coach.descriptions import step_words
from game.coach.ending import is_won_on_the_board, plain_story
from game.coach.remarks import Reader, Remark, joined, say, verbatim
from game.coach.review import Review
from game.coach.wording import how_it_chose
from game.core.match import Match
from game.core.modes import cell_words, marker
from game.core.outcome import Result
from game.core.player import STRANGER, Player
from game.core.position import Change
from game.players.lineup import one_person_against
from game.players.roster import difficulties
from game.records.claims import result_source


class WayOn(NamedTuple):
    name: str
    label: str
    players: Sequence[Player]


def count_words(match: Match, shown: int) -> str:
    """Counts the moves of whoever made the last of the `shown` steps."""
    last = match.steps[shown - 1] if shown > match.setup else None
    seat = last.seat if last else match.positions[shown].turn
    count = f"{match.moves_by(seat, within=shown)} of {match.moves_by(seat)}"
    return f"After move {count}" if isinstance(last, Change) else f"Move {count}"


def step_title(match: Match, index: int) -> str:
    step = match.steps[index]
    if isinstance(step, Change):
        return step.name
    return f"Move {match.move_number(index)} at {cell_words(step.cell)}"


def step_remark(match: Match, index: int, found: Review | None, decision: Decision | None) -> Remark:
    """Says what a step did. Before the first one, it names the players."""
    if index < match.setup:
        return verbatim(f"The players: {', '.join(map(_player_words, match.players))}.")
    verdict = found.verdicts.get(index) if found else None
    remark = verdict.remark if verdict else step_words(match, index)
    how = how_it_chose(decision) if decision and not decision.thought else ""
    if not how:
        return remark
    reason = say("How {seat} chose: {how}", seat=match.steps[index].seat, how=how[0].lower() + how[1:])
    return joined(" ", (remark, reason))


def closing_words(match: Match, found: Review | None) -> str:
    """Says how the game ended, and why if the board does not show that. The board marks none of its cells."""
    if match.was_given_up:
        return "The game was given up here."
    if match.outcome.result is Result.UNFINISHED:
        return ""
    result = f"{result_words(match)}{result_source(match)}."
    if is_won_on_the_board(match):
        return result
    reader = replace(Reader.of(match), sees_marks=False)
    return f"{result} {reader.words(found.story if found else plain_story(match))}"


def ways_on(match: Match, steps: int) -> list[WayOn]:
    """Lists who could play on after so many steps. A lone person keeps their seat, and anybody else gets the move."""
    people = match.human_seats
    seat = people[0] if len(people) == 1 else match.positions[steps].turn
    has_computers = any(player.is_computer for player in match.players)
    same = [_able_to_play(player, number) for number, player in enumerate(match.players, 1)]
    ways = [WayOn("same", "The same players" if has_computers else "Between people", same)]
    for level in difficulties():
        label = f"As {marker(match.rules, seat)}, against {level.capitalize()}"
        ways.append(WayOn(level, label, one_person_against(level, match.rules, seat)))
    return ways


def _able_to_play(player: Player, number: int) -> Player:
    if player.kind == STRANGER:
        return Player(player.name or f"Player {number}")
    return replace(player, forfeit="")


def _player_words(player: Player) -> str:
    name = player.name or "Unknown"
    return f"{name} (rank {player.rank})" if player.rank else name
