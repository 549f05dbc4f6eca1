"""The top right corner of the table: a sign with its medal, a note, a stage's score, or a rush's clock."""

import math

from pygame import FRect

from game.activity.view import Clock, Pitch, Score, Sign
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, head_of, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.effects import RollingNumber, overshoot

BAR_HEIGHT = 44
NARROW_CORNER = 170  # The figure below it is smaller, which leaves room for another line above its bubble.
MEDAL_WIDTH = 34
MEDAL_WAIT = 1.2  # seconds, so that the result is taken in before the rank moves
MEDAL_SECONDS = 0.4
AWARD_HEIGHT = 19
AWARD_SECONDS = 0.45  # from one to the next


class Corner:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._shown: Sign | Pitch | Score | Clock | None = None
        self._since = screen.now
        self._has_medal_turned = False
        self._awards_counted = 0
        self._points: RollingNumber | None = None

    def show(self, corner: Sign | Pitch | Score | Clock | None) -> None:
        if corner == self._shown:
            return
        self._shown = corner
        self._since = self._screen.now
        if isinstance(corner, Score):
            self._roll_points(corner)

    def update(self) -> None:
        age = self._screen.age_of(self._since)
        match self._shown:
            case Sign(ranks=(before, after)) if not self._has_medal_turned and age >= MEDAL_WAIT:
                self._has_medal_turned = True
                self._screen.play_sound("rank up" if after > before else "rank down")
                self._screen.redraw(MEDAL_SECONDS)
            case Score(awards=awards) as score if self._awards_counted < len(awards):
                if age > AWARD_SECONDS * (self._awards_counted + 2):
                    self._awards_counted += 1
                    self._roll_points(score)
                    self._screen.play_sound("tally")
                    self._screen.redraw()

    def _roll_points(self, score: Score) -> None:
        """The points that were seen in play are among the awards, so the number waits until the count passes it."""
        still_to_count = sum(award.points for award in score.awards[self._awards_counted :])
        points = score.points - still_to_count
        if self._points is None:
            self._points = RollingNumber(self._screen, points)
        self._points.set(max(points, self._points.value) if score.awards else points)

    def draw(self, paint: Painter, area: FRect) -> None:
        match self._shown:
            case Sign() as sign:
                self._draw_sign(paint, area, sign)
            case Pitch(words):
                _draw_note(paint, area, words)
            case Score() as score:
                self._draw_score(paint, area, score)
            case Clock() as clock:
                _draw_clock(paint, area, clock)

    def _draw_sign(self, paint: Painter, area: FRect, sign: Sign) -> None:
        colour = paint.theme.danger if sign.is_bad else paint.theme.accent
        title = cards.draw_sign(paint, area, sign.title, sign.note, colour, MEDAL_WIDTH if sign.ranks else 0)
        if not sign.ranks:
            return
        rank, new_rank = sign.ranks
        zoom = 1.0
        if self._has_medal_turned:
            rank = new_rank
            zoom = overshoot((self._screen.age_of(self._since) - MEDAL_WAIT) / MEDAL_SECONDS)
        spot = title.left - MEDAL_WIDTH / 2 - 2, title.centery
        paint.picture("art/medal", spot, MEDAL_WIDTH, colour, zoom=zoom)
        paint.heading(str(rank), FRect(0, 0, 30, 30).move_to(center=spot), Size.LARGE, paint.theme.ink, CENTRE)

    def _draw_score(self, paint: Painter, area: FRect, score: Score) -> None:
        assert self._points
        plate = head_of(area, BAR_HEIGHT)
        paint.plate(plate)
        cards.draw_score(paint, plate.inflate(-18, 0), score.lives, self._points.shown)
        counted = score.awards[: self._awards_counted]
        if not counted:
            return
        tally = tally_area(area, len(counted))
        paint.plate(tally)
        for award, line in zip(counted, rows(tally.inflate(-18, -16), len(counted), gap=0), strict=True):
            label, points = beside(line, None, 52, gap=2)
            paint.text(award.label, label, Size.SMALL)
            paint.heading(f"+{award.points:,}", points, Size.SMALL, paint.theme.accent, RIGHT)


def tally_area(corner: FRect, awards: int) -> FRect:
    return head_of(corner.move(0, BAR_HEIGHT + 8), AWARD_HEIGHT * awards + 16)


def _draw_note(paint: Painter, area: FRect, words: str) -> None:
    most_lines = 5 if area.w < NARROW_CORNER else 4
    lines = min(most_lines, paint.lines_needed(words, area.w - 14, Size.SMALL))
    plate = head_of(area, cards.SIGN_LINE_HEIGHT * lines + 12)
    paint.plate(plate)
    paint.text(words, plate.inflate(-14, -6), Size.SMALL, align=CENTRE)


def _draw_clock(paint: Painter, area: FRect, clock: Clock) -> None:
    plate = head_of(area, BAR_HEIGHT)
    paint.plate(plate)
    hearts, time = beside(plate.inflate(-18, 0), 78, None)
    cards.draw_lives(paint, hearts, clock.lives)
    minutes, seconds = divmod(math.ceil(clock.seconds_left), 60)
    paint.heading(
        f"{minutes}:{seconds:02}", time, Size.HEADING, paint.theme.accent if minutes else paint.theme.danger, RIGHT
    )
