"""The end of a run: its path, its powers, its best move, what ended it, and what it has unlocked."""

from pygame import FRect

from game.arcade.powers import SLOTS
from game.arcade.records import Arcade
from game.arcade.run import BestMove, Run
from game.arcade.stages import STEPS
from game.records import text
from game.storage.store import Store
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, head_of, named_columns, named_rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.arcade.scores import ScoresScene
from game.ui.scenes.scene import Action, Navigator, Scene
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber
from game.ui.widgets.power_cards import draw_build
from game.ui.widgets.track import draw_track

REPLAY_SECONDS = 1.6  # for the board before the best move, and again for after it


class BestMoveReplay:
    """Shows the board before the run's best move and after it, by turns."""

    def __init__(self, screen: Screen, best: BestMove) -> None:
        match = text.read(best.record).match
        self._screen = screen
        self._points = best.points
        self._step = match.steps[best.number]
        self._before = match.positions[best.number]
        self._after = match.positions[best.number + 1]
        self._board = BoardView(screen, self._before)

    def update(self) -> None:
        is_after = self._screen.settings.reduced_motion or int(self._screen.now / REPLAY_SECONDS) % 2 == 1
        position = self._after if is_after else self._before
        if position is not self._board.position:
            self._board.show(position)

    def draw(self, paint: Painter, area: FRect) -> None:
        label, board = stack(area, 22, None, gap=2)
        paint.heading(f"Your best move: {self._points:,} points", label, Size.LARGE, align=CENTRE)
        self._board.fit(board.inflate(0, -12)).draw(paint, False, None)
        if self._board.position is self._after:
            self._board.draw_captured(paint, [self._step])


class RecapScene(Scene):
    def __init__(self, go: Navigator, store: Store, run: Run, new_run: Action) -> None:
        super().__init__(go)
        self._store = store
        self.run = run
        self._new_run = new_run
        self._arcade = store.get(Arcade)
        self._score = RollingNumber(self.screen, 0)
        self._score.set(run.score)
        self._replay = BestMoveReplay(self.screen, run.best) if run.best else None

    def update(self) -> None:
        if self._replay:
            self._replay.update()

    def _areas(self) -> Areas:
        view = self.screen.view
        page = view.centred(min(860, view.content.w))
        rows = named_rows(page, title=44, track=46, body=None, build=72, foot=42, gap=10)
        return Areas(rows, named_columns(rows.body, best=290, words=None, gap=20))

    def widgets(self) -> list[Widget]:
        return [Button("onward", "Go on", self._enter, primary=True).at(self._areas().foot.inflate(-440, 0))]

    def _enter(self) -> None:
        self.go.from_menu(ScoresScene(self.go, self._store, self.run, self._new_run))

    def draw(self, paint: Painter) -> None:
        areas = self._areas()
        title, score = beside(areas.title, None, 300)
        paint.heading("Champion!" if self.run.stage == STEPS else "The run is over", title, Size.TITLE)
        paint.heading(f"{self._score.shown:,} points", score, Size.HEADING, paint.theme.accent, RIGHT)
        draw_track(paint, areas.track, self.run)
        if self._replay:
            self._replay.draw(paint, areas.best)
        self._draw_parts(paint, areas.words if self._replay else areas.body)
        draw_build(paint, areas.build, self.run.powers, SLOTS)

    def _draw_parts(self, paint: Painter, area: FRect) -> None:
        paint.panel(area)
        parts = self._parts()
        spots = stack(area.inflate(-28, -20), *[None] * len(parts))
        for (heading, sentence), spot in zip(parts.items(), spots, strict=True):
            above, below = stack(spot, 24, None, gap=0)
            height = 4 + 21 * paint.lines_needed(sentence, below.w, Size.BODY)
            paint.heading(heading, above, Size.LARGE, paint.theme.accent)
            paint.text(sentence, head_of(below, min(below.h, height)), Size.BODY)

    def _parts(self) -> dict[str, str]:
        """Returns the recap's sentences, by their headings."""
        run = self.run
        parts = {"Your path": self._path_words()}
        if run.is_given_up:
            parts["How it ended"] = "You ended it."
        elif run.path:
            parts["How it ended"] = f"{run.path[-1].title}: {run.path[-1].story}"
        return parts

    def _path_words(self) -> str:
        if not self.run.path:
            return f"You cleared {self.run.stage} of {STEPS} stages."
        titles = [visit.title if visit.is_cleared else f"{visit.title} (failed)" for visit in self.run.path]
        return ", ".join(titles) + "."
