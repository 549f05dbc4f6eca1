"""A room's game, as a window takes part in it. Every click only asks the server."""

from dataclasses import replace
from functools import partial

from game.activity.activity import Activity, Said, Updated
from game.activity.view import Action, Caption, TableView, Tone
from game.coach.wording import counted
from game.core.rules import Cell, on_board
from game.net.protocol import REACTIONS, RUSHED, Ask, Computer, Hint, Move, Notice, React, Reaction, Resume, State
from game.net.room_controls import RoomControls, ask_for_the_lobby
from game.net.room_table import room_table
from game.players.lineup import is_gentle
from game.players.roster import USUAL_LEVEL
from game.sitting.sitting import Event
from game.storage.documents import Settings
from game.system.plain import plain

SENDING = "Sending your move"
STANDING_IN = "A computer is playing for you."


class RoomGame(Activity):
    """It keeps the last state that had a game, and leaves once the room has none."""

    def __init__(self, controls: RoomControls, settings: Settings) -> None:
        super().__init__()
        self.room = controls.room
        self._controls = controls
        self._window = controls.window
        self._settings = settings
        self._hint: Hint | None = None
        self._sent: Cell | None = None  # until the server answers
        self._take_state()

    def view(self) -> TableView:
        state = self._state
        view = room_table(self.match, state.seats, self._seat, self._seconds_left)
        marks = replace(view.marks, hint=self._marked_cell(), warns_of_pairs=self._warns_of_pairs)
        return replace(
            view,
            title=self._title(),
            seats=tuple(replace(seat, status=plain(seat.status)) for seat in view.seats),
            turn=SENDING if self._sent else view.turn,
            takes_a_move=self._takes_a_move,
            caption=self._with_countdown(self._caption(view.caption)),
            marks=marks,
            actions=tuple(self._actions()),
            default_action="rematch" if self.match.is_over else "",
        )

    def submit(self, cell: Cell) -> None:
        if self._takes_a_move:
            self._sent = cell
            self.room.send(Move(self._state.at, *cell))

    @property
    def is_waiting(self) -> bool:
        return self._game.seconds_left is not None or bool(self._state.waits)

    def back(self) -> None:
        self._controls.leave()

    def _advance(self, now: float, is_in_view: bool) -> None:
        arrived = self._controls.poll(now)
        state = self.room.state
        if not (self._controls.is_playing and state and state.rules == self.match.rules):
            self._window.back()
            return
        if state is not self._state:
            self._take_state()
        for message in arrived:
            if isinstance(message, Event):
                self._hint = None
                self._tell(message)
            elif isinstance(message, Hint):
                self._hear_hint(message)
            elif isinstance(message, Reaction):
                self._hear_reaction(message)
            elif isinstance(message, Notice):
                self._sent = None  # The move may have been refused.
        if arrived:
            self._tell(Updated())

    def _take_state(self) -> None:
        room = self.room
        assert room.state and room.state.game and room.match
        self._state: State = room.state
        self._game = room.state.game
        self._seat = room.seat
        self.match = room.match
        self._sent = None

    def _hear_hint(self, hint: Hint) -> None:
        if hint.at == self._state.at and on_board(self.match.rules, (hint.row, hint.col)):
            self._hint = hint

    def _hear_reaction(self, reaction: Reaction) -> None:
        members = [seat.member for seat in self._state.seats]
        if reaction.member in members:
            self._tell(Said(members.index(reaction.member), plain(reaction.reaction)))
            return
        name = next((watcher.name for watcher in self._state.watchers if watcher.member == reaction.member), "")
        self._window.notify(plain(f"{name or 'A guest'}: {reaction.reaction}"))

    @property
    def _takes_a_move(self) -> bool:
        is_own_turn = self.match.awaits_person and self.match.position.turn == self._seat
        return is_own_turn and not self._sent and not self.room.trouble

    @property
    def _has_stand_in(self) -> bool:
        return self._seat is not None and not self.match.is_over and self.match.players[self._seat].is_computer

    @property
    def _warns_of_pairs(self) -> bool:
        return self._settings.coach and is_gentle(self.match)

    @property
    def _seconds_left(self) -> float | None:
        if self._game.seconds_left is None:
            return None
        return max(0.0, self._game.seconds_left - self._controls.state_age)

    def _marked_cell(self) -> Cell | None:
        if self._sent:
            return self._sent
        return (self._hint.row, self._hint.col) if self._hint else None

    def _title(self) -> str:
        first_to = self._state.house.first_to
        title = f"First to {first_to}" if first_to else "Friends"
        return f"{title}, {counted(self._game.draws, 'draw')}" if self._game.draws else title

    def _with_countdown(self, caption: Caption) -> Caption:
        countdown = self._controls.countdown
        if not countdown or self.room.trouble:
            return caption
        return replace(caption, words=f"{caption.words} {countdown}".lstrip())

    def _caption(self, usual: Caption) -> Caption:
        game = self._game
        if self.room.trouble:
            return Caption(plain(self.room.trouble.words), Tone.WARNING)
        if claim := next((claim for claim in self._state.claims if claim.member == self.room.you), None):
            return Caption(plain(f"The host is asked. Tell them your code, {claim.code}."), Tone.ADVICE)
        if self._has_stand_in:
            return Caption(STANDING_IN, Tone.WARNING)
        if self._hint:
            return Caption(plain(self._hint.words), Tone.ADVICE)
        if game.stories:
            reader = -1 if self._seat is None else self._seat
            cells = tuple((row, col) for row, col in game.story_cells)
            return replace(usual, words=plain(f"{game.news} {game.stories[reader]}"), cells=cells)
        if game.is_rushed and not usual.words:
            return Caption(RUSHED, Tone.ADVICE)
        return usual

    def _actions(self) -> list[Action]:
        guests = self._controls.guests_action()
        own = self._actions_after_a_game() if self.match.is_over else self._actions_in_a_game()
        needed = [guests, *own] if guests.is_primary else [*own, guests]
        reactions = [Action(f"react {words}", words, partial(self.room.send, React(words))) for words in REACTIONS]
        return [*needed, *reactions, self._controls.leave_action()]

    def _actions_after_a_game(self) -> list[Action]:
        actions = []
        if self._seat is not None:
            is_ready = self._state.seats[self._seat].is_ready
            label = "Waiting" if is_ready else plain(self._game.onward)
            actions.append(Action("rematch", label, partial(self._ask, "rematch"), "", not is_ready, is_primary=True))
        if self.room.is_host:
            actions.append(Action("lobby", "New table", partial(ask_for_the_lobby, self._window, self.room)))
        return actions

    def _actions_in_a_game(self) -> list[Action]:
        if self._has_stand_in:
            return [Action("resume", "Take my seat back", partial(self.room.send, Resume()), is_primary=True)]
        mover = self._state.seats[self.match.position.turn]
        if self.room.is_host and mover.may_stand_in:
            stand_in = partial(self.room.send, Computer(mover.place, USUAL_LEVEL))
            return [Action("stand in", "Let a computer play", stand_in)]
        if self._seat is None or not self._state.house.allows_help:
            return []
        return [
            Action("hint", "Hint", partial(self._ask, "hint"), "h", is_enabled=self._takes_a_move),
            Action("undo", "Undo", partial(self._ask, "undo"), "u", is_enabled=self._game.may_undo == self._seat),
        ]

    def _ask(self, what: str) -> None:
        self.room.send(Ask(self._state.at, what))
