"""The lab's weights and the built-in ones against the fixed field, opening after opening."""

from pygame import FRect

from game.arena.ranking import Tally
from game.core.rules import describe
from game.lab.state import LabState
from game.lab.trial import Comparison, Opening, Trial
from game.players.worker import Task, Thinker
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import beside, columns, foot_of, rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.overlays import Overlay
from game.ui.scenes.scene import Navigator
from game.ui.widgets.cards import draw_bar
from game.ui.widgets.controls import Button, Widget

TITLES = ("Won", "Drawn", "Lost", "Score")
LABEL_WIDTH = 180


class TrialScene(Overlay):
    size = (620, 440)
    is_in_lab = True

    def __init__(self, go: Navigator, thinker: Thinker, lab: LabState) -> None:
        super().__init__(go)
        self._thinker = thinker
        self.trial = Trial(lab.position.rules, lab.weights, lab.played)
        self._is_stopped = False
        self._task: Task[Opening] | None = None

    @property
    def is_running(self) -> bool:
        return not (self._is_stopped or self.trial.is_finished)

    def leave(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _stop(self) -> None:
        self._is_stopped = True
        self.leave()

    def update(self) -> None:
        task = self._task
        if task and task.done:
            self._task = None
            self.screen.redraw()
            if task.result:
                self.trial.add(task.result)
            else:
                self.screen.toasts.add(f"The test failed: {task.error}", urgent=True)
                self._stop()
        if self.is_running and self._task is None:
            self._task = self._thinker.submit(self.trial.next_job())

    def widgets(self) -> list[Widget]:
        rect = foot_of(self.inside, 46).inflate(-340, 0)
        if self.is_running:
            return [Button("stop", "Stop", self._stop).at(rect)]
        return [Button("close", "Close", self.back, primary=True).at(rect)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        trial = self.trial
        title, method, bar, count, result, _ = stack(self.inside, 38, 44, 10, 20, None, 46)
        paint.heading("Testing your weights", title, Size.HEADING, align=CENTRE)
        words = "Your weights and the built-in ones each play the same games against the fixed field that scores a bot"
        paint.note(f"{words}: {describe(trial.rules)}.", method, align=CENTRE)
        draw_bar(paint, bar, trial.games_compared / trial.games)
        paint.note(f"{trial.games_compared} of {trial.games} games each", count, align=CENTRE)
        if comparison := trial.comparison:
            table, gain, verdict = stack(result, 90, 30, None, gap=4)
            _draw_table(paint, table.inflate(-60, 0), comparison)
            paint.text(comparison.gain_words, gain, Size.BODY, align=CENTRE)
            if not self.is_running:
                paint.heading(comparison.words, verdict, Size.HEADING, paint.theme.accent, CENTRE)


def _draw_table(paint: Painter, area: FRect, comparison: Comparison) -> None:
    head, *lines = (beside(line, LABEL_WIDTH, None) for line in rows(area, 3, gap=2))
    for title, spot in zip(TITLES, columns(head[1], len(TITLES)), strict=True):
        paint.note(title, spot, align=RIGHT)
    tallies = {"Your weights": comparison.tried, "Built-in weights": comparison.built_in}
    for (name, tally), (label, numbers) in zip(tallies.items(), lines, strict=True):
        paint.text(name, label, Size.LARGE, face=Face.BOLD)
        for figure, spot in zip(_figures(tally), columns(numbers, len(TITLES)), strict=True):
            paint.text(figure, spot, Size.LARGE, align=RIGHT, face=Face.BOLD)


def _figures(tally: Tally) -> tuple[str, ...]:
    return str(tally.wins), str(tally.draws), str(tally.counts["losses"]), f"{tally.rate:.1%}"
