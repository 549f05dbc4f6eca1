"""What is found out about a bot's own search before any game counts: whether it is right, and whether it is quick."""

import json
import random
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import dacite

from game.ai import DEFAULT_SECONDS, Budget, one_round_with
from game.arena.contestant import Contestant
from game.arena.field import OWN_SEARCH_SECONDS, field_seatings, play_batch
from game.arena.folder import MISSING_PACKAGE
from game.arena.matches import random_opening
from game.bots.bot import Bot
from game.bots.failures import Forfeit
from game.bots.limits import TOO_SLOW
from game.checks.answers import CHECK_SECONDS, FROM_JSON, Answer, answers_of
from game.core.position import position_after
from game.core.rules import Rules
from game.system.disk import write_atomically

VERSION = 1  # of the file that keeps a tournament's examinations
FILE_NAME = "checks.json"


@dataclass(frozen=True)
class SearchTimes:
    """The seconds that a bot's own search gets for a move."""

    among_entries: float
    check: float = CHECK_SECONDS
    field: float | None = None  # With none, it plays the field only if the bot has no evaluation to measure.


@dataclass(frozen=True)
class Examination:
    """That of a bot without a search of its own is empty."""

    answers: Sequence[Answer] = ()
    field_seconds: float | None = None  # if its own search plays the field, and not ours with its evaluation
    why_no_evaluation: str = ""
    too_slow_for_field: str = ""  # the forfeit that has shown it
    too_slow_among_entries: str = ""


def check_search(rules: Rules, times: SearchTimes, contestant: Contestant) -> Examination:
    """The part of an examination that plays no game."""
    if not contestant.player.file:
        return Examination()
    with closing(contestant.new_bot()) as bot:
        with suppress(Forfeit):  # Its games will say why it does not always load.
            bot.load()
        if not bot.searches_itself:
            return Examination()
        why_no_evaluation = _fault_in_evaluation(bot, rules)
        return Examination(answers_of(bot, rules, times.check), why_no_evaluation=why_no_evaluation)


def examine(rules: Rules, times: SearchTimes, contestant: Contestant) -> Examination:
    checked = check_search(rules, times, contestant)
    if not checked.answers:
        return checked
    field_seconds = times.field or (OWN_SEARCH_SECONDS if checked.why_no_evaluation else None)
    return replace(
        checked,
        field_seconds=field_seconds,
        too_slow_for_field=_why_too_slow(rules, contestant, field_seconds) if field_seconds else "",
        too_slow_among_entries=_why_too_slow(rules, contestant, times.among_entries),
    )


def _fault_in_evaluation(bot: Bot, rules: Rules) -> str:
    """A search may have no `evaluate`, or one that takes a board of its own or returns a value for each seat."""
    rng = random.Random(0)
    try:
        bot(position_after(rules, random_opening(rules, rng)), Budget(DEFAULT_SECONDS), rng, one_round_with)
    except Forfeit as forfeit:
        return str(forfeit)
    return ""


def _why_too_slow(rules: Rules, contestant: Contestant, seconds: float) -> str:
    """One trial game spares a slow search all the others, each of which would take seconds to forfeit."""
    games = [(0, field_seatings(rules, 1, 1)[0])]
    [(result, _)] = play_batch(rules, contestant, seconds, games)
    cause = result.forfeits.get(0, "")
    return cause if TOO_SLOW in cause else ""


def kept_examinations(results: Path) -> dict[str, Examination]:
    """Those of an earlier run, by name. One that lacked a package is left out, since it may be installed now."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, dacite.DaciteError):
        stored = json.loads((results / FILE_NAME).read_bytes())
        if stored["version"] == VERSION:
            complete = {name: one for name, one in stored["entries"].items() if MISSING_PACKAGE not in str(one)}
            return {name: dacite.from_dict(Examination, one, FROM_JSON) for name, one in complete.items()}
    return {}


def keep_examinations(results: Path, examinations: dict[str, Examination]) -> None:
    entries = {name: asdict(examination) for name, examination in examinations.items()}
    write_atomically(results / FILE_NAME, json.dumps({"version": VERSION, "entries": entries}))
