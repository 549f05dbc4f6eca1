"""A room's game, as the window shows it. Every click only asks the server."""

from functools import partial

import pygame
from pygame import FRect

from game.coach.moments import moment_of
from game.coach.wording import counted
from game.core.match import Match
from game.core.rules import Cell, on_board
from game.net.joined_room import JoinedRoom
from game.net.protocol import REACTIONS, Ask, Command, Computer, Hint, Move, React, Reaction, State
from game.players.roster import USUAL_LEVEL
from game.system.plain import plain
from game.ui.draw.layout import columns, grid, rows, stack
from game.ui.draw.painter import Painter
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget

REMARK_SECONDS = 2.5


class Table:
    def __init__(self, screen: Screen, visit: JoinedRoom, state: State, match: Match) -> None:
        self._screen, self._visit = screen, visit
        self._state, self._match, self._heard_at = state, match, screen.now
        self.board = BoardView(screen, match.position, self._place)
        self._hint: Hint | None = None
        self._remarks: dict[int | None, tuple[str, float]] = {}  # by member, with when each ends

    def show(self, state: State, match: Match) -> None:
        """Several moves may come at once, after a lost connection. Only the last one lands."""
        has_moved = len(match.position.moves) > len(self._match.position.moves)
        if state.at != self._state.at:
            self._hint = None
            self.board.show(match.position)
        self._state, self._match, self._heard_at = state, match, self._screen.now
        if has_moved:
            self.board.effects.announce(moment_of(*match.positions[-2:]))
        if has_moved and match.is_over:
            is_cheered = match.outcome.winner is not None and self._visit.seat in (None, match.outcome.winner)
            self._screen.play_sound("draw" if match.outcome.winner is None else "win" if is_cheered else "loss")
            if is_cheered and match.outcome.winner is not None:
                self.board.effects.celebrate(match.outcome.winner)

    def hear(self, news: Hint | Reaction) -> None:
        if isinstance(news, Hint):
            if news.at == self._state.at and on_board(self._match.rules, (news.row, news.col)):
                self._hint, self.board.cursor = news, (news.row, news.col)
        elif news.member in (seat.member for seat in self._state.seats):
            self._remarks[news.member] = plain(news.reaction), self._screen.now + REMARK_SECONDS
            self._screen.redraw(REMARK_SECONDS)
        else:
            name = next((one.name for one in self._state.watchers if one.member == news.member), "")
            self._screen.toasts.add(plain(f"{name or 'A guest'}: {news.reaction}"), urgent=True)

    @property
    def seconds_left(self) -> float | None:
        left = self._state.game.seconds_left if self._state.game else None
        return None if left is None else max(0.0, left - (self._screen.now - self._heard_at))

    def _place(self, cell: Cell) -> None:
        self._visit.send(Move(self._state.at, *cell))

    def _areas(self, area: FRect) -> list[FRect]:
        """Header, cards, message, actions, reactions."""
        return stack(area, cards.HEADER_HEIGHT, cards.CARDS_HEIGHT, None, 44, 66)

    def notice_area(self, area: FRect) -> FRect:
        return self._areas(area)[2]

    def widgets(self, state: State, area: FRect) -> list[Widget]:
        visit, match, (*_, actions, reactions) = self._visit, self._match, self._areas(area)
        self.board.is_open = not match.is_over and match.position.turn == visit.seat and not visit.trouble
        self.board.enabled = not match.is_over
        offers = self._offers(state)
        for offer, rect in zip(offers, columns(actions, len(offers)), strict=True):
            offer.rect = rect
        said = zip(REACTIONS, grid(reactions, 2, 2, gap=6), strict=True)
        return [
            self.board.fit(self._screen.view.board),
            *offers,
            *(Button(words, rect, partial(visit.send, React(words))) for words, rect in said),
        ]

    def _offers(self, state: State) -> list[Button]:
        visit, game, seat, unplaced = self._visit, state.game, self._visit.seat, FRect()
        assert game

        def asking(what: str) -> partial[None]:
            return partial(visit.send, Ask(state.at, what))

        if self._match.is_over:
            lobby = [Button("New table", unplaced, partial(visit.send, Command("lobby")))] if visit.is_host else []
            if seat is None:
                return lobby
            is_ready = state.seats[seat].is_ready
            return [
                Button(
                    "Waiting" if is_ready else plain(game.onward),
                    unplaced,
                    asking("rematch"),
                    None,
                    not is_ready,
                    True,
                    name="Rematch",
                ),
                *lobby,
            ]
        if visit.is_host and (away := next((one for one in state.seats if one.is_away and not one.computer), None)):
            return [
                Button(
                    f"Computer plays {away.marker}",
                    unplaced,
                    partial(visit.send, Computer(away.place, USUAL_LEVEL)),
                    name="Stand in",
                )
            ]
        hint = Button("Hint", unplaced, asking("hint"), pygame.K_h, self.board.is_open)
        undo = Button("Undo", unplaced, asking("undo"), pygame.K_u, game.may_undo == seat)
        return [hint, undo] if state.house.allows_help and seat is not None else []

    def draw(self, paint: Painter, state: State, area: FRect) -> None:
        match, game, (header, players, box, *_) = self._match, state.game, self._areas(area)
        assert game
        title = f"First to {state.house.first_to}" if state.house.first_to else "Friends"
        if match.is_over:
            paint.heading(cards.result_words(match), header, 28, paint.theme.accent)
        else:
            cards.draw_header(paint, header, title, match.rules)
        for seat, rect in enumerate(rows(players, match.rules.players)):
            remark, until = self._remarks.get(state.seats[seat].member, ("", 0.0))
            mood = "calm" if match.is_over and match.outcome.winner is None else cards.mood_of(match.position, seat)
            cards.draw_card(
                paint, rect, match, seat, self._status(state, seat), mood, remark * (self._screen.now < until)
            )
        if trouble := self._visit.trouble:
            cards.draw_message(paint, box, plain(trouble.words), paint.theme.danger)
        elif words := plain(self._hint.words if self._hint else f"{game.news} {game.story}"):
            cards.draw_message(paint, box, words, paint.theme.accent)
        else:
            cards.draw_moves(paint, box, match)

    def _status(self, state: State, seat: int) -> str:
        one, is_mine = state.seats[seat], seat == self._visit.seat
        note = "Away" if one.is_away and not one.computer else "Ready" if one.is_ready else ("You" if is_mine else "")
        if seat == self._match.position.turn and not self._match.is_over:
            note = (
                "Thinking"
                if one.computer
                else cards.turn_words(self.seconds_left, "Your turn" if is_mine else note or "To move")
            )
        return " \u00b7 ".join(filter(None, (note, counted(one.wins, "win"))))

    def draw_over(self, paint: Painter) -> None:
        if self._hint:
            self.board.suggest(paint, (self._hint.row, self._hint.col))
        self.board.effects.draw(paint)
