"""The school: its lessons, and one of them on the board."""

from game.coach.school import ME, WIN_IN, lessons
from game.core.match import Match
from game.core.modes import mode_of
from game.players.lineup import one_person_against
from game.players.worker import Thinker
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.draw.layout import beside, grid
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Navigator
from game.ui.scenes.starting import new_game
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.thumbnail import Thumbnail


class SchoolScene(PagedScene):
    per_page = 6

    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker) -> None:
        super().__init__(go)
        self._profile, self._store, self._thinker = profile, profile.store, thinker
        self._done: list[bool] = []

    def enter(self) -> None:
        seen = self._store.get(Progress).lessons_seen
        self._done = [lesson.name in seen for lesson in lessons()]
        modes = [mode_of(lesson.steps[0].position.rules).name for lesson in lessons()]
        open_ones = [index for index, is_done in enumerate(self._done) if not is_done]
        first = min(open_ones, key=lambda index: modes[index] != self._profile.choices.mode, default=None)
        self.focus = "play" if first is None else f"lesson {first}"
        self.turn_to((first or 0) // self.per_page)

    def count(self) -> int:
        return len(lessons())

    def _card(self, index: int) -> Widget:
        lesson, start = lessons()[index], self.opens(LessonScene, self._store, self._thinker, index)
        position = lesson.steps[0].position
        notes = [f"Lesson {index + 1}: {mode_of(position.rules).title}"]
        return Thumbnail(
            f"lesson {index}", lesson.title, start, position=position, notes=notes, is_done=self._done[index]
        )

    def widgets(self) -> list[Widget]:
        spots = zip(self.shown, grid(self.areas().body, 3, 2, gap=10), strict=False)
        play = Button("play", "Try it in a game", self._play, primary=all(self._done[index] for index in self.shown))
        return [*(self._card(index).at(spot) for index, spot in spots), *self.foot(play)]

    def _play(self) -> None:
        self._profile.change_choices(mode=mode_of(lessons()[self.shown[0]].steps[0].position.rules).name)
        new_game(self.go, self._profile)

    def draw(self, paint: Painter) -> None:
        heading, note = beside(self.areas().title, 200, None)
        paint.heading("School", heading, 38)
        paint.note("How three-player games are won, in a minute a lesson.", note, 17, RIGHT)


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
