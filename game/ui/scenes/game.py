"""The one screen that shows a game: one at this computer or in a room, a puzzle, a lesson, or a result."""

from collections.abc import Sequence

from pygame import FRect

from game.ai import sure_winner
from game.coach.pairs import move_warning
from game.coach.remarks import Advice, Reader
from game.coach.threats import threats
from game.coach.wording import goal_sentence
from game.core.match import Match
from game.core.outcome import Reason
from game.core.position import PlayedMove
from game.core.rules import Cell
from game.players.lineup import is_gentle
from game.sitting.sitting import Announcement, Ended, Event, Moved
from game.ui.draw.layout import GAP, Areas, foot_of, named_rows, stack
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Colour
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget, in_row

HEADER_HEIGHT = 34
OFFER_HEIGHT = 30
SPEECH_SECONDS = 3.0


class GameScene(Scene):
    """A board, a card for each player, a box for words, and rows of buttons. It is told events, and decides nothing."""

    focus = BoardView.name
    title = ""
    header_height: float = HEADER_HEIGHT
    box_height: float = 96
    row_heights: tuple[float, ...] = ()  # of the buttons

    def __init__(self, go: Navigator, match: Match, board: BoardView | None = None) -> None:
        super().__init__(go)
        self._match = match
        self.board = board or BoardView(self.screen, match.position, self.place)
        self.speech: dict[int, tuple[str, float]] = {}  # by seat, with when each ends

    @property
    def match(self) -> Match:
        return self._match

    # What a subclass may say of its game.

    @property
    def own_seats(self) -> list[int]:
        """Those of the people in front of this window."""
        return self.match.human_seats

    @property
    def shown_seats(self) -> Sequence[int]:
        return range(self.match.rules.players)

    @property
    def takes_a_move(self) -> bool:
        return self.match.position.turn in self.own_seats and not self.match.is_over

    @property
    def advice(self) -> Advice:
        return Advice()

    @property
    def hinted(self) -> Cell | None:
        return None

    @property
    def shows_threats(self) -> bool:
        return False

    @property
    def warns_of_pairs(self) -> bool:
        return self.screen.settings.coach and is_gentle(self.match)

    @property
    def reminder(self) -> str:
        """For the box, while there is no advice."""
        return goal_sentence(self.match.rules)

    def offer(self) -> Button | None:
        """A button that follows from the words in the box."""
        return None

    def place(self, cell: Cell) -> None:
        """The player has chosen an empty cell."""

    def status(self, seat: int) -> str:
        return ""

    def buttons(self) -> list[list[Button]]:
        """A row for each of `row_heights`."""
        return []

    # What all games share.

    def show(self, events: Sequence[Event]) -> None:
        """Call after every change to the match."""
        self.board.show(self.match.position)
        for event in events:
            match event:
                case Moved():
                    self.board.effects.announce(
                        event.moment, event.points, self._cards()[event.moment.move.seat].center
                    )
                case Announcement():
                    self.screen.toasts.add(event.text, urgent=True)
                case Ended():
                    self._mark_the_end()

    def _mark_the_end(self) -> None:
        winner = self.match.outcome.winner
        if winner is None:
            self.screen.play_sound("draw")
        elif winner in self.own_seats or not self.own_seats:
            self.screen.play_sound("win")
            self.board.effects.celebrate(winner)
        else:
            self.screen.play_sound("loss")

    def speak(self, seat: int, words: str, seconds: float = SPEECH_SECONDS) -> None:
        self.speech[seat] = words, self.screen.now + seconds
        self.screen.redraw(seconds)

    @property
    def words(self) -> str:
        """The advice, for the player who is to move if that is one of several here."""
        only = self.own_seats[0] if len(self.own_seats) == 1 else None
        return Reader.of(self.match, self.match.position.turn if self.takes_a_move else only).words(self.advice.remark)

    def areas(self) -> Areas:
        buttons = sum(self.row_heights) + GAP * (len(self.row_heights) - 1)
        return named_rows(
            self.screen.view.panel,
            header=self.header_height,
            cards=None,
            box=self.box_height + self.offer_room,
            buttons=buttons,
        )

    def notice_area(self) -> FRect:
        return self.areas().box

    def widgets(self) -> list[Widget]:
        self.board.is_open = self.takes_a_move
        lines = zip(stack(self.areas().buttons, *self.row_heights), self.buttons(), strict=True)
        offer = self.offer()
        return [
            self.board.fit(self.screen.view.board),
            *([offer.at(foot_of(self.areas().box.inflate(-18, -16), OFFER_HEIGHT))] if offer else []),
            *(button for line, row in lines for button in in_row(line, *row)),
        ]

    def draw(self, paint: Painter) -> None:
        areas = self.areas()
        self.draw_header(paint, areas.header)
        watched = self.board.centre(self.match.moves[-1].cell) if self.match.moves else self.board.rect.center
        for seat, rect in self._cards().items():
            words, until = self.speech.get(seat, ("", 0.0))
            speech = words if self.screen.now < until else ""
            cards.draw_card(paint, rect, self.match, seat, self.status(seat), self._mood(seat), speech, watched)
        self.draw_box(paint, areas.box)

    def _cards(self) -> dict[int, FRect]:
        """By seat."""
        players = [self.match.players[seat] for seat in self.shown_seats]
        return dict(
            zip(
                self.shown_seats,
                cards.card_rects(self.areas().cards, players, self.match.rules.captures > 0),
                strict=True,
            )
        )

    def _since_my_move(self) -> list[PlayedMove]:
        """That one too."""
        recent = self.match.moves[-self.match.rules.players :]
        return recent[max((index for index, move in enumerate(recent) if [move.seat] == self.own_seats), default=0) :]

    def _warn_at_the_pointer(self, paint: Painter) -> None:
        position, cell, danger = self.match.position, self.board.pointed_at, paint.theme.danger
        is_due = self.takes_a_move and position[cell] is None and self.warns_of_pairs
        if is_due and (warning := move_warning(position, cell)):
            self.board.light(paint, warning.cells, danger)
            self.board.label(paint, warning.label_cell, warning.label, danger, rise=10)

    def _mood(self, seat: int) -> str:
        """A face shows what its player can see on the board."""
        match = self.match
        if match.outcome.winner is not None:
            return "happy" if seat == match.outcome.winner else "worried"
        if match.is_over:
            return "calm"
        if (winner := sure_winner(match.position)) is not None:
            return "smug" if seat == winner else "panic"
        if match.moves and (pairs := match.moves[-1].pairs) and seat in (match.moves[-1].seat, *pairs[0].seats):
            return "smug" if seat == match.moves[-1].seat else "panic"
        if threatening := {owner for threat in threats(match.position) for owner in threat.seats}:
            return "smug" if seat in threatening else "worried"
        return "thinking" if seat == match.position.turn else "calm"

    def draw_header(self, paint: Painter, area: FRect) -> None:
        cards.draw_header(paint, area, self.title, self.match.rules)

    def draw_box(self, paint: Painter, area: FRect) -> None:
        words = self.words
        cards.draw_message(paint, area, words or self.reminder, self._tone(paint) if words else None, self.offer_room)

    @property
    def offer_room(self) -> float:
        return OFFER_HEIGHT + 4 if self.offer() else 0

    def _tone(self, paint: Painter) -> Colour:
        return paint.theme.danger if self.advice.is_warning else paint.theme.accent

    def draw_over(self, paint: Painter) -> None:
        advice, colour = self.advice, self._tone(paint)
        if self.match.outcome.reason is Reason.PAIRS:
            for last in self.match.moves[-1:]:
                for pair in last.pairs:
                    self.board.draw_pair(paint, last.cell, pair, paint.theme.seats[last.seat])
        self.board.draw_captured(paint, self._since_my_move(), self.shows_threats)
        if self.shows_threats:
            self.board.draw_threats(paint)
        self._warn_at_the_pointer(paint)
        if self.hinted:
            self.board.suggest(paint, self.hinted)
        if advice.label:
            for cell in advice.cells:
                self.board.tag(paint, cell, advice.label, colour)
        else:
            self.board.light(paint, [*advice.remark.cells, *advice.cells], colour)
        self.board.effects.draw(paint)
