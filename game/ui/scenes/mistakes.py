"""A game's mistakes, one after another, each as a small puzzle."""

from collections.abc import Mapping
from dataclasses import replace

from game.coach.mistakes import SecondTry
from game.coach.puzzles import Grade
from game.coach.remarks import Advice, say
from game.coach.verdicts import Verdict
from game.core.match import Match
from game.players.lineup import one_person_against
from game.players.worker import Thinker
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.scene import Navigator


class MistakeScene(ExerciseScene):
    title = "Second try"

    def __init__(
        self, go: Navigator, thinker: Thinker, game: Match, mistakes: Mapping[int, Verdict], index: int = 0
    ) -> None:
        self._game, self._mistakes, self._index = game, mistakes, index
        number, self._is_last = list(mistakes)[index], index + 1 == len(mistakes)
        move = game.move_at(number)
        players = list(game.players)
        if game.human_seats != [move.seat]:
            players = list(one_person_against("hard", game.rules, move.seat))
        match = game.taken_up(number, players, 0)
        match.setup = len(match.moves)
        super().__init__(go, thinker, match, SecondTry(mistakes[number].is_proven), 1)
        words = f"Move {game.move_number(number)} was played {{cell}}, and was a mistake. Find a better one."
        self.task = say(words, cell=move.cell)
        self.onward_label = "Finish" if self._is_last else "Next mistake"

    @property
    def advice(self) -> Advice:
        return replace(super().advice, is_warning=self.grade is not Grade.SOLVED)

    def progress(self) -> str:
        return f"Mistake {self._index + 1} of {len(self._mistakes)}"

    def solved(self) -> None:
        self.screen.play_sound("rank up")

    def _open(self, index: int) -> None:
        self.go.push(MistakeScene(self.go, self._thinker, self._game, self._mistakes, index))

    def retry(self) -> None:
        self._open(self._index)

    def onward(self) -> None:
        if not self._is_last:
            self._open(self._index + 1)
        else:
            self.back()
