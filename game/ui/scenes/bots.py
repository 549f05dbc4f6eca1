"""The questions that come before a bot's file is seated or run."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial

from game.core.modes import MARKERS
from game.core.rules import Rules
from game.system.plain import plain
from game.ui.draw.fonts import Size
from game.ui.draw.layout import foot_of, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.overlays import Overlay, QuestionScene
from game.ui.scenes.scene import Action, Navigator
from game.ui.widgets.controls import Button, Widget, in_row


def with_consent(go: Navigator, files: Sequence[str], allowed: set[str], start: Action) -> None:
    """Asks about each file that is not `allowed` yet, and starts only if all are."""
    file = next((file for file in files if file not in allowed), None)
    if file is None:
        start()
        return

    def agree() -> None:
        allowed.add(file)
        with_consent(go, files, allowed, start)

    go.push(RunFileScene(go, file, agree))


class RunFileScene(QuestionScene):
    def __init__(self, go: Navigator, file: str, action: Action) -> None:
        super().__init__(go, "", "Run it", action)
        self._file = plain(file)

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        question, path, _ = stack(self.inside, 52, None, 48)
        paint.text("This game is against a bot. Run its file, if you trust it?", question, Size.LARGE, align=CENTRE)
        pieces = textwrap.wrap(self._file, 56)[-3:]
        for piece, line in zip(pieces, rows(path, len(pieces), gap=0), strict=False):
            paint.note(piece, line, Size.SMALL, CENTRE)


class SeatScene(Overlay):
    """Asks where a bot should sit, when its file was not dropped on a seat."""

    size = QuestionScene.size
    focus = "cancel"

    def __init__(self, go: Navigator, name: str, rules: Rules, take: Callable[[int], object]) -> None:
        super().__init__(go)
        self._name = name
        self._letters = MARKERS[rules.players]
        self._take = take

    def widgets(self) -> list[Widget]:
        seats = [
            Button(f"seat {seat}", f"Seat {letter}", self.closing(partial(self._take, seat)))
            for seat, letter in enumerate(self._letters)
        ]
        cancel = Button("cancel", "Cancel", self.back, primary=True)
        return [*in_row(foot_of(self.inside, 48), cancel, *seats, gap=12)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        question, warning, _ = stack(self.inside, None, 44, 48)
        paint.text(f"Which seat should {self._name} take?", question, Size.LARGE, align=CENTRE)
        paint.note("It will run like any program of yours, so seat only code that you trust.", warning, align=CENTRE)
