"""A game's mistakes, one after another, each as a small puzzle."""

from collections.abc import Mapping
from dataclasses import replace

from game.activity.activity import Services, Sound
from game.activity.exercise import Exercise
from game.activity.view import TableView
from game.coach.mistakes import SecondTry
from game.coach.puzzles import Grade
from game.coach.remarks import Advice, say
from game.coach.verdicts import Quality, Verdict
from game.core.match import Match
from game.players.lineup import one_person_against


class MistakeExercise(Exercise):
    def __init__(self, services: Services, game: Match, mistakes: Mapping[int, Verdict], index: int = 0) -> None:
        """`mistakes` are by the indexes of their steps in the game, and `index` says which of them to try."""
        self._game = game
        self._mistakes = mistakes
        self._index = index
        self._is_last = index + 1 == len(mistakes)
        step_index = list(mistakes)[index]
        move = game.move_at(step_index)
        is_own_game = game.human_seats == [move.seat]
        players = game.players if is_own_game else one_person_against("hard", game.rules, move.seat)
        match = game.taken_up(step_index, players, seed=0)
        match.setup = len(match.steps)
        words = "{me:'s} move {number} was played {cell}, and was a {grade}. Find a better one."
        grade = (mistakes[step_index].quality or Quality.MISTAKE).value
        task = say(words, me=move.seat, number=str(game.move_number(step_index)), cell=move.cell, grade=grade)
        super().__init__(services, match, SecondTry(mistakes[step_index].is_proven), task, moves=1)

    def view(self) -> TableView:
        return replace(super().view(), title="Second try")

    def _advice(self) -> Advice:
        return replace(super()._advice(), is_warning=self.grade is not Grade.SOLVED)

    def _progress(self) -> str:
        return f"Mistake {self._index + 1} of {len(self._mistakes)}"

    def _onward_label(self) -> str:
        return "Finish" if self._is_last else "Next mistake"

    def _note_solved(self) -> None:
        self._tell(Sound("rank up"))

    def _retry(self) -> None:
        self._open(self._index)

    def _go_on(self) -> None:
        if self._is_last:
            self.back()
        else:
            self._open(self._index + 1)

    def _open(self, index: int) -> None:
        self._window.begin(MistakeExercise(self._services, self._game, self._mistakes, index))
