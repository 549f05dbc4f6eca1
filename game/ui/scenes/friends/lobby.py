"""A room before its game: the link, and who sits where."""

from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.coach.wording import counted
from game.core.modes import MODES, mode_of
from game.core.rules import Rules
from game.net.joined_room import JoinedRoom
from game.net.links import qr_code
from game.net.protocol import Command, Computer, Configure, Join, State
from game.players.roster import difficulties
from game.ui.clipboard import copy_text
from game.ui.draw.layout import beside, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Choice, Widget
from game.ui.widgets.mode_tiles import ModeTiles

PATIENCE = 30  # seconds
NOBODY_CAME = (
    "Nobody yet? Phones must be on the same Wi-Fi as this computer: not on mobile data, a guest network or a VPN. "
    "A firewall here must allow Python, or port {port}."
)
QUIET_ZONE = 4  # squares
FRIEND = ""  # in place of a level


class Lobby:
    def __init__(self, screen: Screen, visit: JoinedRoom, custom: Rules) -> None:
        self._screen, self._visit, self._custom = screen, visit, custom
        self._opened_at = screen.now
        self._address = 0

    @property
    def _link(self) -> str:
        return self._visit.links[self._address]

    def is_overdue(self, state: State) -> bool:
        has_guests = len(state.people) > 1
        return bool(self._visit.hosting) and not has_guests and self._screen.now - self._opened_at > PATIENCE

    def _areas(self, area: FRect) -> tuple[list[FRect], list[FRect]]:
        """Code, link, its buttons, words, modes; and header, seats, terms, start."""
        return stack(self._screen.view.board, None, 24, 36, 62, 50), stack(area, cards.HEADER_HEIGHT, None, 44, 54)

    def notice_area(self, area: FRect) -> FRect:
        return self._areas(area)[0][3]

    def _seat_areas(self, state: State, area: FRect) -> list[list[FRect]]:
        return [stack(rect.inflate(-16, -14), None, 34, gap=2) for rect in self._cards(state, area)]

    def _cards(self, state: State, area: FRect) -> list[FRect]:
        return rows(self._areas(area)[1][1], 3)[: state.rules.players]

    def widgets(self, state: State, area: FRect) -> list[Widget]:
        visit, ((_, _, buttons, _, modes), (*_, start)) = self._visit, self._areas(area)
        copy, other = (
            beside(buttons.inflate(-120, 0), None, None) if len(visit.links) > 1 else (buttons.inflate(-280, 0), None)
        )
        found: list[Widget] = []
        for seat, (_, rect) in zip(state.seats, self._seat_areas(state, area), strict=True):
            sit, watch = (partial(visit.send, Join(visit.name, place)) for place in (seat.place, None))
            if seat.member == visit.you:
                found.append(Button("Only watch", rect, watch, name=f"Seat {seat.marker}"))
            elif seat.member is None and visit.is_host and visit.seat is not None:
                choose = partial(self._seat_computer, seat.place)
                found.append(
                    Choice(
                        f"Seat {seat.marker}",
                        rect,
                        (FRIEND, *difficulties()),
                        seat.computer or FRIEND,
                        choose,
                        _level_words,
                    )
                )
            elif seat.member is None:
                found.append(Button("Sit here", rect, sit, primary=visit.seat is None, name=f"Seat {seat.marker}"))
        if visit.is_host:
            found.insert(0, Button("Start", start, partial(visit.send, Command("start")), primary=True))
            found.append(
                ModeTiles("mode", modes, list(MODES), mode_of(state.rules).name, partial(self._set_mode, state))
            )
        found.append(Button("Copy the link", copy, self._copy))
        return found + ([Button("Another address", other, self._try_another)] if other else [])

    def _seat_computer(self, place: int, level: str) -> None:
        self._visit.send(Computer(place, level or None))

    def _set_mode(self, state: State, name: str) -> None:
        self._visit.send(Configure(self._custom if MODES[name].adjustable else MODES[name].rules, state.house))

    def _copy(self) -> None:
        self._screen.toasts.add(copy_text(self._link, "The link is copied"), urgent=True)

    def _try_another(self) -> None:
        self._address = (self._address + 1) % len(self._visit.links)

    def draw(self, paint: Painter, state: State, area: FRect) -> None:
        visit, theme, ((code, link, _, words, _), (header, _, terms, start)) = (
            self._visit,
            paint.theme,
            self._areas(area),
        )
        picture = _code_picture(self._link, paint.pixels(code).h)
        paint.surface.blit(picture, picture.get_rect(center=paint.pixels(code).center))
        paint.text(self._link, link, 17, align=CENTRE)
        if visit.hosting and self.is_overdue(state):
            paint.text(NOBODY_CAME.format(port=visit.hosting.port), words, 15, theme.danger, CENTRE)
        else:
            paint.note(
                "Friends scan this with a phone, or open the link. They need nothing installed.", words, 17, CENTRE
            )
        cards.draw_header(paint, header, "The room", state.rules)
        assert visit.match
        for index, (seat, card, (top, control)) in enumerate(
            zip(state.seats, self._cards(state, area), self._seat_areas(state, area), strict=True)
        ):
            player = visit.match.players[index]
            paint.panel(card, theme.seats[index] if seat.member else None)
            badge, name, face = beside(top, 42, None, 48)
            paint.marker(state.rules, index, badge.center, 42)
            paint.heading(player.name or "Open", name, 22, None if player.name else theme.muted)
            if player.face:
                paint.face(player.face, "calm", face.center, 50)
            if seat.member not in (None, visit.you):
                paint.text(
                    "Away" if seat.is_away else "Has arrived",
                    control,
                    16,
                    theme.danger if seat.is_away else theme.accent,
                    CENTRE,
                )
        house = state.house
        sentences = {
            f"First to {counted(house.first_to, 'win')}.": house.first_to,
            f"{house.turn_seconds} s a turn.": house.turn_seconds,
            f"{len(state.watchers)} watching.": state.watchers,
            "Computers take any open seat.": True,
        }
        paint.note(" ".join(sentence for sentence, holds in sentences.items() if holds), terms, 15, CENTRE)
        if not visit.is_host:
            paint.text("The host will start the game.", start, 17, align=CENTRE)


def _level_words(level: str) -> str:
    return level.capitalize() or "Wait for a friend"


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
