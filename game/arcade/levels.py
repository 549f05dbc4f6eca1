"""The levels. Each above the first adds one rule to those below it, and a rank to the opponents."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Level:
    rules: tuple[str, ...] = ()  # in words
    only_own_captures: bool = False  # recharge the powers
    strike_cost: int = 3  # turns
    turns_fewer: int = 0


def _with_rule(level: Level, words: str) -> Level:
    return replace(level, rules=(*level.rules, words))


_FIRST = Level()
_SECOND = _with_rule(replace(_FIRST, only_own_captures=True), "Only your own captures recharge your powers.")
_THIRD = _with_rule(replace(_SECOND, strike_cost=4), "A strike that lands costs 4 turns.")
_FOURTH = _with_rule(replace(_THIRD, turns_fewer=1), "Every stage is a turn shorter.")
LEVELS = (_FIRST, _SECOND, _THIRD, _FOURTH)
HARDEST_LEVEL = len(LEVELS) - 1  # Levels count from 0.
