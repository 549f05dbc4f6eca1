"""The school: its lessons, and the doors to the lab and to bots."""

import math
from functools import partial

from game.activity.lesson import LessonExercise
from game.coach.school import lessons
from game.core.modes import mode_of
from game.players.lineup import MACHINE_FACE
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, columns, named_rows, rows
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.cast import CastScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.starting import new_game
from game.ui.widgets.controls import Button, Widget, in_row
from game.ui.widgets.thumbnail import Thumbnail

WIDEST = 820


class SchoolScene(Scene):
    def __init__(self, go: Navigator, profile: Profile) -> None:
        super().__init__(go)
        self._profile = profile
        self._done: list[bool] = []

    def enter(self) -> None:
        seen = self._profile.store.get(Progress).lessons_seen
        self._done = [lesson.name in seen for lesson in lessons()]
        modes = [mode_of(lesson.tasks[0].position.rules).name for lesson in lessons()]
        open_ones = [index for index, is_done in enumerate(self._done) if not is_done]
        first = min(open_ones, key=lambda index: modes[index] != self._profile.choices.mode, default=None)
        self.focus = "play" if first is None else f"lesson {first}"

    def open_lab(self) -> None:
        self.go.lab()

    def _areas(self) -> Areas:
        view = self.screen.view
        return named_rows(view.centred(min(WIDEST, view.content.w)), title=46, body=None, foot=42, gap=10)

    def _card(self, index: int) -> Widget:
        lesson = lessons()[index]
        start = self.begins(LessonExercise, index)
        position = lesson.tasks[0].position
        mode = mode_of(position.rules).title
        title = lesson.title.removeprefix(f"{mode}: ").capitalize()
        notes = [f"Lesson {index + 1}: {mode}"]
        return Thumbnail(f"lesson {index}", title, start, position=position, notes=notes, is_done=self._done[index])

    def widgets(self) -> list[Widget]:
        lab = Thumbnail("lab", "The lab", self.open_lab, face="owl", notes=["Step through minimax, and tune it"])
        seat = self.opens(CastScene, self._profile, 1, for_study=True, then=self.opens(SetupScene, self._profile))
        bots = Thumbnail("bots", "Bots", seat, face=MACHINE_FACE, notes=["Play the textbook search, or your own"])
        tiles = [*map(self._card, range(len(lessons()))), lab, bots]
        play = Button("play", "Try it in a game", partial(new_game, self.go, self._profile), primary=all(self._done))
        down = math.ceil(len(tiles) / 2)  # Two columns leave each title room for one line at full size.
        spots = [spot for column in columns(self._areas().body, 2) for spot in rows(column, down, gap=11)]
        return [
            *map(Widget.at, tiles, spots),
            *in_row(self._areas().foot.inflate(-300, 0), Button("back", "Back", self.back), play),
        ]

    def draw(self, paint: Painter) -> None:
        heading, note = beside(self._areas().title, 200, None)
        paint.heading("School", heading, Size.TITLE)
        paint.note("How three-player games are won, in a minute a lesson.", note, Size.BODY, RIGHT)
