"""A game as a record holds it: who sits where, the moves so far, undo and the result."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.core.lines import no_line_possible
from game.core.outcome import NO_WINNER, Outcome, Reason, Result
from game.core.player import BOT, HUMAN, Player
from game.core.position import Change, IllegalMove, PlayedMove, Position, Step, changed, move_between, pairs_needed
from game.core.rules import Cell, Rules
from game.core.thought import Thought

T = TypeVar("T")

PARRY = "Parry"  # the name of the step in which the player of a stage stops a boss's strike
STAGE_SEAT = 0  # the player's, in an arcade stage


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
        self.rotation = 0  # how many seats everybody has moved on since the first game of the series
        self.positions = [start or Position(rules)]  # by the number of steps made
        self.steps: list[Step] = []
        self.was_given_up = False  # by the person, which leaves it unfinished on the board
        self.was_coached = False  # whether the coach has pointed out a move or a chance to the person
        self.thoughts: dict[int, Thought] = {}  # Tricky's, by the number of steps before each
        self.variant = ""  # another rule or game that a file names, such as "renju" or "Go"
        self.stage = ""  # the title of the arcade stage that this game is
        self.declared: Outcome | None = None  # a file's own result, where it may differ from that of the moves
        self._early_end: Outcome | None = None
        for cell in moves:
            self.play(cell)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def moves(self) -> list[PlayedMove]:
        return [step for step in self.steps if isinstance(step, PlayedMove)]

    @property
    def changes(self) -> list[Change]:
        return [step for step in self.steps if isinstance(step, Change)]

    def move_at(self, index: int) -> PlayedMove:
        """Returns one of the steps, which must be a move."""
        step = self.steps[index]
        if isinstance(step, Change):
            raise ValueError(f"{step.name} is no move")
        return step

    def moves_by(self, seat: int, within: int | None = None) -> int:
        """Counts a player's moves after the set-up, in the whole game or `within` so many steps."""
        return sum(isinstance(step, PlayedMove) and step.seat == seat for step in self.steps[self.setup : within])

    def move_number(self, index: int) -> int:
        """Numbers a move as people do: a player's own sixth move is their move 6."""
        return self.moves_by(self.steps[index].seat, within=index + 1)

    @property
    def is_arranged(self) -> bool:
        return self.start != Position(self.rules)

    @property
    def has_begun(self) -> bool:
        return bool(self.steps) or self.is_arranged

    @property
    def is_past_its_opening(self) -> bool:
        """Whether a person has made enough moves for a four."""
        return sum(move.seat in self.human_seats for move in self.moves) >= self.rules.line - 1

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
    def forfeited_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.forfeit]

    @property
    def is_over(self) -> bool:
        """Whether no move can be made. A game that a file ends early, as by resignation, can still be played on."""
        return self._played_outcome().result is not Result.UNFINISHED

    @property
    def outcome(self) -> Outcome:
        """A file's word counts only where our rules do not decide the game, or cannot know of the forfeit."""
        if self.declared and (self.variant or not self.is_over or self.declared == NO_WINNER):
            return self.declared
        return self._played_outcome()

    def _played_outcome(self) -> Outcome:
        position = self.position
        forfeited = self.forfeited_seats
        if position.winner in forfeited:
            return NO_WINNER
        if position.winner is not None:
            has_the_pairs = pairs_needed(position, position.winner) <= 0
            return Outcome.of(position.winner, Reason.PAIRS if has_the_pairs else Reason.LINE)
        if position.is_over:
            return self._early_end or Outcome.of(None, Reason.FULL_GRID)
        if forfeited and self.rules.players == 2:
            return Outcome.of(1 - forfeited[0], Reason.FORFEIT)
        return self._early_end or Outcome()

    def play(self, cell: Cell) -> None:
        if self.is_over:
            raise IllegalMove("the game is over")
        self.positions.append(self.position.play(cell))
        self.steps.append(move_between(*self.positions[-2:]))

    def change(self, change: Change) -> None:
        if self.is_over:
            raise IllegalMove("the game is over")
        self.positions.append(changed(self.position, change))
        self.steps.append(change)

    @property
    def plain_from(self) -> int:
        """The number of steps up to the set-up's end or the last change. Only moves come after them."""
        return max(self.setup, len(self.steps) - len(self.position.moves))

    def taken_up(self, steps: int, players: Sequence[Player], seed: int) -> "Match":
        """Returns the game as it stood after so many steps. It starts from the last change before that, if any."""
        moves = self.positions[steps].moves
        first = steps - len(moves)
        setup = 0 if first else self.setup
        match = Match(self.rules, players, seed, moves, setup, start=self.positions[first])
        match.rotation = self.rotation
        return match

    def forfeit(self, cause: str) -> None:
        """The mover loses. That ends a duel; among three, the seat plays on for the others' sake."""
        beaten = replace(self.mover, forfeit=cause)
        self.players = tuple(beaten if seat == self.position.turn else who for seat, who in enumerate(self.players))

    def finish_early(self) -> None:
        """Calls the draw now, instead of filling a grid on which nobody can win."""
        if not no_line_possible(self.position):
            raise ValueError("somebody can still complete a line")
        self.call_draw(Reason.NO_LINE)

    def call_draw(self, reason: Reason) -> None:
        self._early_end = Outcome.of(None, reason)

    def end_stage(self, winner: int) -> None:
        """Ends an arcade stage that nobody has won on the board. A stage is never drawn."""
        self._early_end = Outcome.of(winner, Reason.STAGE)

    def last_human_move(self) -> int | None:
        """Returns the index of the last step that a person made."""
        people = self.human_seats
        latest_first = reversed(range(self.setup, len(self.steps)))
        return next((index for index in latest_first if self.steps[index].seat in people), None)

    def undo(self) -> None:
        """Goes back to the latest turn of a human, if there has been one."""
        number = self.last_human_move()
        if number is not None:
            del self.positions[number + 1 :]
            del self.steps[number:]
            self.thoughts = {before: thought for before, thought in self.thoughts.items() if before < number}
            self._early_end = None

    def rng(self) -> random.Random:
        """Returns the randomness for the next move. It depends on the seed and the move's number alone."""
        return random.Random(f"{self.seed}/{len(self.steps)}")


def rotated(players: Sequence[T], steps: int) -> tuple[T, ...]:
    """Returns the seating after everybody has moved `steps` seats on."""
    return tuple(players[(seat - steps) % len(players)] for seat in range(len(players)))


def game_seed(seed: int, number: int | str) -> int:
    """Returns the seed for one of many games that follow from one seed."""
    return random.Random(f"{seed}/game/{number}").getrandbits(32)
