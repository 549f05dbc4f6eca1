"""Asks a bot for its move in every position, and marks the answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import dacite

from game.bots.bot import Bot
from game.bots.failures import Forfeit
from game.bots.limits import BROKEN_LIMITS_IN_A_ROW, TOO_SLOW, TOOK_TOO_MUCH, Time
from game.bots.runner import GARBLED
from game.checks.groups import Check, Group, groups_for
from game.checks.watching import watched_move
from game.core.position import Position
from game.core.rules import Cell, Rules

CHECK_SECONDS = 10.0  # of CPU time for one position, in which a plain minimax looks five moves ahead
SHARE_TOLD = 0.1  # A search that watches the clock uses all the time that it is told of, which a class cannot afford.
FROM_JSON = dacite.Config(cast=[tuple])


@dataclass(frozen=True)
class Answer:
    move: Cell | None = None
    error: str = ""  # why there is no move
    depth: int = 0  # the furthest that it looked with `position.play`
    first_moves: int = 0  # that it tried so
    used_chance: bool = False
    met_the_clock: bool = False  # It deepened until its time was up, so its last depth may be unfinished.


@dataclass(frozen=True)
class Attempt:
    check: Check
    answer: Answer

    @property
    def is_right(self) -> bool:
        return self.answer.move in self.check.right_moves


@dataclass(frozen=True)
class GroupResult:
    group: Group
    attempts: tuple[Attempt, ...]

    @property
    def failures(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.is_right]

    @property
    def passed(self) -> int:
        return len(self.attempts) - len(self.failures)


def answers_of(bot: Bot, rules: Rules, seconds: float) -> list[Answer]:
    """One answer for each position, in the order of the groups. Each position is a game of its own."""
    positions = [check.position for group in groups_for(rules) for check in group.checks]
    answers: list[Answer] = []
    for seed, position in enumerate(positions):
        broken_limits = [answer for answer in answers[-BROKEN_LIMITS_IN_A_ROW:] if TOOK_TOO_MUCH in answer.error]
        if len(broken_limits) == BROKEN_LIMITS_IN_A_ROW:
            answers.append(broken_limits[-1])
        else:
            answers.append(_answer(bot, position, seconds, seed))
    return answers


def marked(rules: Rules, answers: Sequence[Answer]) -> list[GroupResult]:
    """The result of each group, or none for a bot that was not asked."""
    if not answers:
        return []
    left = iter(answers)
    results = []
    for group in groups_for(rules):
        attempts = [Attempt(check, next(left)) for check in group.checks]
        results.append(GroupResult(group, tuple(attempts)))
    return results


def groups_passed(results: Sequence[GroupResult]) -> int:
    return sum(not result.failures for result in results)


def _answer(bot: Bot, position: Position, seconds: float, seed: int) -> Answer:
    job = partial(watched_move, position=position, seconds=SHARE_TOLD * seconds, seed=seed)
    bot.new_game()
    try:
        runner = bot.load(seed)
        fields, _ = runner.ask(job, Time().plus(seconds), f"{TOO_SLOW}: a check has {seconds:g} s")
        if not isinstance(fields, dict):
            raise runner.failure(GARBLED)
        return dacite.from_dict(Answer, fields, FROM_JSON)
    except dacite.DaciteError:
        return Answer(error=GARBLED)
    except Forfeit as forfeit:
        return Answer(error=str(forfeit))
