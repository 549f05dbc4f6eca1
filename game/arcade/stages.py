"""The stages, and which of them a run offers. docs/benchmarks.md shows that the steps get harder."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from game.arcade.positions import positions
from game.arcade.scoring import SEAT
from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, TRIO, Mode
from game.core.outcome import Reason, Result
from game.core.player import YOU
from game.core.position import Position
from game.core.rules import Rules, goal_words
from game.players.lineup import at_rank, cast

STEPS = 10  # the last is the final


@dataclass(frozen=True)
class Stage:
    title: str  # stored, while it is being played
    kind: str  # the two on offer are never of one kind
    look: str  # in assets/looks.json. The two on offer never share that either.
    rules: Rules
    opponents: tuple[str, ...]  # characters of the roster
    rank: int = 1  # of those opponents who have one
    positions: str = ""  # the list that it starts from, in positions.py. Without one, the board is empty.
    moves: int = 0  # that the player gets; 0 is no limit
    draw_clears: bool = False
    wins: int = 1  # that it takes

    @property
    def goal(self) -> str:
        if self.wins > 1:
            return f"Solve {self.wins} puzzles: get {goal_words(self.rules)} in {self.moves} moves."
        if self.draw_clears:
            return (
                f"You are in trouble. For {self.moves} moves, let nobody else get {goal_words(self.rules)}."
                if self.moves
                else "Hold the draw, or better."
            )
        lead = "You are ahead. " if self.kind == CONVERT else ""
        return f"{lead}Get {goal_words(self.rules)}" + (f" in {self.moves} moves." if self.moves else ".")

    @property
    def pays_for_moves(self) -> bool:
        """A puzzle's tactic is a given, and would pay more than any risk."""
        return self.wins == 1

    def match(self, seeds: Sequence[int]) -> Match:
        """The last seed is this game's. The others are those of earlier tries, whose positions do not come again."""
        start = _unseen(positions(self.positions), seeds) if self.positions else None
        return Match(
            self.rules, [YOU, *(at_rank(cast()[who], self.rank) for who in self.opponents)], seeds[-1], start=start
        )

    def moves_left(self, match: Match) -> int | None:
        return self.moves - sum(move.seat == SEAT for move in match.moves) if self.moves else None

    def end_if_due(self, match: Match) -> None:
        """One who has to hold must also live through the replies to the last move."""
        is_due = match.position.turn == SEAT or not self.draw_clears
        if self.moves_left(match) == 0 and is_due and not match.is_over:
            match.call_draw(Reason.TIME)

    def is_won_by(self, finished: Match) -> bool:
        return finished.outcome.winner == SEAT or (self.draw_clears and finished.outcome.result is Result.DRAW)


def _unseen(starts: Sequence[Position], seeds: Sequence[int]) -> Position:
    seen: list[int] = []
    for one in seeds[-len(starts) :]:
        index = random.Random(one).randrange(len(starts))
        while index in seen:
            index = (index + 1) % len(starts)
        seen.append(index)
    return starts[seen[-1]]


CONVERT = "Convert"
MASTERS = ("Min", "Max")


def _capture(title: str, look: str, *opponents: str, rank: int, pairs: int = 5) -> Stage:
    return Stage(title, "Capture", look, replace(CAPTURE.rules, captures=pairs), opponents, rank)


def _blitz(title: str, look: str, *opponents: str, rank: int) -> Stage:
    return Stage(title, "Blitz", look, BLITZ.rules, opponents, rank)


def _objective(title: str, look: str, *opponents: str, rank: int) -> Stage:
    return Stage(title, "Objective", look, TRIO.rules, opponents, rank, "openings", moves=8)


def _puzzles(title: str, look: str, mode: Mode, win_in: int, count: int) -> Stage:
    return Stage(title, "Puzzles", look, mode.rules, MASTERS, 1, f"{mode.name} in {win_in}", win_in, wins=count)


def _hold(title: str, look: str, mode: Mode, moves: int) -> Stage:
    return Stage(title, "Hold", look, mode.rules, MASTERS, 1, f"{mode.name} behind", moves, draw_clears=True)


def _convert(title: str, look: str, mode: Mode, *opponents: str, rank: int = 1, moves: int = 0) -> Stage:
    return Stage(title, CONVERT, look, mode.rules, opponents, rank, f"{mode.name} ahead", moves)


# Each step offers a stage of one tier, and a riskier one of the next.
TIERS = (
    (
        _capture("First catch", "meadow", "Moss", "Dash", rank=1, pairs=3),
        _puzzles("Warm-up", "pond", BLITZ, win_in=2, count=2),
    ),
    (
        _capture("Pickpockets", "den", "Lucky", "Toro", rank=2, pairs=3),
        _blitz("Quick draw", "storm", "Dash", "Toro", rank=2),
        _puzzles("Riddles", "pond", TRIO, win_in=2, count=3),
        _hold("Tight spot", "wall", TRIO, moves=5),
    ),
    (
        _capture("Pair hunt", "meadow", "Vix", "Dash", rank=2),
        _blitz("Stampede", "arena", "Vix", "Toro", rank=3),
        _objective("Eight to win", "city", "Dash", "Lucky", rank=1),
        _capture("Outfoxed", "den", "Vix", "Brick", rank=3),
    ),
    (
        _capture("The bullring", "arena", "Toro", "Brick", rank=4),
        _blitz("High stakes", "city", "Lucky", "Toro", rank=5),
        _convert("Head start", "den", CAPTURE, "Vix", "Hoot", rank=5),
        _puzzles("Traps", "pond", CAPTURE, win_in=2, count=2),
    ),
    (
        _blitz("Thunder", "storm", "Dash", "Brick", rank=10),
        _objective("Against the clock", "storm", "Vix", "Hoot", rank=4),
        _hold("Last stand", "wall", CAPTURE, moves=6),
        _convert("The long chain", "circuit", TRIO, *MASTERS, moves=6),
    ),
    (
        _hold("The siege", "wall", BLITZ, moves=7),
        _puzzles("Brain teasers", "pond", TRIO, win_in=3, count=3),
        _convert("Finish them", "circuit", CAPTURE, *MASTERS),
    ),
)
FINAL = _capture("The final", "arena", "Vix", "Hoot", rank=6)
STAGES = {stage.title: stage for stage in (*chain(*TIERS), FINAL)}


@lru_cache(maxsize=4)
def offers(seed: int) -> list[tuple[Stage, ...]]:
    """By step, the safer stage first. None comes twice."""
    rng = random.Random(seed)
    while True:
        tiers = [rng.sample(tier, len(tier)) for tier in TIERS]
        plan = [(tiers[step // 2].pop(), tiers[step // 2 + 1].pop()) for step in range(STEPS - 1)]
        if all(safe.kind != risky.kind and safe.look != risky.look for safe, risky in plan):
            return [*plan, (FINAL,)]
