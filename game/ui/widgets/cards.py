"""The pieces of the panel beside the board that several scenes draw."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.arcade.run import LIVES
from game.coach.remarks import Reader
from game.core.match import Match
from game.core.outcome import NO_WINNER, verdict
from game.core.player import YOU, Player
from game.core.position import Position
from game.core.rules import Rules, goal_words
from game.ui.draw.layout import GAP, Point, beside, columns, head_of, rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import Colour

PIPS_HEIGHT = 12
SHORT_CARD, TALL_CARD = 56, 150
ROOMY = 84  # a card of this height has its speech below the name


def draw_header(paint: Painter, rect: FRect, title: str, rules: Rules) -> None:
    left, right = beside(rect, None, 130)
    paint.heading(title, left, 28)
    paint.note(goal_words(rules), right.inflate(0, 20 - right.h).move(0, 2), 14, RIGHT)


def draw_score(paint: Painter, rect: FRect, lives: int, score: int) -> None:
    hearts, points = beside(rect, 30 * LIVES, None)
    draw_lives(paint, hearts, lives)
    paint.heading(f"{score:,}", points, 28, paint.theme.accent, RIGHT)


def draw_lives(paint: Painter, rect: FRect, lives: int) -> None:
    for index, spot in enumerate(columns(rect, LIVES, gap=0)):
        paint.picture("art/heart", spot.center, 26, paint.theme.seats[1] if index < lives else paint.theme.hover)


def card_rects(area: FRect, players: Sequence[Player], has_pips: bool) -> list[FRect]:
    """The characters get the room."""
    short, faces = SHORT_CARD + (PIPS_HEIGHT if has_pips else 0), sum(bool(player.face) for player in players)
    if not faces:
        return rows(head_of(area, min(area.h, TALL_CARD * len(players))), len(players))
    tall = min(1.4 * TALL_CARD, (area.h - (len(players) - faces) * short - GAP * (len(players) - 1)) / faces)
    return stack(area, *(tall if player.face else short for player in players))


def draw_card(
    paint: Painter, rect: FRect, match: Match, seat: int, status: str, mood: str, speech: str, watched: Point | None
) -> None:
    """That of the player to move, or of the winner, is lit. In a stage, a character stands in the scenery."""
    theme, position, who = paint.theme, match.position, match.players[seat]
    lit = seat == (match.outcome.winner if match.is_over else position.turn)
    pips = PIPS_HEIGHT if match.rules.captures else 0
    is_roomy = rect.h >= ROOMY + pips
    face_size = min(rect.h - 4, 0.42 * rect.w) if who.face else 64 if is_roomy else 0
    words, portrait = beside(rect, None, face_size, gap=0)
    plate, bubble = stack(words, 46 + 1.3 * pips, None, gap=2) if is_roomy else (words, FRect(words))
    paint.box(
        plate if theme.scenery else rect,
        theme.raised if lit else theme.panel,
        theme.seats[seat] if lit else theme.raised,
    )
    inner = plate.inflate(-16, -6)
    if pips:
        inner, track = stack(inner.inflate(0, -2), None, pips - 2, gap=0)
        _draw_pips(paint, track, position, seat)
    if speech and not is_roomy:
        inner, bubble = beside(inner, 0.48 * inner.w, None)
    badge, text = beside(inner.inflate(0, 40 - inner.h), 32, None, gap=6)
    paint.marker(match.rules, seat, badge.center, 32)
    if who.forfeit:
        status = "Forfeited" if match.is_over else "Forfeited, Easy plays"
    elif who.rank and not status:
        status = f"Rank {who.rank}"
    name, below = stack(text, 23, None, gap=0)
    paint.heading(who.name, name if status else text, 19)
    paint.text(status, below, 13, theme.text if lit else theme.muted)
    if who.face:
        paint.face(who.face, mood, portrait.move(-4, 0).center, face_size, watched)
    elif face_size:
        paint.picture("art/person", portrait.move(-4, 0).center, face_size, theme.seats[seat])
    if speech:
        _draw_speech(paint, head_of(bubble.inflate(-12, -6), min(60, bubble.h - 6)) if is_roomy else bubble, speech)


def _draw_speech(paint: Painter, rect: FRect, words: str) -> None:
    """Its tail points to the face."""
    paint.picture("art/tail", (rect.right + 3, rect.centery), 22, paint.theme.text)
    paint.box(rect, paint.theme.text, radius=14)
    paint.text(words, rect.inflate(-14, -2), 15, paint.theme.panel, CENTRE)


def _draw_pips(paint: Painter, rect: FRect, position: Position, seat: int) -> None:
    """One for each pair that it takes to win. When only one is missing, that one is an alarm."""
    theme, needed, taken = paint.theme, position.rules.captures, position.captured[seat]
    for index, pip in enumerate(columns(rect, needed, gap=4)):
        is_alarm = index == taken == needed - 1 and not position.is_over
        paint.box(
            pip, theme.seats[seat] if index < taken else theme.hover, theme.danger if is_alarm else None, radius=6
        )
        if is_alarm:  # hollow, or it would pass for a pair
            paint.line(pip.center, pip.center, theme.danger, 20)
            for start, end in ((-5, 1), (5, 5)):
                paint.line(pip.move(0, start).center, pip.move(0, end).center, theme.ink, 3)


def draw_message(paint: Painter, rect: FRect, text: str, edge: Colour | None = None, below: float = 0) -> None:
    """A message with no edge is only background information. `below` keeps room for a button."""
    paint.panel(rect, edge)
    inner = rect.inflate(-24, -10 - below).move(0, -below / 2)
    paint.text(text, inner, 16, paint.theme.text if edge else paint.theme.muted)


def draw_split_four(paint: Painter, rect: FRect, rules: Rules, seat: int) -> None:
    """Five cells in a row, of which the middle one is empty."""
    for index, cell in enumerate(columns(rect.inflate(5 * rect.h - rect.w, -4), 5, gap=4)):
        is_gap = index == 2
        paint.box(cell, paint.theme.raised, paint.theme.accent if is_gap else None, radius=6)
        if not is_gap:
            paint.marker(rules, seat, cell.center, cell.h - 2)


def turn_words(seconds_left: float | None, words: str = "Your turn") -> str:
    return words if seconds_left is None else f"{words}: {math.ceil(seconds_left)} s"


def player_words(player: Player) -> str:
    return (player.name or "Unknown") + (f" (rank {player.rank})" if player.rank else "")


def result_words(match: Match, reader: int | None = None) -> str:
    if match.outcome.winner is None:
        return "No winner" if match.outcome == NO_WINNER else verdict(match.rules, match.outcome)
    if match.players[match.outcome.winner] == YOU or match.outcome.winner == reader:
        return "You win"
    return f"{Reader.of(match).names[match.outcome.winner]} wins"


def draw_bar(paint: Painter, rect: FRect, share: float) -> None:
    paint.box(rect, paint.theme.hover, radius=rect.h / 2)
    paint.box(FRect(rect.topleft, (max(rect.h, rect.w * share), rect.h)), paint.theme.accent, radius=rect.h / 2)
