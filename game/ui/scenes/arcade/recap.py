"""The end of a run: its path, its best move, its score item by item, its powers, and what is unlocked now and next."""

from collections.abc import Sequence

from pygame import FRect

from game.arcade.records import Arcade
from game.arcade.run import BestMove, Run
from game.arcade.scoring import Award
from game.arcade.stages import STEPS
from game.arcade.turns import taken_by
from game.arcade.unlocks import Unlock
from game.core.position import Change
from game.records import text
from game.storage.store import Store
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, foot_of, head_of, named_columns, named_rows, rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.arcade.scores import ScoresScene
from game.ui.scenes.scene import Action, Navigator, Scene
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber
from game.ui.widgets.power_cards import draw_build
from game.ui.widgets.track import draw_track

REPLAY_SECONDS = 1.6  # for the board before the best move, and again for after it
AWARD_HEIGHT = 42
UNLOCK_HEIGHT = 124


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
        paint.heading(f"Best move: {self._points:,}", label, Size.LARGE, align=CENTRE)
        self._board.fit(board.inflate(0, -12)).draw(paint, False, None)
        if self._board.position is self._after:
            self._draw_taken(paint)

    def _draw_taken(self, paint: Painter) -> None:
        self._board.draw_captured(paint, [self._step])
        if isinstance(self._step, Change):
            for cell, seat in taken_by(self._step, self._before).items():
                self._board.draw_gone(paint, cell, seat, ())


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
        parts = named_rows(page, title=42, ending=20, track=54, body=None, build=82, foot=40)
        return Areas(parts, named_columns(parts.body, best=None, awards=None, unlocks=None, gap=12))

    def widgets(self) -> list[Widget]:
        return [Button("onward", "Go on", self._enter, primary=True).at(self._areas().foot.inflate(-440, 0))]

    def _enter(self) -> None:
        self.go.from_menu(ScoresScene(self.go, self._store, self.run, self._new_run))

    def draw(self, paint: Painter) -> None:
        areas = self._areas()
        title, score = beside(areas.title, None, 300)
        paint.heading("Champion!" if self.run.stage == STEPS else "The run is over", title, Size.TITLE)
        paint.heading(f"{self._score.shown:,} points", score, Size.HEADING, paint.theme.accent, RIGHT)
        paint.text(self._ending, areas.ending, Size.BODY)
        draw_track(paint, areas.track, self.run)
        if self._replay:
            self._replay.draw(paint, areas.best)
        _draw_awards(paint, areas.awards if self._replay else areas.awards.union(areas.best), self.run.awards)
        self._draw_unlocks(paint, areas.unlocks)
        draw_build(paint, areas.build, self.run.powers)

    @property
    def _ending(self) -> str:
        run = self.run
        if run.is_given_up:
            return "You ended it."
        return f"{run.path[-1].title}. {run.path[-1].story}" if run.path else ""

    def _draw_unlocks(self, paint: Painter, area: FRect) -> None:
        both = {
            "Unlocked!": self._arcade.unlocked_by(self.run),
            "Your next run can unlock": self._arcade.next_unlock(self.run),
        }
        shown = {heading: unlock for heading, unlock in both.items() if unlock}
        if not shown:
            paint.panel(area)
            paint.picture("art/cup", area.move(0, -24).center, 90, paint.theme.accent)
            paint.heading("Everything is unlocked", foot_of(area, 100), Size.LARGE, align=CENTRE)
            return
        for (heading, unlock), spot in zip(shown.items(), rows(area, len(shown)), strict=True):
            _draw_unlock(paint, spot, heading, unlock, is_earned=unlock is both["Unlocked!"])


def _draw_awards(paint: Painter, area: FRect, awards: Sequence[Award]) -> None:
    """Each has a bar for its share of the largest."""
    paint.panel(area)
    if not awards:
        paint.note("Captures and cleared stages earn points.", area.inflate(-24, 0), Size.BODY, CENTRE)
        return
    inner = area.inflate(-24, -20)
    largest = max(award.points for award in awards)
    lines = rows(head_of(inner, min(inner.h, AWARD_HEIGHT * len(awards))), len(awards), gap=4)
    for award, line in zip(awards, lines, strict=True):
        words, bar = stack(line, None, 6, gap=0)
        label, points = beside(words, None, 74)
        paint.text(award.label, label, Size.BODY)
        paint.heading(f"{award.points:,}", points, Size.BODY, paint.theme.accent, RIGHT)
        cards.draw_bar(paint, bar, award.points / max(1, largest))


def _draw_unlock(paint: Painter, area: FRect, heading: str, unlock: Unlock, is_earned: bool) -> None:
    theme = paint.theme
    colour = theme.accent if is_earned else theme.muted
    paint.panel(area, theme.accent if is_earned else None)
    inner = area.inflate(-24, min(UNLOCK_HEIGHT, area.h - 14) - area.h)
    title, middle, task = stack(inner, 24, None, 38, gap=0)
    picture, words = beside(middle, 44, None)
    paint.heading(heading, title, Size.LARGE, colour)
    paint.picture(unlock.icon, picture.center, 42, colour)
    paint.heading(unlock.words, words, Size.BODY)
    paint.note(f"Done: {unlock.task}" if is_earned else unlock.task, task, Size.SMALL)
