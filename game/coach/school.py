"""The lessons of assets/school.json. A try is judged by the prover, and answered by Hard."""

import json
import random
from dataclasses import dataclass
from enum import Enum
from functools import cache, reduce

from game.ai import Budget, Watch, Win, forced_win, player, ranked_moves
from game.coach.pairs import pairs_at_risk
from game.coach.puzzles import Grade, Judge, Judgement
from game.coach.remarks import Remark, say
from game.core.lines import longest_line, winning_cells
from game.core.modes import CAPTURE, MARKERS, TRIO
from game.core.position import Position, turn_order
from game.core.rules import Cell
from game.system.folders import assets_folder

ME = 0
WIN_IN = 2
DANGER_MOVES = 3  # The pupil is faulted only for allowing a win that is so short.
NODES = 800  # for each reply, and each search for such a win


class TaskGoal(Enum):
    WIN = "win"
    OPEN_FOUR = "open four"
    FOUR = "four"
    LEAVE = "leave"  # make a three, and let the next player block
    SAFE = "safe"
    CAPTURE = "capture"
    KEEP_PAIRS = "keep pairs"  # have a three, and no marker that can be captured


@dataclass(frozen=True)
class LessonTask:
    """One position of a lesson, with what the pupil is to do in it."""

    position: Position
    goal: TaskGoal
    instruction: Remark
    moral: Remark

    def judge(self, position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement:
        if self.goal is TaskGoal.WIN:
            found = Judge(ME, selfish=True).judge(position, cell, moves_left, watch)
            return Judgement(found.grade, (), self.moral) if found.grade is Grade.SOLVED else found
        fault = self._fault(cell)
        if fault and self.goal in (TaskGoal.OPEN_FOUR, TaskGoal.FOUR, TaskGoal.CAPTURE):
            return Judgement(Grade.WRONG, (), fault)  # replies could spoil what the pupil is told to look for
        replies = _replies(position.play(cell))
        if fault:
            return Judgement(Grade.WRONG, replies, fault)
        is_lost = reduce(Position.play, (cell, *replies), position).winner not in (None, ME)
        return Judgement(Grade.SOLVED, replies, self.moral, caveat="That is how it loses" if is_lost else "")

    def solution(self, position: Position, moves_left: int, watch: Watch) -> Cell | None:
        if self.goal is TaskGoal.WIN:
            return Judge(ME, selfish=True).solution(position, moves_left, watch)
        return next((cell for cell in ranked_moves(position) if not self._fault(cell)), None)

    def _fault(self, cell: Cell) -> Remark | None:
        """Says why a move does not meet the goal, unless it does."""
        after = self.position.play(cell)
        threats = len(winning_cells(after, ME))
        match self.goal:
            case TaskGoal.OPEN_FOUR if threats != 2:
                return say("That is no open four. Put your marker right beside the three.")
            case TaskGoal.FOUR if not threats:
                return say("That is no four. For once, make the mistake.")
            case TaskGoal.CAPTURE if after.captured == self.position.captured:
                return say("That takes nothing. Look for exactly two markers beside one of yours.")
            case TaskGoal.KEEP_PAIRS if risks := pairs_at_risk(after, ME):
                return say("That leaves a pair for {rival}.", rival=next(iter(risks.values())))
            case TaskGoal.KEEP_PAIRS if longest_line(after, ME) < 3:
                return say("That is safe, but it makes no three.")
            case TaskGoal.SAFE | TaskGoal.LEAVE:
                return self._fault_in_defence(cell, after)
        return None

    def _fault_in_defence(self, cell: Cell, after: Position) -> Remark | None:
        _, following, previous = turn_order(self.position)
        if win := _danger(after):
            return say("That allowed {rival} {win}.", rival=win.seat, win=win.words)
        if self.goal is TaskGoal.LEAVE and cell in winning_cells(self.position, previous):
            return say("That is safe, but you did {next:'s} work, and {next} got a move for nothing.", next=following)
        if self.goal is TaskGoal.LEAVE and longest_line(after, ME) < 3:
            words = "Good, {next} blocks. But use the move that you gained: put a third marker in line with your two."
            return say(words, next=following)
        return None


@dataclass(frozen=True)
class Lesson:
    name: str  # stored
    title: str
    tasks: tuple[LessonTask, ...]


@cache
def lessons() -> tuple[Lesson, ...]:
    found = []
    for entry in json.loads((assets_folder() / "school.json").read_bytes()):
        tasks = tuple(_task(**fields) for fields in entry["steps"])
        found.append(Lesson(entry["name"], entry["title"], tasks))
    return tuple(found)


def _task(board: list[str], goal: str, task: str, moral: str, pairs: list[int] | None = None) -> LessonTask:
    markers = {}
    for row, letters in enumerate(board):
        for col, letter in enumerate(letters):
            if letter != ".":
                markers[row, col] = MARKERS[3].index(letter)
    mode = CAPTURE if pairs else TRIO
    position = Position.arranged(mode.rules, markers, ME, pairs)
    return LessonTask(position, TaskGoal(goal), say(task, B=1, C=2), say(moral, B=1, C=2))


def _danger(position: Position) -> Win | None:
    """Returns an opponent's quickest win by fours. The third player may well spoil a slower one."""
    rivals = [seat for seat in turn_order(position) if seat != ME]
    wins = (forced_win(position, seat, DANGER_MOVES, NODES, quiet_moves=None) for seat in rivals)
    return min(filter(None, wins), key=lambda win: win.moves, default=None)


def _replies(position: Position) -> tuple[Cell, ...]:
    """Plays one round, or on to the end if the game is lost."""
    made = len(position.moves)
    hard = player("hard")
    while not position.is_over and (position.turn != ME or _danger(position)):
        position = position.play(hard(position, Budget(nodes=NODES), random.Random(0)).move)
    return position.moves[made:]
