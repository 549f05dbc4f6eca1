"""The lab's weights against the built-in ones, game after game."""

from functools import partial

from pygame import FRect

from game.arena.matches import ArenaResult
from game.core.rules import describe
from game.lab.state import LabState
from game.lab.trial import GAMES, SEED, Conclusion, conclusion, play_trial_game
from game.players.worker import Task, Thinker
from game.ui.draw.fonts import Size
from game.ui.draw.layout import columns, foot_of, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.overlays import Overlay
from game.ui.scenes.scene import Navigator
from game.ui.widgets.cards import draw_bar
from game.ui.widgets.controls import Button, Widget


class TrialScene(Overlay):
    size = (620, 440)
    is_in_lab = True

    def __init__(self, go: Navigator, thinker: Thinker, lab: LabState) -> None:
        super().__init__(go)
        self._thinker = thinker
        self._rules = lab.position.rules
        self._weights = lab.weights
        self.results: list[ArenaResult] = []
        self.is_running = True
        self._task: Task[ArenaResult] | None = None

    def leave(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _stop(self) -> None:
        self.is_running = False
        self.leave()

    def update(self) -> None:
        task = self._task
        if task and task.done:
            self._task = None
            self.screen.redraw()
            if task.result:
                self.results.append(task.result)
            else:
                self.screen.toasts.add(f"The test failed: {task.error}", urgent=True)
            self.is_running = bool(task.result) and len(self.results) < GAMES
        if self.is_running and self._task is None:
            self._task = self._thinker.submit(partial(play_trial_game, self._rules, self._weights, len(self.results)))

    def widgets(self) -> list[Widget]:
        rect = foot_of(self.inside, 46).inflate(-340, 0)
        if self.is_running:
            return [Button("stop", "Stop", self._stop).at(rect)]
        return [Button("close", "Close", self.back, primary=True).at(rect)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        title, method, bar, count, result, _ = stack(self.inside, 38, 44, 10, 20, None, 46)
        others = "one player" if self._rules.players == 2 else "two players"
        paint.heading("Testing your weights", title, Size.HEADING, align=CENTRE)
        words = f"{describe(self._rules)}, against {others} with the built-in weights and the same search."
        paint.note(f"{words} Each random opening (seed {SEED}) is played from every seat.", method, align=CENTRE)
        draw_bar(paint, bar, len(self.results) / GAMES)
        paint.note(f"{len(self.results)} of {GAMES} games", count, align=CENTRE)
        if found := conclusion(self._rules, self.results):
            self._draw_conclusion(paint, found, stack(result, 34, 62, 24, None, gap=4))

    def _draw_conclusion(self, paint: Painter, found: Conclusion, areas: list[FRect]) -> None:
        theme = paint.theme
        counts, scale, score, words = areas
        low, high = found.score.interval
        totals = {"Won": found.wins, "Drawn": found.draws, "Lost": found.losses}
        for (name, total), rect in zip(totals.items(), columns(counts, 3), strict=True):
            paint.heading(f"{name} {total}", rect, Size.LARGE, align=CENTRE)

        def at(share: float, down: float = 0) -> tuple[float, float]:
            return scale.x + 10 + share * (scale.w - 20), scale.y + 44 + down

        paint.line(at(0), at(1), theme.hover, 4)
        paint.line(at(low), at(high), theme.accent, 14)
        paint.line(at(found.score.rate), at(found.score.rate), theme.ink, 8)
        paint.line(at(found.even, -16), at(found.even, 14), theme.text, 2)
        label = FRect(0, scale.y + 6, 200, 20).move_to(centerx=at(found.even)[0])
        paint.note(f"equal weights: {found.even:.0%}", label, Size.SMALL, CENTRE)
        interval = f"Score {found.score.rate:.0%}, with a 95% interval from {low:.0%} to {high:.0%}"
        paint.text(interval, score, Size.BODY, align=CENTRE)
        paint.heading("" if self.is_running else found.words, words, Size.HEADING, theme.accent, CENTRE)
