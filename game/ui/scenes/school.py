"""The school: its lessons, and one of them on the board."""

from functools import partial

from pygame import FRect

from game.coach.school import ME, WIN_IN, lessons
from game.core.match import Match
from game.players.lineup import one_person_against
from game.players.worker import Thinker
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.draw.layout import Areas, beside, grid, named_columns, named_rows
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.starting import new_game
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.thumbnail import Thumbnail


class SchoolScene(Scene):
    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker) -> None:
        super().__init__(go)
        self._profile, self._store, self._thinker = profile, profile.store, thinker
        self._done: list[bool] = []

    def enter(self) -> None:
        seen = self._store.get(Progress).lessons_seen
        self._done = [lesson.name in seen for lesson in lessons()]
        self.focus = "play" if all(self._done) else f"lesson {self._done.index(False)}"

    def _areas(self) -> Areas:
        page = named_rows(self.screen.view.centred(760), title=52, cards=None, foot=44, gap=12)
        return Areas(page, named_columns(page.title, heading=200, note=None))

    def notice_area(self) -> FRect:
        return self._areas().note

    def widgets(self) -> list[Widget]:
        cards = self._areas().cards
        back, _, play = beside(self._areas().foot, 170, None, 220)
        return [
            *(
                Thumbnail(
                    f"lesson {index}",
                    lesson.title,
                    self.opens(LessonScene, self._store, self._thinker, index),
                    position=lesson.steps[0].position,
                    notes=[f"Lesson {index + 1}"],
                    is_done=is_done,
                ).at(rect)
                for index, (lesson, is_done, rect) in enumerate(
                    zip(lessons(), self._done, grid(cards, 3, 2, gap=10), strict=True)
                )
            ),
            Button("back", "Back", self.back).at(back),
            Button("play", "Try it in a game", partial(new_game, self.go, self._profile), primary=all(self._done)).at(
                play
            ),
        ]

    def draw(self, paint: Painter) -> None:
        paint.heading("School", self._areas().heading, 38)
        paint.note("How three-player games are won, in a minute a lesson.", self._areas().note, 17, RIGHT)


class LessonScene(ExerciseScene):
    def __init__(self, go: Navigator, store: Store, thinker: Thinker, index: int, number: int = 0) -> None:
        self._store, self._index, self._number, self._lesson = store, index, number, lessons()[index]
        step = self._lesson.steps[number]
        players = one_person_against("hard", step.position.rules, ME)
        super().__init__(go, thinker, Match(step.position.rules, players, start=step.position), step, WIN_IN)
        self.title, self.task = self._lesson.title, step.task
        self._is_last_step = number + 1 == len(self._lesson.steps)
        is_last_lesson = index + 1 == len(lessons())
        self.onward_label = "Go on" if not self._is_last_step else "Finish" if is_last_lesson else "Next lesson"

    def progress(self) -> str:
        return f"Lesson {self._index + 1} of {len(lessons())}"

    def solved(self) -> None:
        if self._is_last_step:
            with self._store.editing(Progress) as progress:
                progress.lessons_seen = sorted({*progress.lessons_seen, self._lesson.name})

    def _open(self, index: int, number: int = 0) -> None:
        self.go.push(LessonScene(self.go, self._store, self._thinker, index, number))

    def retry(self) -> None:
        self._open(self._index, self._number)

    def onward(self) -> None:
        if not self._is_last_step:
            self._open(self._index, self._number + 1)
        elif self._index + 1 < len(lessons()):
            self._open(self._index + 1)
        else:
            self.back()
