"""The players at the table: how they sit, look, speak and reach for the board."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from game.coach.chatter import Expression
from game.coach.occasions import resting_mood
from game.core.match import Match
from game.core.player import Player
from game.system.pictures import PERSON_FACE
from game.ui.draw.art import OUTLINE
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Point
from game.ui.draw.painter import CENTRE, Painter
from game.ui.screen import Screen
from game.ui.widgets.effects import ease_out

REACTION_SECONDS = 3.0
SILENT_SECONDS = 6.0  # after somebody has spoken, so that nobody prattles
BLINK_EVERY = 4.3
BLINK_SECONDS = 0.13
LEAN_SECONDS = 0.25
REACH_SECONDS = 0.5
HOP_SECONDS = 0.3
BUBBLE_HEIGHT = 44
PAPER = "#ffffff"  # of a bubble, in every theme


class _Shown(NamedTuple):
    reaction: Expression
    since: float
    until: float


class Figures:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._shown: dict[int, _Shown] = {}  # by seat, as are the others
        self._quiet_until: dict[int, float] = {}
        self._reaching: dict[int, tuple[Point, float]] = {}  # where to, and since when
        self._turn_began = screen.now

    def react(self, match: Match, reactions: Mapping[int, Expression], is_urgent: bool = False) -> None:
        """A new face always takes the old words away with it."""
        screen = self._screen
        has_voice = True
        for seat, reaction in reactions.items():
            may_speak = screen.settings.chatter and (is_urgent or screen.now >= self._quiet_until.get(seat, 0))
            self.show(seat, reaction if may_speak else Expression(reaction.mood))
            if may_speak and reaction.words:
                self._quiet_until[seat] = screen.now + REACTION_SECONDS + SILENT_SECONDS
                if has_voice:  # two blips at once are a noise
                    screen.play_sound(f"voice-{match.players[seat].name}")
                has_voice = False

    def show(self, seat: int, reaction: Expression) -> None:
        self._shown[seat] = _Shown(reaction, self._screen.now, self._screen.now + REACTION_SECONDS)
        self._screen.redraw(HOP_SECONDS)

    def forget(self) -> None:
        self._shown.clear()

    def reaction(self, seat: int) -> Expression | None:
        shown = self._shown.get(seat)
        return shown.reaction if shown and self._screen.now < shown.until else None

    def reach(self, seat: int, target: Point) -> None:
        self._reaching[seat] = (target, self._screen.now)
        self._turn_began = self._screen.now
        self._screen.redraw(REACH_SECONDS)

    def draw(self, paint: Painter, match: Match, seat: int, spot: FRect, board: FRect, watched: Point) -> None:
        """The foot of `spot` is the table's edge, behind which the figure sits."""
        size = spot.h
        colour = paint.theme.seats[seat]
        reaction = self.reaction(seat)
        inwards = math.copysign(1, board.centerx - spot.centerx)
        mood = reaction.mood if reaction else resting_mood(match, seat)
        lean = self._motion(self._turn_began, LEAN_SECONDS) if mood == "thinking" else 0
        hop = math.sin(math.pi * self._motion(self._shown[seat].since, HOP_SECONDS)) if reaction else 0
        head = Vector2(spot.midbottom) + size * Vector2(0.09 * inwards * lean, -0.62 + 0.07 * lean - 0.05 * hop)
        if reaction:
            self._screen.redraw_at(self._shown[seat].until)
        if is_winner := match.outcome.winner == seat:
            paint.picture("art/rays", (head.x, head.y), 1.9 * size, colour, opacity=0.8)
        resting = Vector2(spot.centerx - 0.3 * size * inwards, spot.bottom - 0.02 * size)
        inner = resting + Vector2(0.6 * size * inwards, 0)
        reaching = self._reaching_hand(seat, inner, size, board)
        shoulder = spot.centerx + 0.24 * size * inwards, spot.bottom - 0.2 * size
        if reaching:  # The sleeve's outline lies under the body and its cloth over it, so that the two are one piece.
            paint.line(shoulder, (reaching.x, reaching.y), OUTLINE, 0.21 * size)
        with paint.above(spot.bottom):
            body = spot.centerx + 0.04 * size * inwards * lean, spot.bottom - 0.36 * size
            paint.picture("art/body", body, 0.9 * size, colour)
        if reaching:
            paint.line(shoulder, (reaching.x, reaching.y), colour, 0.165 * size)
        if mood == "calm" and self._blinks(seat):
            mood = "blink"
        face = face_of(match.players[seat])
        paint.face(face, mood, (head.x, head.y), 0.9 * size, watched, colour)
        if is_winner:
            paint.picture("art/crown", (head.x + 0.16 * size * inwards, head.y - 0.32 * size), 0.3 * size)
        for hand in (resting, reaching or inner):
            paint.hand(face, (hand.x, hand.y), 0.24 * size)

    def draw_speech(self, paint: Painter, seat: int, spot: FRect, ceiling: float) -> None:
        if (reaction := self.reaction(seat)) and reaction.words:
            top = max(ceiling, spot.y - 0.1 * spot.h - BUBBLE_HEIGHT)
            bubble = FRect(spot.x, top, spot.w, BUBBLE_HEIGHT)
            paint.box(bubble.inflate(4, 4), PAPER, OUTLINE, radius=18)  # the outline parts it from a moon or a cloud
            paint.picture("art/tail", (bubble.centerx, bubble.bottom + 7), 30, PAPER)
            paint.text(reaction.words, bubble.inflate(-14, -2), Size.BODY, OUTLINE, CENTRE)

    def _reaching_hand(self, seat: int, rest: Vector2, size: float, board: FRect) -> Vector2 | None:
        """Where the hand is, unless it rests. It goes towards the board's rim and back, so that it hides no cell."""
        target, since = self._reaching.get(seat, ((0, 0), -math.inf))
        if (age := self._screen.age_of(since) / REACH_SECONDS) >= 1:
            return None
        rise = max(0.1 * size, 0.5 * (rest.y - target[1]))  # never down, where the plate would hide it
        rim = Vector2(board.left if rest.x < board.left else board.right, rest.y - rise)
        rim = rest.move_towards(rim, 0.36 * size)
        return rest.lerp(rim, min(ease_out(5 * age), ease_out(2 - 2 * age)))

    def _motion(self, since: float, seconds: float) -> float:
        return ease_out(self._screen.age_of(since) / seconds)

    def _blinks(self, seat: int) -> bool:
        screen = self._screen
        if screen.settings.reduced_motion or not screen.has_focus:
            return False
        phase = (screen.now + 1 + seat * BLINK_EVERY / math.e) % BLINK_EVERY  # never all at once
        screen.redraw_at(screen.now - phase + (BLINK_SECONDS if phase < BLINK_SECONDS else BLINK_EVERY))
        return phase < BLINK_SECONDS


def face_of(player: Player) -> str:
    return player.face or PERSON_FACE
