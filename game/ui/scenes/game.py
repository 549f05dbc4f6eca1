"""The one screen that shows a game: one at this computer or in a room, a puzzle, a lesson, or a result."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from game.coach.chatter import reactions
from game.coach.moments import Moment
from game.coach.pairs import MoveWarning, move_warning
from game.coach.remarks import Advice, Reader
from game.coach.rounds import round_account
from game.coach.threats import is_match_point, one_step_from_winning, threats
from game.core.match import Match
from game.core.outcome import Reason
from game.core.position import PlayedMove, Position, pairs_needed
from game.core.rules import Cell, goal_words
from game.players.lineup import is_gentle
from game.sitting.sitting import Announcement, Ended, Event, Moved, PowerUsed, TakenBack
from game.ui.ambience import Ambience, place_for
from game.ui.draw.layout import Areas, Point, foot_of, head_of, rows
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Colour
from game.ui.scenes.overlays import ButtonsScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets import cards, strip
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.caption import Caption
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.figures import Figures
from game.ui.widgets.table import AISLE, Chair, chairs, table_areas

BUTTON_PITCH = 48
MATCH_POINT_VEIL = 0.55  # the lights go down round the board


class GameScene(Scene):
    """A board on a table, with its players round it. It is told events, and decides nothing."""

    focus = BoardView.name
    title = ""
    more_label = "More"  # of the button that leads to those out of view
    has_chatter = True
    buttons_in_view = 3

    def __init__(self, go: Navigator, match: Match, board: BoardView | None = None) -> None:
        super().__init__(go)
        self._match = match
        self.board = board or BoardView(self.screen, match.position, self.place)
        self.figures = Figures(self.screen)
        self.setting = Ambience.at_table(place_for(match.rules))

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
    def subtitle(self) -> str:
        return goal_words(self.match.rules)

    @property
    def headline(self) -> str:
        """The result, once there is one."""
        return ""

    @property
    def seconds_left(self) -> float | None:
        return None

    @property
    def advice(self) -> Advice:
        return Advice()

    @property
    def hinted(self) -> Cell | None:
        return None

    @property
    def warns_of_pairs(self) -> bool:
        return self.screen.settings.coach and is_gentle(self.match)

    def caption(self) -> Caption:
        return Caption(self.words)

    def place(self, cell: Cell) -> None:
        """The player has chosen an empty cell."""

    def status(self, seat: int) -> str:
        return ""

    def buttons(self) -> list[Button]:
        """The most needed first. Of more than three, the third and those after it are out of view."""
        return []

    def draw_corner(self, paint: Painter, area: FRect) -> None:
        """At the top right."""

    def draw_threats(self, paint: Painter) -> set[Cell]:
        """Returns the cells that it has marked."""
        return set()

    # What all games share.

    @property
    def ambience(self) -> Ambience:
        match = self.match
        if match.is_over:
            return self.setting
        is_dim, is_tense = is_match_point(match.position), bool(one_step_from_winning(match.position))
        return replace(self.setting, veil=MATCH_POINT_VEIL * is_dim, is_tense=is_tense)

    def show(self, events: Sequence[Event]) -> None:
        """Call after every change to the match."""
        self.board.show(self.match.position)
        for event in events:
            match event:
                case Moved():
                    self._show_move(event.moment, event.points)
                case PowerUsed():
                    self.board.effects.announce_change(event.change)
                case TakenBack():
                    self.figures.forget()
                case Announcement():
                    self.screen.toasts.add(event.text, urgent=True)
                case Ended():
                    self._mark_the_end()

    def _show_move(self, moment: Moment, points: int) -> None:
        match, move = self.match, moment.move
        self.board.effects.announce(moment, points, self.tray_spots(move, match.position), self.own_seats)
        self.figures.reach(move.seat, self.board.centre(move.cell))
        if match.is_over:
            return
        is_new_point = is_match_point(match.position) and not any(map(is_match_point, match.positions[-2:-1]))
        if is_new_point and not moment.tactic:
            self.screen.play_sound("match point")
        self.react(moment, is_urgent=is_new_point)

    def tray_spots(self, move: PlayedMove, after: Position) -> list[Point]:
        if not move.pairs:
            return []
        slots = cards.tray_slots(self.chairs()[move.seat].plate, self.match.rules)
        count = after.captured[move.seat]
        return [slots[min(index, len(slots) - 1)].center for index in range(count - len(move.pairs), count)]

    def react(self, moment: Moment | None = None, is_urgent: bool = False) -> None:
        if self.has_chatter:
            self.figures.react(self.match, reactions(self.match, moment), is_urgent)

    def _mark_the_end(self) -> None:
        winner = self.match.outcome.winner
        self.figures.forget()
        if winner is None:
            self.screen.play_sound("draw")
        elif winner in self.own_seats or not self.own_seats:
            self.screen.play_sound("win")
            self.board.effects.celebrate(winner)
        else:
            self.screen.play_sound("loss")

    def skip(self) -> None:
        self.board.effects.clear()

    @property
    def reader(self) -> Reader:
        """The player who is to move, if that is one of several here."""
        only = self.own_seats[0] if len(self.own_seats) == 1 else None
        return Reader.of(self.match, self.match.position.turn if self.takes_a_move else only)

    @property
    def words(self) -> str:
        return self.reader.words(self.advice.remark)

    @property
    def account(self) -> Advice:
        return round_account(self.match) if self.takes_a_move else Advice()

    def areas(self) -> Areas:
        return table_areas(self.screen.view.width)

    def chairs(self) -> dict[int, Chair]:
        return chairs(self.areas(), self.match.rules, min(self.own_seats, default=0))

    def notice_area(self) -> FRect:
        return head_of(self.areas().right, 290)

    def hidden_buttons(self) -> list[Button]:
        buttons = self.buttons()
        return buttons[self.buttons_in_view - 1 :] if buttons[self.buttons_in_view :] else []

    def widgets(self) -> list[Widget]:
        areas, buttons = self.areas(), self.buttons()
        self.board.is_open = self.takes_a_move
        if hidden := self.hidden_buttons():
            more = self.opens(ButtonsScene, self.title, hidden, "Back to the game")
            buttons = [*buttons[: self.buttons_in_view - 1], Button("more", self.more_label, more, pygame.K_p)]
        spots = rows(foot_of(areas.right, BUTTON_PITCH * len(buttons) - 10), len(buttons), gap=10)
        return [
            self.board.fit(areas.board),
            *([strip.RoundLine().at(strip.words_area(areas.strip))] if self.account.remark else []),
            *self.caption().widgets(areas.caption),
            *map(Button.at, buttons, spots),
        ]

    def draw(self, paint: Painter) -> None:
        areas, match, caption = self.areas(), self.match, self.caption()
        self.board.fit(areas.board).rim = match.outcome.winner if match.is_over else match.position.turn
        for seat, chair in sorted(self.chairs().items(), key=lambda item: not item[1].is_far):
            self.draw_seat(paint, seat, chair)
        cards.draw_sign(paint, areas.left, self.title, self.subtitle)
        for seat, chair in self.chairs().items():
            self.figures.draw_speech(paint, seat, chair.figure)
        self.draw_corner(paint, areas.right)
        self._draw_strip(paint, areas.strip)
        caption.draw(paint, areas.caption, self._tone(paint) if self.words else None)
        if caption.picture:
            spot = caption.areas(areas.caption).picture
            caption.picture.draw(paint, self.screen, spot, match.rules, min(self.own_seats, default=0))

    def draw_seat(self, paint: Painter, seat: int, chair: Chair) -> None:
        match, status = self.match, self.status(seat)
        needs_a_pair = pairs_needed(match.position, seat) == 1 and not match.is_over
        is_alarming = not match.is_over and seat in one_step_from_winning(match.position) - {*self.own_seats}
        if match.players[seat].forfeit:
            status = "Forfeited" if match.is_over else "Forfeited, Easy plays"
        elif (is_alarming or needs_a_pair) and seat != match.position.turn:
            status = "One pair to go!" if needs_a_pair else "Threatens to win!"
        elif match.players[seat].rank and not status:
            status = f"Rank {match.players[seat].rank}"
        self.figures.draw(paint, match, seat, chair.figure, self.board.rect, self._watched)
        cards.draw_plate(paint, chair.plate, match, seat, status, is_alarming)
        if match.rules.captures:
            cards.draw_tray(paint, chair.plate, match, seat, self.board.effects.pairs_in_flight(seat))

    @property
    def _watched(self) -> Point:
        """The pointer on a person's turn, and otherwise the last move."""
        if self.takes_a_move:
            return self.screen.pointer or self.board.centre(self.board.cursor)
        return self.board.centre(self.match.moves[-1].cell) if self.match.moves else self.board.rect.center

    def _draw_strip(self, paint: Painter, area: FRect) -> None:
        theme, match, shout = paint.theme, self.match, self.board.effects.shout
        if shout and not shout.is_big and shout.seat not in (None, match.position.turn) and self.account.remark:
            shout = None  # the round's account says more
        loud = theme.danger if shout is None or shout.seat is None else theme.seats[shout.seat]
        if self.headline:
            winner = match.outcome.winner
            colour = theme.text if winner is None else theme.seats[winner]
            strip.draw_banner(paint, area, self.headline, colour, self.headline_age)
        elif shout and shout.is_big:
            strip.draw_banner(paint, area, shout.words, loud, self.screen.age_of(shout.since))
        else:
            news = shout.words if shout else warning.label if (warning := self._warning) else ""
            words = news or self.reader.words(self.account.remark)
            colour = theme.seats[match.position.turn]
            strip.draw_strip(paint, area, self._turn_words, colour, words, loud if news else theme.text, bool(news))

    @property
    def headline_age(self) -> float:
        return self.screen.now

    @property
    def _turn_words(self) -> str:
        seat = self.match.position.turn
        words = "Your turn" if self.own_seats == [seat] else f"{self.reader.names[seat]}'s turn"
        return cards.turn_words(self.seconds_left, words)

    @property
    def _warning(self) -> MoveWarning | None:
        position, cell = self.match.position, self.board.aimed_at
        is_due = self.takes_a_move and self.warns_of_pairs
        return move_warning(position, cell) if is_due and cell and position[cell] is None else None

    def _since_my_move(self) -> list[PlayedMove]:
        """That one too."""
        recent = self.match.moves[-self.match.rules.players :]
        return recent[
            max(
                (index for index, move in enumerate(recent) if [move.seat] == self.own_seats),
                default=0,
            ) :
        ]

    def _tone(self, paint: Painter) -> Colour:
        return paint.theme.danger if self.advice.is_warning else paint.theme.accent

    def draw_marks(self, paint: Painter) -> None:
        advice, colour, board = self.advice, self._tone(paint), self.board
        if self.match.outcome.reason is Reason.PAIRS:
            for last in self.match.moves[-1:]:
                for pair in last.pairs:
                    board.draw_pair(paint, last.cell, pair, paint.theme.seats[last.seat], 0.14)
        marked, winning = self.draw_threats(paint), {threat.cell for threat in threats(self.match.position)}
        board.draw_captured(paint, self._since_my_move(), marked)
        if warning := self._warning:
            board.light(paint, warning.cells, paint.theme.danger)
        if self.account.remark and isinstance(self.pointed_widget(), strip.RoundLine):
            board.light(paint, self.account.cells, paint.theme.text)
        if self.hinted:
            board.suggest(paint, self.hinted)
        if advice.label:
            for cell in advice.cells:
                board.tag(paint, cell, advice.label, colour)
        else:
            board.light(paint, {*advice.remark.cells, *advice.cells} - (marked & winning), colour)

    def draw_over(self, paint: Painter) -> None:
        self.draw_marks(paint)
        self.board.effects.draw(paint)
        if any(shake := self.board.effects.shake):
            shaken = paint.pixels(self.board.rect.inflate(2 * AISLE, 2 * AISLE)).clip(paint.surface.get_rect())
            paint.surface.subsurface(shaken).scroll(*(round(reach * paint.view.scale) for reach in shake))
