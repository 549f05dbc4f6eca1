"""A player's own mistakes as puzzles, and the lessons that they call for."""

from dataclasses import dataclass

from game.ai import Tactic, Watch
from game.coach.chances import best_move, outlook
from game.coach.descriptions import what_it_achieves
from game.coach.forced import SURE_MOVES, decisive_win, holding_moves, holds, winning_line
from game.coach.puzzles import LONGEST_PUZZLE, Grade, Judgement, Puzzle
from game.coach.remarks import joined, say
from game.coach.review import Review, own_slips
from game.coach.stages import is_stage
from game.coach.verdicts import Slip, Verdict, judge, preference
from game.core.match import Match
from game.core.position import Position
from game.core.rules import Cell

CLOSE_ENOUGH = 0.03  # of a player's chances
LESSONS = {  # the stored name of the lesson for each slip
    Slip.MISSED_WIN: "triple-threat",
    Slip.MISSED_BLOCK: "leave-the-block",
    Slip.GIFT: "no-gift",
    Slip.ALLOWED: "stop-triple",
    Slip.LEFT_PAIR: "keep-pairs",
    Slip.MISSED_PAIR: "capture-a-pair",
}


@dataclass(frozen=True)
class SecondTry:
    """Judges one move as the review would, and so accepts any in which the review finds no fault."""

    is_proven: bool = True  # whether the mistake was. If not, the new move must also be close to the search's own.

    def judge(self, position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement:
        verdict = judge(position, cell)
        if not verdict.slip and holds(position, cell):
            return self._judge_sound_move(position, cell, verdict)
        if verdict.slip is Slip.MISSED_WIN:
            return Judgement(Grade.WRONG, (), say("Not that one: there is a sure win to find."))
        why = "it loses, like this" if verdict.is_proven else "this is likely to follow"
        return Judgement(Grade.WRONG, verdict.line, say(f"Not that one: {why}."))

    def _judge_sound_move(self, position: Position, cell: Cell, verdict: Verdict) -> Judgement:
        """After most mistakes nearly any other move is sound, so only one that does something is praised."""
        best = best_move(position)
        at_best = outlook(position.play(best)).worth(position.turn)
        tried = outlook(position.play(cell)).worth(position.turn)
        is_close = at_best - tried <= CLOSE_ENOUGH
        if not (is_close or self.is_proven):
            return Judgement(Grade.WRONG, (), say("That is no mistake, but another move looks better."))
        if cell == best or verdict.quality or what_it_achieves(position, cell):
            return Judgement(Grade.SOLVED, (), joined(" ", (say("Well found."), verdict.remark)))
        if is_close:
            return Judgement(Grade.SOLVED, (), say("That avoids the mistake."))
        words = joined(" ", (say("That only avoids the mistake."), preference(position, best)))
        return Judgement(Grade.SOLVED, (), words, caveat="Safe, but no more")

    def solution(self, position: Position, moves_left: int, watch: Watch) -> Cell | None:
        win = decisive_win(position)
        if win and win.seat == position.turn:
            return winning_line(position)[0]
        best = best_move(position)
        return best if holds(position, best) else next(holding_moves(position), None)


def own_puzzles(match: Match, found: Review) -> list[Puzzle]:
    """Makes puzzles of the proven mistakes of the game's only person. One that was made again and again counts once."""
    if len(match.human_seats) != 1 or match.is_arranged or is_stage(match):
        return []
    puzzles = {}
    for number, slip in reversed(own_slips(match, found).items()):
        position = match.positions[number]
        verdict = found.verdicts[number]
        if not verdict.is_proven:
            continue
        if slip is not Slip.MISSED_WIN:
            puzzles[verdict.better] = Puzzle.at(position, 1, Tactic.DEFENCE)
        elif (win := decisive_win(position)) and win.moves <= _longest_puzzle(win.tactic):
            puzzles[verdict.better] = Puzzle.at(position, win.moves, win.tactic)
    return list(puzzles.values())


def _longest_puzzle(tactic: Tactic) -> int:
    """Returns the most moves of a win that can be judged against every defence while the player waits."""
    return SURE_MOVES if tactic in (Tactic.CAPTURE, Tactic.QUIET) else LONGEST_PUZZLE
