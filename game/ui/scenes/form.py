"""A screen of labelled rows, with buttons below."""

from pygame import FRect

from game.storage.profile import Profile
from game.ui.draw.layout import beside, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Widget

ROW_HEIGHT = 42
LABEL_WIDTH = 170


class FormScene(Scene):
    title = ""

    def __init__(self, screen: Screen, go: Ways, profile: Profile) -> None:
        super().__init__(screen, go)
        self._profile = profile

    def fields(self) -> list[Widget]:
        """A field's name is its label. Its rect is set here."""
        raise NotImplementedError

    def buttons(self, area: FRect) -> list[Widget]:
        raise NotImplementedError

    def _areas(self, count: int) -> tuple[FRect, list[FRect], FRect, FRect]:
        height = count * (ROW_HEIGHT + 8) + 28
        title, panel, foot = stack(self.screen.view.centred(760, height + 126), 54, height, 52, gap=10)
        return title, stack(panel.inflate(-44, -36), *[ROW_HEIGHT] * count), panel, foot

    def widgets(self) -> list[Widget]:
        fields = self.fields()
        _, rows, _, foot = self._areas(len(fields))
        for field, row in zip(fields, rows, strict=True):
            field.rect = beside(row, LABEL_WIDTH, None)[1]
        return [*fields, *self.buttons(foot)]

    def draw(self, paint: Painter) -> None:
        fields = self.fields()
        title, rows, panel, _ = self._areas(len(fields))
        paint.heading(self.title, title, 38, align=CENTRE)
        paint.panel(panel, radius=18)
        for field, row in zip(fields, rows, strict=True):
            paint.text(field.name, beside(row, LABEL_WIDTH, None)[0], 18)
