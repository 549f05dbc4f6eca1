"""A room's game, inside the room's scene. Every click only asks the server."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.coach.chatter import Reaction as Face
from game.coach.pairs import last_pair_warning
from game.coach.remarks import Advice, verbatim
from game.coach.wording import counted
from game.core.match import Match
from game.core.rules import Cell, on_board
from game.net.joined_room import JoinedRoom
from game.net.protocol import REACTIONS, RUSHED, Ask, Computer, Hint, Move, Notice, React, Reaction, State
from game.players.roster import USUAL_LEVEL
from game.sitting.sitting import Event
from game.system.plain import plain
from game.ui.scenes.friends.guests import ask_for_the_lobby
from game.ui.scenes.game import GameScene
from game.ui.scenes.scene import Action, Navigator
from game.ui.widgets import cards
from game.ui.widgets.controls import Button


class RoomGame(GameScene):
    def __init__(
        self, go: Navigator, room: JoinedRoom, state: State, match: Match, foot: Callable[[], list[Button]]
    ) -> None:
        super().__init__(go, match)
        self._room, self._foot = room, foot
        self._hint: Hint | None = None
        self.follow(state, match, [])

    def follow(self, state: State, match: Match, events: Sequence[Event]) -> None:
        self._state, self._match, self._heard_at = state, match, self.screen.now
        self._sent: Cell | None = None
        self.title = f"First to {state.house.first_to}" if state.house.first_to else "Friends"
        if state.game and state.game.draws:
            self.title += f", {counted(state.game.draws, 'draw')}"
        self.board.enabled = not match.is_over
        if events:
            self._hint = None
            self.show(events)

    def hear(self, news: Hint | Reaction | Notice) -> None:
        members = [seat.member for seat in self._state.seats]
        if isinstance(news, Notice):  # perhaps that the move was refused
            self._sent = None
        elif isinstance(news, Hint):
            if news.at == self._state.at and on_board(self.match.rules, (news.row, news.col)):
                self._hint, self.board.cursor = news, (news.row, news.col)
        elif news.member in members:
            self.figures.show(members.index(news.member), Face("happy", plain(news.reaction)))
        else:
            name = next((one.name for one in self._state.watchers if one.member == news.member), "")
            self.screen.toasts.add(plain(f"{name or 'A guest'}: {news.reaction}"), urgent=True)

    @property
    def seconds_left(self) -> float | None:
        left = self._state.game.seconds_left if self._state.game else None
        return None if left is None else max(0.0, left - (self.screen.now - self._heard_at))

    @property
    def own_seats(self) -> list[int]:
        return [] if self._room.seat is None else [self._room.seat]

    @property
    def takes_a_move(self) -> bool:
        return super().takes_a_move and not self._room.trouble

    @property
    def hinted(self) -> Cell | None:
        return self._sent or ((self._hint.row, self._hint.col) if self._hint else None)

    @property
    def advice(self) -> Advice:
        game, seat = self._state.game, self._room.seat
        assert game
        if self._room.trouble:
            return Advice(verbatim(plain(self._room.trouble.words)), is_warning=True)
        if claim := next((one for one in self._state.claims if one.member == self._room.you), None):
            return Advice(verbatim(plain(f"The host is asked. Tell them your code, {claim.code}.")))
        if self._hint:
            return Advice(verbatim(plain(self._hint.words)))
        if (last_pair := last_pair_warning(self.match.position, seat)).remark:
            return last_pair
        if game.is_rushed and not self.match.is_over:
            return Advice(verbatim(RUSHED))
        story = game.stories[-1 if seat is None else seat] if game.stories else ""
        return Advice(verbatim(plain(f"{game.news} {story}")), cells=tuple((row, col) for row, col in game.story_cells))

    def place(self, cell: Cell) -> None:
        self._sent = cell
        self._room.send(Move(self._state.at, *cell))

    def buttons(self) -> list[Button]:
        said = [Button(f"react {words}", words, partial(self._room.send, React(words))) for words in REACTIONS]
        guests, leave = self._foot()
        needed = [guests, *self._offers()] if guests.primary else [*self._offers(), guests]
        return [*needed, *said, leave]

    def _offers(self) -> list[Button]:
        room, state, game, seat = self._room, self._state, self._state.game, self._room.seat
        assert game

        def asking(what: str) -> Action:
            return partial(room.send, Ask(state.at, what))

        if self.match.is_over:
            lobby = [Button("lobby", "New table", partial(ask_for_the_lobby, self.go, room))] if room.is_host else []
            if seat is None:
                return lobby
            is_ready = state.seats[seat].is_ready
            label = "Waiting" if is_ready else plain(game.onward)
            return [Button("rematch", label, asking("rematch"), enabled=not is_ready, primary=True), *lobby]
        if room.is_host and (away := next((one for one in state.seats if one.is_away and not one.computer), None)):
            stand_in = partial(room.send, Computer(away.place, USUAL_LEVEL))
            return [Button("stand in", "Let a computer play", stand_in)]
        hint = Button("hint", "Hint", asking("hint"), pygame.K_h, self.takes_a_move)
        undo = Button("undo", "Undo", asking("undo"), pygame.K_u, game.may_undo == seat)
        return [hint, undo] if state.house.allows_help and seat is not None else []

    def status(self, seat: int) -> str:
        one, is_mine = self._state.seats[seat], seat == self._room.seat
        note = "Away" if one.is_away and not one.computer else "Ready" if one.is_ready else "You" if is_mine else ""
        if seat == self.match.position.turn and not self.match.is_over:
            note = "Thinking" if one.computer else "Sending" if self._sent else note
        return " \u00b7 ".join(filter(None, (note, counted(one.wins, "win"))))

    @property
    def headline(self) -> str:
        return cards.result_words(self.match, self._room.seat) if self.match.is_over else ""
