"""The one screen that shows a game: one at this computer or in a room, a puzzle, a lesson, or a result."""

from collections.abc import Sequence

from pygame import FRect

from game.coach.remarks import Advice, Reader
from game.coach.threats import threats
from game.core.lines import no_line_possible, pairs_left_open
from game.core.match import Match
from game.core.position import PlayedMove
from game.core.rules import Cell
from game.players.lineup import is_gentle
from game.sitting.sitting import Announcement, Ended, Event, Moved
from game.ui.draw.layout import GAP, Areas, named_rows, rows, stack
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Colour
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget, in_row

HEADER_HEIGHT, CARDS_HEIGHT = 36, 184
SPEECH_SECONDS = 2.5


class GameScene(Scene):
    """A board, a card for each player, a box for words, and rows of buttons. It is told events, and decides nothing."""

    focus = BoardView.name
    title = ""
    header_height: float = HEADER_HEIGHT
    row_heights: tuple[float, ...] = ()  # of the buttons

    def __init__(self, go: Navigator, match: Match, board: BoardView | None = None) -> None:
        super().__init__(go)
        self._match = match
        self.board = board or BoardView(self.screen, match.position, self.place)
        self.is_dead = no_line_possible(match.position)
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
    def takes_a_move(self) -> bool:
        return self.match.position.turn in self.own_seats and not self.match.is_over

    @property
    def advice(self) -> Advice:
        return Advice()

    @property
    def hinted(self) -> Cell | None:
        return None

    @property
    def warns_of_pairs(self) -> bool:
        return self.screen.settings.coach and is_gentle(self.match)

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
        self.is_dead = no_line_possible(self.match.position)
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
        pips = 3 * cards.PIPS_HEIGHT if self.match.rules.captures else 0
        buttons = sum(self.row_heights) + GAP * (len(self.row_heights) - 1)
        return named_rows(
            self.screen.view.panel, header=self.header_height, cards=CARDS_HEIGHT + pips, box=None, buttons=buttons
        )

    def notice_area(self) -> FRect:
        return self.areas().box

    def widgets(self) -> list[Widget]:
        self.board.is_open = self.takes_a_move
        lines = zip(stack(self.areas().buttons, *self.row_heights), self.buttons(), strict=True)
        return [
            self.board.fit(self.screen.view.board),
            *(button for line, row in lines for button in in_row(line, *row)),
        ]

    def draw(self, paint: Painter) -> None:
        areas = self.areas()
        self.draw_header(paint, areas.header)
        for seat, rect in enumerate(self._cards()):
            words, until = self.speech.get(seat, ("", 0.0))
            speech = words if self.screen.now < until else ""
            cards.draw_card(paint, rect, self.match, seat, self.status(seat), self._mood(seat), speech)
        self.draw_box(paint, areas.box)

    def _cards(self) -> list[FRect]:
        return rows(self.areas().cards, self.match.rules.players)

    def _since_my_move(self) -> list[PlayedMove]:
        """That one too."""
        recent = self.match.moves[-self.match.rules.players :]
        return recent[max((index for index, move in enumerate(recent) if [move.seat] == self.own_seats), default=0) :]

    def _warn_of_a_pair(self, paint: Painter) -> None:
        position, cell = self.match.position, self.board.pointed_at
        may_warn = position.rules.captures and self.takes_a_move and position[cell] is None and self.warns_of_pairs
        if may_warn and (pairs := pairs_left_open(position, cell)):
            self.board.light(paint, pairs[0].cells, paint.theme.danger)
            self.board.label(paint, min(pairs[0].cells), "This leaves a pair", paint.theme.danger, rise=10)

    def _mood(self, seat: int) -> str:
        """A face shows what its player can see on the board."""
        match = self.match
        if match.outcome.winner is not None:
            return "happy" if seat == match.outcome.winner else "worried"
        if match.is_over or self.is_dead:
            return "calm"
        if threatening := {owner for threat in threats(match.position) for owner in threat.seats}:
            return "happy" if seat in threatening else "worried"
        return "thinking" if seat == match.position.turn else "calm"

    def draw_header(self, paint: Painter, area: FRect) -> None:
        cards.draw_header(paint, area, self.title, self.match.rules)

    def draw_box(self, paint: Painter, area: FRect) -> None:
        if words := self.words:
            cards.draw_message(paint, area, words, self._tone(paint))
        else:
            cards.draw_moves(paint, area, self.match)

    def _tone(self, paint: Painter) -> Colour:
        return paint.theme.danger if self.advice.is_warning else paint.theme.accent

    def draw_over(self, paint: Painter) -> None:
        advice, colour = self.advice, self._tone(paint)
        self.board.draw_captured(paint, self._since_my_move())
        self._warn_of_a_pair(paint)
        if self.hinted:
            self.board.suggest(paint, self.hinted)
        if advice.label:
            for cell in advice.cells:
                self.board.tag(paint, cell, advice.label, colour)
        else:
            self.board.light(paint, [*advice.remark.cells, *advice.cells], colour)
        self.board.effects.draw(paint)
