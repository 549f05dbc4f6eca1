"""A room before its game: the link, and who sits where."""

from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.coach.wording import counted
from game.core.modes import MODES, mode_of
from game.core.rules import Rules
from game.net.joined_room import JoinedRoom
from game.net.links import qr_code
from game.net.protocol import Command, Computer, Configure, Join, Seat, State
from game.players.roster import difficulties
from game.ui.clipboard import copy_text
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, named_rows, rows
from game.ui.draw.painter import CENTRE, Painter
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Choice, Widget, in_row
from game.ui.widgets.mode_tiles import ModeTiles

PATIENCE = 30  # seconds
INVITATION = "Friends scan this with a phone, or open the link. They need nothing installed."
NOBODY_CAME = (
    "Nobody yet? Phones must be on the same Wi-Fi as this computer: not on mobile data, a guest network or a VPN. "
    "A firewall here must allow Python, or port {port}."
)
QUIET_ZONE = 4  # squares
FRIEND = ""  # in place of a level


class Lobby:
    def __init__(self, screen: Screen, room: JoinedRoom, custom: Rules) -> None:
        self._screen = screen
        self._room = room
        self._custom = custom
        self._opened_at = screen.now

    @property
    def link(self) -> str:
        return self._room.link

    def is_overdue(self, state: State) -> bool:
        has_guests = len(state.people) > 1
        return bool(self._room.hosting) and not has_guests and self._screen.now - self._opened_at > PATIENCE

    def _areas(self) -> Areas:
        view = self._screen.view
        invitation = named_rows(view.board, code=None, link=24, copy=36, words=62, modes=50)
        return Areas(invitation, named_rows(view.panel, header=34, seats=None, terms=44, start=54, foot=36))

    def notice_area(self) -> FRect:
        return self._areas().words

    def _seat_areas(self) -> list[Areas]:
        cards = rows(self._areas().seats, 3)
        return [Areas(named_rows(card.inflate(-16, -14), top=None, control=34, gap=2), card=card) for card in cards]

    def widgets(self, state: State, foot: list[Button]) -> list[Widget]:
        room, areas = self._room, self._areas()
        seats = zip(map(self._control, state.seats), self._seat_areas(), strict=False)
        found = [control.at(area.control) for control, area in seats if control]
        if room.is_host:
            start = Button("start", "Start", partial(room.send, Command("start")), primary=True)
            modes = ModeTiles("mode", list(MODES), mode_of(state.rules).name, partial(self._set_mode, state))
            found = [start.at(areas.start), *found, modes.at(areas.modes)]
        sharing = [Button("copy", "Copy the link", self._copy)]
        if room.hosting and room.hosting.addresses[1:]:
            sharing.append(Button("another address", "Another address", self._try_another))
        row = areas.copy.inflate(-120 if len(sharing) > 1 else -280, 0)
        return [*found, *in_row(row, *sharing), *in_row(areas.foot, *foot)]

    def _control(self, seat: Seat) -> Widget | None:
        room, name = self._room, f"seat {seat.place}"
        if seat.member == room.you:
            return Button(name, "Only watch", partial(room.send, Join(room.name, None)))
        if seat.member is not None:
            return None
        if room.is_host and room.seat is not None:
            choose = partial(self._seat_computer, seat.place)
            return Choice(name, (FRIEND, *difficulties()), seat.computer or FRIEND, choose, _level_words)
        return Button(name, "Sit here", partial(room.send, Join(room.name, seat.place)), primary=room.seat is None)

    def _seat_computer(self, place: int, level: str) -> None:
        self._room.send(Computer(place, level or None))

    def _set_mode(self, state: State, name: str) -> None:
        self._room.send(Configure(self._custom if MODES[name].adjustable else MODES[name].rules, state.house))

    def _copy(self) -> None:
        self._screen.toasts.add(copy_text(self.link, "The link is copied"), urgent=True)

    def _try_another(self) -> None:
        try:
            self._room.try_another_address()
        except OSError as error:
            self._screen.toasts.add(f"The next address cannot be used: {error.strerror or error}.", urgent=True)

    def draw(self, paint: Painter, state: State, countdown: str) -> None:
        room = self._room
        theme = paint.theme
        areas = self._areas()
        draw_link(paint, self.link, areas.code, areas.link)
        if room.hosting and self.is_overdue(state):
            paint.text(NOBODY_CAME.format(port=room.hosting.port), areas.words, Size.BODY, theme.danger, CENTRE)
        else:
            paint.note(INVITATION, areas.words, Size.BODY, CENTRE)
        cards.draw_header(paint, areas.header, "The room", state.rules)
        assert room.match
        for index, (seat, area) in enumerate(zip(state.seats, self._seat_areas(), strict=False)):
            player = room.match.players[index]
            paint.panel(area.card, theme.seats[index] if seat.member else None)
            badge, name, face = beside(area.top, 42, None, 48)
            paint.marker(state.rules, index, badge.center, 42)
            paint.heading(player.name or "Open", name, Size.LARGE, None if player.name else theme.muted)
            if player.face:
                paint.face(player.face, "calm", face.center, 50)
            if seat.member not in (None, room.you):
                words, colour = ("Away", theme.danger) if seat.is_away else ("Has arrived", theme.accent)
                paint.text(words, area.control, Size.BODY, colour, CENTRE)
        house = state.house
        sentences = {
            f"First to {counted(house.first_to, 'win')}.": house.first_to,
            f"{house.turn_seconds} s a turn.": house.turn_seconds,
            f"{len(state.watchers)} watching.": state.watchers,
            "Computers take any open seat.": True,
        }
        paint.note(
            " ".join(sentence for sentence, holds in sentences.items() if holds), areas.terms, Size.SMALL, CENTRE
        )
        if not room.is_host:
            paint.text(countdown or "The host will start the game.", areas.start, Size.BODY, align=CENTRE)


def _level_words(level: str) -> str:
    return level.capitalize() or "Wait for a friend"


def draw_link(paint: Painter, link: str, code: FRect, words: FRect) -> None:
    picture = _code_picture(link, paint.pixels(code).h)
    paint.surface.blit(picture, picture.get_rect(center=paint.pixels(code).center))
    paint.text(link, words, Size.BODY, align=CENTRE)


@lru_cache(maxsize=2)
def _code_picture(link: str, pixels: int) -> pygame.Surface:
    """Black on white in every theme, in whole pixels, as a camera needs it."""
    squares = qr_code(link)
    side = len(squares) + 2 * QUIET_ZONE
    small = pygame.Surface((side, side))
    small.fill("white")
    for y, row in enumerate(squares, QUIET_ZONE):
        for x, bit in enumerate(row, QUIET_ZONE):
            small.set_at((x, y), "black" if bit == "1" else "white")
    return pygame.transform.scale_by(small, max(1, pixels // side))
