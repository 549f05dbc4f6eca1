"""The end of a run: its path, its powers, its best move, what ended it, and what it has unlocked."""

from pygame import FRect

from game.arcade.powers import SLOTS
from game.arcade.records import Arcade
from game.arcade.run import FEATS, Run
from game.arcade.stages import STEPS
from game.records import text
from game.storage.store import Store
from game.ui.draw.layout import Areas, beside, head_of, named_columns, named_rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.arcade.scores import ScoresScene
from game.ui.scenes.scene import Action, Navigator, Scene
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber
from game.ui.widgets.power_cards import draw_build
from game.ui.widgets.track import draw_track

REPLAY_SECONDS = 1.6  # for the board before the best move, and again for after it


class RecapScene(Scene):
    def __init__(self, go: Navigator, store: Store, run: Run, new_run: Action) -> None:
        super().__init__(go)
        self._store, self.run, self._new_run = store, run, new_run
        self._arcade = store.get(Arcade)
        self._score = RollingNumber(self.screen, 0)
        self._score.set(run.score)
        self._best = text.read(run.best.record).match if run.best else None
        self._board = BoardView(self.screen, self._best.positions[run.best.number]) if self._best and run.best else None

    def update(self) -> None:
        if self._board and self._best and self.run.best:
            is_after = self.screen.settings.reduced_motion or int(self.screen.now / REPLAY_SECONDS) % 2
            if (position := self._best.positions[self.run.best.number + is_after]) is not self._board.position:
                self._board.show(position)

    def _areas(self) -> Areas:
        view = self.screen.view
        rows = named_rows(
            view.centred(min(860, view.content.w)), title=44, track=46, body=None, build=72, foot=42, gap=10
        )
        return Areas(rows, named_columns(rows.body, best=290, words=None, gap=20))

    def widgets(self) -> list[Widget]:
        return [Button("onward", "Go on", self._enter, primary=True).at(self._areas().foot.inflate(-440, 0))]

    def _enter(self) -> None:
        self.go.from_menu(ScoresScene(self.go, self._store, self.run, self._new_run))

    def draw(self, paint: Painter) -> None:
        run, areas = self.run, self._areas()
        title, score = beside(areas.title, None, 300)
        paint.heading("Champion!" if run.stage == STEPS else "The run is over", title, 36)
        paint.heading(f"{self._score.shown:,} points", score, 32, paint.theme.accent, RIGHT)
        draw_track(paint, areas.track, run)
        self._draw_best(paint, areas.best)
        paint.panel(words := areas.words if self._board else areas.body)
        parts = self._parts()
        for (heading, sentence), spot in zip(
            parts.items(), stack(words.inflate(-28, -20), *[None] * len(parts)), strict=True
        ):
            above, below = stack(spot, 24, None, gap=0)
            paint.heading(heading, above, 19, paint.theme.accent)
            paint.text(sentence, head_of(below, min(below.h, 4 + 21 * paint.lines_needed(sentence, below.w, 16))), 16)
        draw_build(paint, areas.build, run.powers, SLOTS)

    def _parts(self) -> dict[str, str]:
        run, cleared = self.run, [visit.title + ("" if visit.is_cleared else " (failed)") for visit in self.run.path]
        parts = {"Your path": ", ".join(cleared) + "." if cleared else f"You cleared {run.stage} of {STEPS} stages."}
        if run.is_given_up or run.path:  # a run from an earlier release has no path
            parts["How it ended"] = "You ended it." if run.is_given_up else f"{run.path[-1].title}: {run.path[-1].told}"
        if unlocked := self._arcade.unlocks(run):
            return parts | {"Unlocked": f"Yours now: {', '.join(unlocked)}."}
        feat = next((words for feat, words in FEATS.items() if feat not in (*self._arcade.feats, *run.feats)), None)
        return parts | ({"To unlock more": f"{feat}."} if feat else {})

    def _draw_best(self, paint: Painter, area: FRect) -> None:
        if self._board and self._best and (best := self.run.best):
            label, board = stack(area, 22, None, gap=2)
            paint.heading(f"Your best move: {best.points:,} points", label, 18, align=CENTRE)
            self._board.fit(board.inflate(0, -12)).draw(paint, False, None)
            if self._board.position is self._best.positions[best.number + 1]:
                self._board.draw_captured(paint, [self._best.steps[best.number]])
