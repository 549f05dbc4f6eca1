"""A game as a record holds it: who sits where, the moves so far, undo and the result."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeVar

from game.core.lines import no_line_possible
from game.core.modes import marker
from game.core.player import BOT, HUMAN, Player
from game.core.position import IllegalMove, PlayedMove, Position, move_between
from game.core.rules import Cell, Rules

T = TypeVar("T")


class Result(Enum):
    WIN = "win"
    DRAW = "draw"
    UNFINISHED = "unfinished"


class Reason(Enum):
    LINE = "a line"
    FULL_GRID = "a full grid"
    NO_LINE = "no line possible"
    FORFEIT = "forfeit"


@dataclass(frozen=True)
class Claims:
    """What a file says of its game that the moves cannot show."""

    variant: str = ""  # another rule or another game, such as "renju" or "Go"
    result: Result = Result.UNFINISHED
    winner: int | None = None
    reason: str = ""  # such as "time"


class Match:
    """The first `setup` moves only arrange a starting position. Undo, replay and review skip them.

    `start` is for an arrangement that no moves lead to, or for a game that another seat begins.
    """

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        seed: int = 0,
        moves: Sequence[Cell] = (),
        setup: int = 0,
        start: Position | None = None,
    ) -> None:
        if len(players) != rules.players:
            raise ValueError(f"this game is for {rules.players} players, not {len(players)}")
        self.rules = rules
        self.players = tuple(players)
        self.seed = seed
        self.setup = setup
        self.positions = [start or Position(rules)]  # by the number of moves made
        self.moves: list[PlayedMove] = []
        self.claims = Claims()
        self._finished_early = False
        for cell in moves:
            self.play(cell)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def is_arranged(self) -> bool:
        return self.start != Position(self.rules)

    @property
    def has_begun(self) -> bool:
        return bool(self.position.moves) or self.is_arranged

    @property
    def mover(self) -> Player:
        return self.players[self.position.turn]

    @property
    def awaits_person(self) -> bool:
        return self.mover.kind == HUMAN and not self.is_over

    @property
    def awaits_bot(self) -> bool:
        return self.mover.kind == BOT and not self.mover.forfeit and not self.is_over

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(player.label for player in self.players)

    @property
    def human_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.kind == HUMAN]

    @property
    def reason(self) -> Reason | None:
        """Why the game ended, if it has."""
        if self.position.is_over:
            return Reason.FULL_GRID if self.position.winner is None else Reason.LINE
        if self.rules.players == 2 and self.forfeited_seats:
            return Reason.FORFEIT
        return Reason.NO_LINE if self._finished_early else None

    @property
    def forfeited_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.forfeit]

    @property
    def winner(self) -> int | None:
        """Who is credited with the game. A line that Easy makes for a bot that has forfeited wins nobody anything."""
        winner = 1 - self.forfeited_seats[0] if self.reason is Reason.FORFEIT else self.position.winner
        return None if winner in self.forfeited_seats else winner

    @property
    def result(self) -> Result:
        return {None: Result.UNFINISHED, Reason.LINE: Result.WIN, Reason.FORFEIT: Result.WIN}.get(
            self.reason, Result.DRAW
        )

    @property
    def is_over(self) -> bool:
        return self.reason is not None

    @property
    def verdict(self) -> str:
        """The result in words: "A wins", "Draw" or "Unfinished"."""
        return verdict_words(self.rules, self.result, self._judged_winner)

    @property
    def outcome(self) -> tuple[Result, int | None]:
        """The result and the winner, by the file's word wherever our rules do not judge the game."""
        if self.claims.result is not Result.UNFINISHED and (self.claims.variant or not self.is_over):
            return self.claims.result, self.claims.winner
        return self.result, self._judged_winner

    @property
    def _judged_winner(self) -> int | None:
        return self.winner if self.reason is Reason.FORFEIT else self.position.winner

    def play(self, cell: Cell) -> None:
        if self.is_over:
            raise IllegalMove("the game is over")
        self.positions.append(self.position.play(cell))
        self.moves.append(move_between(*self.positions[-2:]))

    def forfeit(self, cause: str) -> None:
        """The mover loses. That ends a duel; among three, the seat plays on for the others' sake."""
        beaten = replace(self.mover, forfeit=cause)
        self.players = tuple(beaten if seat == self.position.turn else who for seat, who in enumerate(self.players))
        if self.is_over:
            self.claims = Claims("", Result.WIN, self.winner, Reason.FORFEIT.value)  # which is how records say it

    def finish_early(self) -> None:
        """Call the draw now, instead of filling a grid on which nobody can win."""
        if not no_line_possible(self.position):
            raise ValueError("somebody can still complete a line")
        self._finished_early = True

    def last_human_move(self) -> int | None:
        """The number of moves that came before it."""
        made = range(self.setup, len(self.moves))
        return max((number for number in made if self.moves[number].seat in self.human_seats), default=None)

    def undo(self) -> None:
        """Go back to the latest turn of a human, if there has been one."""
        number = self.last_human_move()
        if number is not None:
            del self.positions[number + 1 :], self.moves[number:]
            self._finished_early = False

    def rng(self) -> random.Random:
        """The randomness for the next move. It depends on the seed and the move's number alone."""
        return random.Random(f"{self.seed}/{len(self.position.moves)}")


def verdict_words(rules: Rules, result: Result, winner: int | None) -> str:
    return result.value.capitalize() if winner is None else f"{marker(rules, winner)} wins"


def rotated(players: Sequence[T], steps: int) -> tuple[T, ...]:
    """The seating after everybody has moved `steps` seats on."""
    return tuple(players[(seat - steps) % len(players)] for seat in range(len(players)))
