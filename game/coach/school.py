"""The lessons of assets/school.json. A try is judged by the prover, and answered by Hard."""

import json
import random
from dataclasses import dataclass
from enum import Enum
from functools import cache, reduce

from game.ai import Budget, Watch, Win, player, ranked_moves
from game.coach.pairs import pairs_at_risk
from game.coach.puzzles import Grade, Judge, Judgement
from game.coach.remarks import Remark, say
from game.coach.wins import quickest_win
from game.core.lines import longest_line, winning_cells
from game.core.modes import CAPTURE, MARKERS, TRIO
from game.core.position import Position, turn_order
from game.core.rules import Cell
from game.system.folders import assets_folder

ME = 0
WIN_IN = 2
DANGER_MOVES, NODES = 3, 800


class Goal(Enum):
    WIN = "win"
    OPEN_FOUR = "open four"
    FOUR = "four"
    LEAVE = "leave"  # make a three, and let the next player block
    SAFE = "safe"
    CAPTURE = "capture"
    KEEP_PAIRS = "keep pairs"  # have a three, and no marker that can be captured


@dataclass(frozen=True)
class Step:
    position: Position
    goal: Goal
    task: Remark
    moral: Remark

    def judge(self, position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement:
        if self.goal is Goal.WIN:
            found = Judge(ME, selfish=True).judge(position, cell, moves_left, watch)
            return Judgement(found.grade, (), self.moral) if found.grade is Grade.SOLVED else found
        fault = self._fault(cell)
        if fault and self.goal in (Goal.OPEN_FOUR, Goal.FOUR, Goal.CAPTURE):
            return Judgement(Grade.WRONG, (), fault)  # replies could spoil what the pupil is told to look for
        replies = _replies(position.play(cell))
        if fault:
            return Judgement(Grade.WRONG, replies, fault)
        is_lost = reduce(Position.play, (cell, *replies), position).winner not in (None, ME)
        return Judgement(Grade.SOLVED, replies, self.moral, caveat="That is how it loses" if is_lost else "")

    def solution(self, position: Position, moves_left: int, watch: Watch) -> Cell | None:
        if self.goal is Goal.WIN:
            return Judge(ME, selfish=True).solution(position, moves_left, watch)
        return next((cell for cell in ranked_moves(position) if not self._fault(cell)), None)

    def _fault(self, cell: Cell) -> Remark | None:
        after, (_, following, previous) = self.position.play(cell), turn_order(self.position)
        threats = len(winning_cells(after, ME))
        if self.goal is Goal.OPEN_FOUR:
            return None if threats == 2 else say("That is no open four. Put your marker right beside the three.")
        if self.goal is Goal.FOUR:
            return None if threats else say("That is no four. For once, make the mistake.")
        if self.goal is Goal.CAPTURE:
            has_captured = after.captured != self.position.captured
            return (
                None if has_captured else say("That takes nothing. Look for exactly two markers beside one of yours.")
            )
        if self.goal is Goal.KEEP_PAIRS and (risks := pairs_at_risk(after, ME)):
            return say("That leaves a pair for {rival}.", rival=next(iter(risks.values())))
        if self.goal is Goal.KEEP_PAIRS:
            return None if longest_line(after, ME) >= 3 else say("That is safe, but it makes no three.")
        if win := _danger(after):
            return say("That allowed {rival} {win}.", rival=win.seat, win=win.words)
        if self.goal is Goal.LEAVE and cell in winning_cells(self.position, previous):
            return say("That is safe, but you did {next:'s} work, and {next} got a move for nothing.", next=following)
        if self.goal is Goal.LEAVE and longest_line(after, ME) < 3:
            words = "Good, {next} blocks. But use the move that you gained: put a third marker in line with your two."
            return say(words, next=following)
        return None


@dataclass(frozen=True)
class Lesson:
    name: str  # stored
    title: str
    steps: tuple[Step, ...]


@cache
def lessons() -> tuple[Lesson, ...]:
    def step(board: list[str], goal: str, task: str, moral: str, pairs: list[int] | None = None) -> Step:
        cells = (((row, col), letter) for row, line in enumerate(board) for col, letter in enumerate(line))
        markers = {cell: MARKERS[3].index(letter) for cell, letter in cells if letter != "."}
        position = Position.arranged((CAPTURE if pairs else TRIO).rules, markers, ME, pairs)
        return Step(position, Goal(goal), say(task, B=1, C=2), say(moral, B=1, C=2))

    entries = json.loads((assets_folder() / "school.json").read_bytes())
    return tuple(
        Lesson(entry["name"], entry["title"], tuple(step(**one) for one in entry["steps"])) for entry in entries
    )


def _danger(position: Position) -> Win | None:
    return quickest_win(position, [seat for seat in turn_order(position) if seat != ME], DANGER_MOVES, NODES)


def _replies(position: Position) -> tuple[Cell, ...]:
    """One round, or on to the end if the game is lost."""
    made, hard = len(position.moves), player("hard")
    while not position.is_over and (position.turn != ME or _danger(position)):
        position = position.play(hard(position, Budget(nodes=NODES), random.Random(0)).move)
    return position.moves[made:]
