"""A board on a table, with its players round it. It is shown views and events, and decides nothing."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.activity.activity import Said, Sound, TableEvent
from game.activity.view import Action, Caption, Score, TableView
from game.coach.chatter import Chatter, Expression
from game.coach.moments import Moment
from game.coach.threats import is_match_point
from game.sitting.sitting import Announcement, Ended, Moved, PowerUsed, TakenBack
from game.ui.ambience import Ambience, look_for
from game.ui.draw.layout import Areas, Point, foot_of, grid, rows, stack
from game.ui.draw.painter import Painter
from game.ui.screen import Screen
from game.ui.table import caption, goal, strip
from game.ui.table.corner import Corner, tally_area
from game.ui.table.figures import Figures
from game.ui.table.layout import AISLE, HEAD_REACH, Chair, chairs, table_areas
from game.ui.table.marks import draw_marks, warning_at_pointer
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import Shout
from game.ui.widgets.power_cards import PowerTile

BUTTON_PITCH = 48
BUTTON_GAP = 10
POWER_PITCH = 54
MATCH_POINT_VEIL = 0.55  # The lights go down round the board.


class Table:
    def __init__(self, screen: Screen, view: TableView, greetings: Mapping[int, str] | None = None) -> None:
        self._screen = screen
        self.view = view
        self.board = BoardView(screen, view.match.position)
        self.figures = Figures(screen)
        self._chatter = Chatter(view.match, greetings)
        self._corner = Corner(screen)
        self._headline_since = -math.inf
        self.show(view)
        self._react()

    def show(self, view: TableView) -> None:
        """Takes the newest view, which is drawn from now on."""
        hint = view.marks.hint
        if hint and hint != self.view.marks.hint and view.takes_a_move:
            # Enter then plays the hint, wherever the mouse rests.
            self.board.cursor = hint
            self._screen.pointer = None
        if view.headline and not self.view.headline:
            self._headline_since = self._screen.now
            self._screen.redraw(strip.POP_SECONDS)
        self.view = view
        self.board.is_open = view.takes_a_move
        self.board.is_aiming = view.marks.aim is not None
        self.board.enabled = not view.default_action
        self._corner.show(view.corner)

    def update(self) -> None:
        self._corner.update()

    @property
    def ambience(self) -> Ambience:
        view = self.view
        setting = Ambience.at_table(view.look or look_for(view.match.rules), view.is_boss)
        return replace(setting, veil=MATCH_POINT_VEIL if view.is_match_point else 0, is_tense=view.is_tense)

    # What happens is seen and heard.

    def animate(self, events: Sequence[TableEvent]) -> None:
        """Call after showing the view to which these events have led."""
        self._screen.redraw()
        if any(isinstance(event, Moved | PowerUsed | TakenBack) for event in events):
            self.board.show(self.view.match.position)
        for event in events:
            match event:
                case Moved(moment, points):
                    self._animate_move(moment, points)
                case PowerUsed(change, before, note):
                    tray = cards.tray_slots(self.chairs[change.seat].plate, before.rules)[-1].center
                    self.board.effects.announce_change(change, before, note, tray)
                case TakenBack():
                    self.figures.forget()
                case Ended():
                    self._animate_end()
                case Said(seat, words):
                    self.figures.show(seat, Expression("happy", words))
                case Sound(name):
                    self._screen.play_sound(name)
                case Announcement(text):
                    self._screen.toasts.add(text, urgent=True)

    def announce(self, moment: Moment, points: int = 0) -> None:
        """Shows what the last move on the board did. The pairs that it took fly to their captor's tray."""
        move = moment.move
        spots = []
        if move.pairs:
            slots = cards.tray_slots(self.chairs[move.seat].plate, self.view.match.rules)
            count = self.board.position.captured[move.seat]
            spots = [slots[min(index, len(slots) - 1)].center for index in range(count - len(move.pairs), count)]
        self.board.effects.announce(moment, points, spots, self.view.own_seats)

    def _animate_move(self, moment: Moment, points: int) -> None:
        match = self.view.match
        self.announce(moment, points)
        self.figures.reach(moment.move.seat, self.board.centre(moment.move.cell))
        if match.is_over:
            return
        is_new_match_point = self.view.is_match_point and not is_match_point(match.positions[-2])
        if is_new_match_point and not moment.tactic:
            self._screen.play_sound("match point")
        self._react(moment, is_urgent=is_new_match_point)

    def _animate_end(self) -> None:
        winner = self.view.match.outcome.winner
        own_seats = self.view.own_seats
        self.figures.forget()
        if winner is None:
            self._screen.play_sound("draw")
        elif winner in own_seats or not own_seats:
            self._screen.play_sound("win")
            self.board.effects.celebrate(winner)
        else:
            self._screen.play_sound("loss")
        self._react(is_urgent=True)

    def _react(self, moment: Moment | None = None, is_urgent: bool = False) -> None:
        if self.view.has_chatter:
            self.figures.react(self.view.match, self._chatter.react(self.view.match, moment), is_urgent)

    # Where things lie.

    @property
    def areas(self) -> Areas:
        return table_areas(self._screen.view.width)

    @property
    def chairs(self) -> dict[int, Chair]:
        return chairs(self.areas, self.view.match.rules, self._nearest_seat)

    @property
    def _nearest_seat(self) -> int:
        return min(self.view.own_seats, default=0)

    def widgets(self, actions: Sequence[Action], button_for: Callable[[Action], Button]) -> list[Widget]:
        """Lays out the board, the view's own controls, and those of its `actions` for which there is room."""
        view = self.view
        areas = self.areas
        widgets: list[Widget] = [self.board.fit(areas.board)]
        if view.account.words:
            widgets.append(strip.RoundLine(self._light_account).at(strip.words_area(areas.strip)))
        if view.caption.offer:
            widgets.append(button_for(view.caption.offer).at(caption.offer_area(view, areas.caption)))
        for slot, spot in zip(view.powers, self._power_spots(), strict=False):
            widgets.append(
                PowerTile(**vars(button_for(slot.action)), power=slot.power, is_charged=slot.is_charged).at(spot)
            )
        column = foot_of(areas.right, BUTTON_PITCH * len(actions) - BUTTON_GAP)
        for action, spot in zip(actions, rows(column, len(actions), gap=BUTTON_GAP), strict=True):
            widgets.append(button_for(action).at(spot))
        heights = [BUTTON_PITCH - BUTTON_GAP] * len(view.elsewhere)
        for action, spot in zip(view.elsewhere, stack(areas.right, *heights, gap=BUTTON_GAP), strict=True):
            widgets.append(button_for(action).at(spot))
        return widgets

    def _power_spots(self) -> list[FRect]:
        """They lie two to a line, above the one button for which they leave room."""
        count = len(self.view.powers)
        if not count:
            return []
        lines = math.ceil(count / 2)
        area = foot_of(self.areas.right, lines * POWER_PITCH - 8).move(0, -BUTTON_PITCH)
        return grid(area, lines, min(2, count))

    # Drawing.

    def draw(self, paint: Painter, focus: str = "") -> None:
        """Draws what lies under the widgets, of which `focus` names the one that takes the keys."""
        view = self.view
        areas = self.areas
        self.board.fit(areas.board)
        self.board.rim = view.lit_seat
        for seat, chair in self.chairs.items():
            spot = self._clear_of_tally(chair.figure)
            self.figures.draw(paint, view.match, seat, spot, self.board.rect, self._watched_point)
        for seat, chair in self.chairs.items():
            self._draw_plate(paint, seat, chair)
        self._draw_sign(paint)
        ceiling = goal.goal_area(areas.left).bottom + 4 if view.goal else 0
        for seat, chair in self.chairs.items():
            self.figures.draw_speech(paint, seat, chair.figure, ceiling)
        self._corner.draw(paint, areas.right)
        self._draw_strip(paint, areas.strip)
        caption.draw(paint, self._screen, areas.caption, self._explaining(focus), self._nearest_seat)

    def draw_over(self, paint: Painter) -> None:
        """Draws what lies over the board."""
        draw_marks(paint, self.board, self.view)
        self.board.effects.draw(paint)
        if any(shake := self.board.effects.shake):
            shaken = paint.pixels(self.board.rect.inflate(2 * AISLE, 2 * AISLE)).clip(paint.surface.get_rect())
            paint.surface.subsurface(shaken).scroll(*(round(reach * paint.view.scale) for reach in shake))

    def _clear_of_tally(self, figure: FRect) -> FRect:
        """A figure shrinks where a stage's awards would cover its head."""
        score = self.view.corner
        if not (isinstance(score, Score) and score.awards):
            return figure
        tally = tally_area(self.areas.right, len(score.awards))
        if not tally.colliderect(figure):
            return figure
        return foot_of(figure, (figure.bottom - tally.bottom) / HEAD_REACH)

    def _draw_sign(self, paint: Painter) -> None:
        view = self.view
        if not view.goal:
            cards.draw_sign(paint, self.areas.left, view.title, view.subtitle)
            return
        goal.draw_goal(paint, self.areas.left, view.goal, view.subtitle)
        if view.goal.turns_left is not None and not view.match.is_over:
            goal.draw_turns(paint, self.areas.right, view.goal.turns_left)

    def _explaining(self, focus: str) -> TableView:
        """Returns the view, with a caption that explains the goal or the power that is pointed at."""
        view = self.view
        pointer = self._screen.pointer
        if view.caption.offer or view.headline:
            return view
        for slot, spot in zip(view.powers, self._power_spots(), strict=False):
            if spot.collidepoint(pointer) if pointer else slot.action.name == focus:
                return replace(view, caption=Caption(slot.words))
        if view.goal and pointer and goal.goal_area(self.areas.left).collidepoint(pointer):
            return replace(view, caption=Caption(view.goal.small_print))
        return view

    def _light_account(self, paint: Painter) -> None:
        self.board.light(paint, self.view.account.cells, paint.theme.text)

    def _draw_plate(self, paint: Painter, seat: int, chair: Chair) -> None:
        match = self.view.match
        cards.draw_plate(paint, chair.plate, self.view, seat)
        if match.rules.captures:
            cards.draw_tray(paint, chair.plate, match, seat, self.board.effects.pairs_in_flight(seat))

    @property
    def _watched_point(self) -> Point:
        """The players watch the pointer on a person's turn, and otherwise the last move."""
        if self.view.takes_a_move:
            return self._screen.pointer or self.board.centre(self.board.cursor)
        moves = self.view.match.moves
        return self.board.centre(moves[-1].cell) if moves else self.board.rect.center

    def _draw_strip(self, paint: Painter, area: FRect) -> None:
        theme = paint.theme
        view = self.view
        if view.headline:
            winner = view.match.outcome.winner
            colour = theme.text if winner is None else theme.seats[winner]
            strip.draw_banner(paint, area, view.headline, colour, self._screen.age_of(self._headline_since))
            return
        mover = view.match.position.turn
        shout = self.board.effects.shout
        if shout and not shout.is_big and shout.seat not in (None, mover) and view.account.words:
            shout = None  # The round's account says more.
        loud = theme.danger if shout is None or shout.seat is None else theme.seats[shout.seat]
        draw = partial(strip.draw_strip, paint, area, view.turn, theme.seats[mover])
        if shout and shout.is_big:
            strip.draw_banner(paint, area, self._banner_words(shout), loud, self._screen.age_of(shout.since))
        elif shout:
            draw(shout.words, loud, is_loud=True)
        elif warning := warning_at_pointer(self.board, view):
            draw(warning.label, loud, is_loud=True)
        else:
            draw(view.account.words, theme.text, is_loud=False)

    def _banner_words(self, shout: Shout) -> str:
        """A rival's "Free move!" would read as a gift."""
        if shout.seat is None or shout.seat in self.view.own_seats:
            return shout.words
        return f"{self.view.match.players[shout.seat].name}'s {shout.words.lower()}"
