"""The pieces of the panel beside the board that several scenes draw."""

import math

from pygame import FRect

from game.arcade.run import LIVES
from game.coach.remarks import Reader
from game.core.match import Match
from game.core.modes import cell_words
from game.core.outcome import NO_WINNER, verdict
from game.core.player import YOU, Player
from game.core.position import PlayedMove, Position
from game.core.rules import Rules, describe
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import Colour

MOVE_HEIGHT = 21
PIPS_HEIGHT = 12
LARGEST_FACE = 60


def draw_header(paint: Painter, rect: FRect, title: str, rules: Rules) -> None:
    left, right = beside(rect, None, 130)
    paint.heading(title, left, 28)
    paint.note(describe(rules), right.move(0, 2), align=RIGHT)


def draw_score(paint: Painter, rect: FRect, lives: int, score: int) -> None:
    hearts, points = beside(rect, 30 * LIVES, None)
    for index, spot in enumerate(columns(hearts, LIVES, gap=0)):
        paint.picture("art/heart", spot.center, 26, paint.theme.seats[1] if index < lives else paint.theme.hover)
    paint.heading(f"{score:,}", points, 28, paint.theme.accent, RIGHT)


def draw_card(paint: Painter, rect: FRect, match: Match, seat: int, status: str, mood: str, remark: str = "") -> None:
    """The card of the player to move, or of the winner, is lit."""
    theme, position, who = paint.theme, match.position, match.players[seat]
    lit = seat == (match.outcome.winner if match.is_over else position.turn)
    paint.box(rect, theme.raised if lit else theme.panel, theme.seats[seat] if lit else theme.raised)
    inner = rect.inflate(-16, -10)
    if match.rules.captures:
        inner, pips = stack(inner, None, PIPS_HEIGHT, gap=2)
        _draw_pips(paint, pips.inflate(-4, 0), position, seat)
    face_size = min(inner.h, LARGEST_FACE)
    badge, words, portrait = beside(inner, 42, None, face_size if who.face else 1)
    paint.marker(match.rules, seat, badge.center, 42)
    if who.forfeit:
        status = "Forfeited" if match.is_over else "Forfeited, Easy plays"
    name, below = stack(words.inflate(0, 48 - words.h), 26, None, gap=0)
    paint.heading(who.name, name if status or who.rank else words, 20)
    if who.rank and not match.is_over:  # the result has more to say, and shows the rank below
        status = f"Rank {who.rank} \u00b7 {status}" if status else f"Rank {who.rank}"
    if remark:
        bubble = below.inflate(8, 2)
        paint.line((bubble.right - 8, bubble.centery), (bubble.right + 8, bubble.centery - 3), theme.text, 5)
        paint.box(bubble, theme.text, radius=10)
        paint.text(remark, bubble.inflate(-10, -2), 15, theme.panel, CENTRE)
    else:
        paint.text(status, below, 15, theme.text if lit else theme.muted)
    if who.face:
        paint.face(who.face, mood, portrait.center, face_size + 4)


def _draw_pips(paint: Painter, rect: FRect, position: Position, seat: int) -> None:
    """One for each pair that it takes to win. When only one is missing, that one is an alarm."""
    theme, needed, taken = paint.theme, position.rules.captures, position.captured[seat]
    for index, pip in enumerate(columns(rect, needed, gap=4)):
        is_alarm = index == taken == needed - 1 and not position.is_over
        paint.box(pip, theme.seats[seat] if index < taken else theme.danger if is_alarm else theme.hover, radius=6)
        if is_alarm:
            for start, end in ((-3.5, 0), (3.5, 3.5)):
                paint.line(pip.move(0, start).center, pip.move(0, end).center, theme.ink, 2.5)


def draw_message(paint: Painter, rect: FRect, text: str, edge: Colour | None = None, below: float = 0) -> None:
    """A message with no edge is only background information. `below` keeps room for a button."""
    paint.panel(rect, edge)
    inner = rect.inflate(-28, -14 - below).move(0, -below / 2)
    paint.text(text, inner, 17, paint.theme.text if edge else paint.theme.muted)


def draw_moves(paint: Painter, rect: FRect, match: Match) -> None:
    """A row for each round and a column for each seat, as many of the latest as fit."""
    rounds: list[list[PlayedMove]] = []
    for move in match.moves[match.setup :]:
        if not rounds or move.seat <= rounds[-1][-1].seat:
            rounds.append([])
        rounds[-1].append(move)
    paint.panel(rect)
    room = max(1, int((rect.h - 12) // MOVE_HEIGHT))
    lines = stack(rect.inflate(-20, -12), *[MOVE_HEIGHT] * room, gap=0)
    for line, (number, moves) in zip(lines, list(enumerate(rounds, 1))[-room:], strict=False):
        label, *spots = beside(line, 26, *[None] * match.rules.players, gap=2)
        paint.note(str(number), label, 14)
        for move in moves:
            badge, name = beside(spots[move.seat], 18, None, gap=3)
            paint.marker(match.rules, move.seat, badge.center, 17)
            paint.text(cell_words(move.cell), name, 15, None if move is match.moves[-1] else paint.theme.muted)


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
