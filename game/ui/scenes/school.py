"""The school: its lessons, and one of them on the board."""

from functools import partial

from pygame import FRect

from game.coach.school import ME, WIN_IN, lessons
from game.core.match import Match
from game.players.lineup import one_person_against
from game.players.worker import Thinker
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.draw.layout import beside, grid, stack
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.thumbnail import Thumbnail


class SchoolScene(Scene):
    def __init__(self, screen: Screen, go: Ways, store: Store) -> None:
        super().__init__(screen, go)
        self._store = store
        self._done: list[bool] = []

    def enter(self) -> None:
        seen = self._store.get(Progress).lessons_seen
        self._done = [lesson.name in seen for lesson in lessons()]
        self.focus = "Play" if all(self._done) else f"lesson {self._done.index(False)}"

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.centred(760), 52, None, 44, gap=12)

    def notice_area(self) -> FRect:
        return beside(self._areas()[0], 240, None)[1]

    def widgets(self) -> list[Widget]:
        _, cards, foot = self._areas()
        back, _, play = beside(foot, 170, None, 220)
        return [
            *(
                Thumbnail(
                    lesson.title,
                    rect,
                    partial(self.go.lesson, index),
                    name=f"lesson {index}",
                    position=lesson.steps[0].position,
                    notes=[f"Lesson {index + 1}"],
                    is_done=is_done,
                )
                for index, (lesson, is_done, rect) in enumerate(
                    zip(lessons(), self._done, grid(cards, 3, 2, gap=10), strict=True)
                )
            ),
            Button("Back", back, self.back),
            Button("Try it in a game", play, self.go.new_game, primary=all(self._done), name="Play"),
        ]

    def draw(self, paint: Painter) -> None:
        left, right = beside(self._areas()[0], 200, None)
        paint.heading("School", left, 38)
        paint.note("How three-player games are won, in a minute a lesson.", right, 17, RIGHT)


class LessonScene(ExerciseScene):
    def __init__(self, screen: Screen, go: Ways, store: Store, thinker: Thinker, index: int, number: int) -> None:
        self._store, self._index, self._number, self._lesson = store, index, number, lessons()[index]
        step = self._lesson.steps[number]
        players = one_person_against("hard", step.position.rules, ME)
        super().__init__(screen, go, thinker, Match(step.position.rules, players, start=step.position), step, WIN_IN)
        self.title, self.task = self._lesson.title, step.task
        self._is_last_step = number + 1 == len(self._lesson.steps)
        is_last_lesson = index + 1 == len(lessons())
        self.onward_label = "Go on" if not self._is_last_step else "Finish" if is_last_lesson else "Next lesson"

    def status(self) -> str:
        return f"Lesson {self._index + 1} of {len(lessons())}"

    def solved(self) -> None:
        if self._is_last_step:
            with self._store.editing(Progress) as progress:
                progress.lessons_seen = sorted({*progress.lessons_seen, self._lesson.name})

    def retry(self) -> None:
        self.go.lesson(self._index, self._number)

    def onward(self) -> None:
        if not self._is_last_step:
            self.go.lesson(self._index, self._number + 1)
        elif self._index + 1 < len(lessons()):
            self.go.lesson(self._index + 1)
        else:
            self.back()
