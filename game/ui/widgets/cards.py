"""The plates and signs that stand round a board."""

from pygame import FRect

from game.activity.view import TableView
from game.arcade.run import LIVES
from game.coach.wording import counted
from game.core.match import Match
from game.core.position import Change
from game.core.rules import ENDLESS_PAIRS, Rules, goal_words
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, columns, foot_of, head_of, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import Colour

PLATE_HEIGHT = 48
TRAY_HEIGHT = 34
SIGN_TITLE_HEIGHT = 30
SIGN_LINE_HEIGHT = 18


def draw_header(paint: Painter, rect: FRect, title: str, rules: Rules) -> None:
    left, right = beside(rect, None, 130)
    paint.heading(title, left, Size.HEADING)
    paint.note(goal_words(rules), right.inflate(0, 20 - right.h).move(0, 2), Size.SMALL, RIGHT)


def draw_sign(
    paint: Painter, area: FRect, title: str, note: str, colour: Colour | None = None, indent: float = 0
) -> FRect:
    """A sign hangs at the head of `area`, and is no taller than it must be. Returns where its title is."""
    lines = min(3, paint.lines_needed(note, area.w - 16, Size.SMALL))
    is_long = paint.heading_width(title, Size.BODY) > area.w - 16 - indent
    size, height = (Size.BODY, 1.6 * SIGN_TITLE_HEIGHT) if is_long else (Size.LARGE, SIGN_TITLE_HEIGHT)
    sign = head_of(area, height + SIGN_LINE_HEIGHT * lines + 11)
    paint.plate(sign)
    above, below = stack(sign.inflate(-16, -8), height, None, gap=0)
    above = beside(above, indent, None, gap=0)[1]
    paint.heading(title, above, size, colour, CENTRE)
    paint.note(note, below, Size.SMALL, CENTRE)
    return above


def draw_score(paint: Painter, rect: FRect, lives: int, score: int) -> None:
    size = min(Size.HEADING, rect.w / 7)
    hearts, points = beside(rect, (size + 2) * LIVES, None, gap=0)
    draw_lives(paint, hearts, lives)
    paint.heading(f"{score:,}", points, size, paint.theme.accent, RIGHT)


def draw_lives(paint: Painter, rect: FRect, lives: int) -> None:
    for index, spot in enumerate(columns(rect, LIVES, gap=0)):
        colour = paint.theme.seats[1] if index < lives else paint.theme.hover
        paint.picture("art/heart", spot.center, min(26, spot.w - 2), colour)


def plate_height(rules: Rules) -> float:
    return PLATE_HEIGHT + (TRAY_HEIGHT if rules.captures else 0)


def draw_plate(paint: Painter, rect: FRect, view: TableView, seat: int) -> None:
    """The plate of the player to move, or of the winner, is in their colour."""
    theme = paint.theme
    shown = view.seats[seat]
    is_lit = seat == view.lit_seat
    edge = None
    name_ink = theme.text
    status_ink = theme.muted
    if shown.is_alarming:
        edge = status_ink = theme.danger
    if is_lit:
        edge = edge or theme.seats[seat]
        name_ink = status_ink = theme.ink
    paint.plate(rect, edge)
    top = head_of(rect, PLATE_HEIGHT)
    if is_lit:
        paint.box(top, theme.seats[seat])
    badge, text = beside(top.inflate(-10, -6), 35, None, gap=3)
    if is_lit:
        paint.line(badge.center, badge.center, theme.panel, 32)
    paint.marker(view.match.rules, seat, badge.center, 26)
    name, below = stack(text, 24, None, gap=0)
    paint.heading(view.match.players[seat].name, name if shown.status else text, Size.LARGE, name_ink)
    paint.text(shown.status, below, Size.SMALL, status_ink)
    if shown.is_alarming:
        paint.picture("art/alarm", (rect.right - 12, rect.top + 2), 34)


def tray_slots(plate: FRect, rules: Rules) -> list[FRect]:
    """There is one for each pair that it takes to win. Where pairs do not win, one holds them all."""
    tray = foot_of(plate, TRAY_HEIGHT).inflate(-14, -8).move(0, -2)
    return [tray] if rules.captures == ENDLESS_PAIRS else columns(tray, rules.captures, gap=3)


def draw_tray(paint: Painter, plate: FRect, match: Match, seat: int, in_flight: int) -> None:
    """The pairs that were taken, as the markers themselves. Those `in_flight` have yet to arrive."""
    theme = paint.theme
    rules = match.rules
    count = match.position.captured[seat]
    if rules.captures == ENDLESS_PAIRS:
        [tray] = tray_slots(plate, rules)
        paint.box(tray, theme.cell, radius=7)
        paint.heading(counted(count - in_flight, "pair"), tray, Size.BODY, align=CENTRE)
        return
    held = _pairs_held(match, seat)
    for index, slot in enumerate(tray_slots(plate, rules)):
        is_last = index == count == rules.captures - 1 and not match.is_over
        paint.box(slot, theme.cell, theme.danger if is_last else None, radius=7)
        size = min(slot.h, slot.w) * 0.8
        for half, shift in enumerate((-0.19, 0.19) if index < count - in_flight else ()):
            centre = slot.centerx + shift * slot.w, slot.centery + shift * slot.h * 0.6
            if owners := held[index]:
                paint.marker(rules, owners[half], centre, size)
            else:
                paint.line(centre, centre, theme.muted, 0.6 * size)


def _pairs_held(match: Match, seat: int) -> list[tuple[int, ...]]:
    """Whose markers each pair is. That is not known of one that the game began with, or that a power gave."""
    held: list[tuple[int, ...]] = [()] * match.start.captured[seat]
    for move, after in zip(match.steps, match.positions[1:], strict=True):
        if isinstance(move, Change):
            held = [*held, *[()] * match.rules.captures][: after.captured[seat]]
        elif move.seat == seat:
            held += [pair.seats for pair in move.pairs]
    return held


def draw_message(paint: Painter, rect: FRect, text: str) -> None:
    paint.panel(rect)
    paint.note(text, rect.inflate(-24, -10), Size.BODY)


def draw_bar(paint: Painter, rect: FRect, share: float) -> None:
    paint.box(rect, paint.theme.hover, radius=rect.h / 2)
    if share > 0:
        paint.box(FRect(rect.topleft, (max(rect.h, rect.w * share), rect.h)), paint.theme.accent, radius=rect.h / 2)
