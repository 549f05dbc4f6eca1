"""A button that shows a player, with a line about them."""

from dataclasses import dataclass
from typing import Any

from game.core.player import HUMAN, Player
from game.players.lineup import character_of
from game.system.pictures import PERSON_FACE
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, stack
from game.ui.draw.painter import Painter
from game.ui.draw.theme import mix
from game.ui.widgets.controls import Button


@dataclass
class Portrait(Button):
    face: str = ""
    note: str = ""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        self.draw_base(paint, paint.theme.raised if hovered is None else paint.theme.hover, focused)
        inner = self.rect.inflate(-18, -10)
        face, words = beside(inner, min(56, inner.h + 6), None)
        mood = "calm" if hovered is None else "happy"
        paint.line(face.center, face.center, mix(paint.theme.raised, paint.theme.muted, 0.25), face.w)
        paint.face(self.face or PERSON_FACE, mood, face.center, face.w, tint=paint.theme.accent)
        name, note = stack(words, 24, None, gap=0) if words.h > 50 else beside(words, 150, None)
        paint.heading(self.label, name, Size.LARGE)
        paint.note(self.note, note, Size.SMALL)


BOT_WORDS = "A Python file of your own."


def about(player: Player) -> str:
    if character := character_of(player):
        return character.habit
    return "A person at this computer." if player.kind == HUMAN else BOT_WORDS
