"""The evaluation as a table: a slider for each weight, and each player's windows beside it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.ai import FULL_WEIGHT, Term, terms, usual_share
from game.coach.wording import counted
from game.core.modes import MARKERS, cell_words, marker
from game.core.rules import Rules
from game.lab.state import LabState
from game.ui.draw.fonts import Face
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.widgets.controls import Segments, Slider, Widget

WORTHS = (0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 90, 128, 180, 250, 360, 500)
SHARES = range(2 * FULL_WEIGHT + 1)
LABEL_SHARE = 0.48  # of the table's width


@dataclass
class Seats(Segments[int]):
    """Shows a seat as its marker. Any other option keeps its words."""

    rules: Rules | None = None

    def draw_option(self, paint: Painter, option: int, rect: FRect, ink: str) -> None:
        if self.rules and option < self.rules.players:
            paint.line(rect.center, rect.center, paint.theme.raised, rect.h - 2)
            paint.marker(self.rules, option, rect.center, rect.h - 6)
        else:
            super().draw_option(paint, option, rect, ink)


@dataclass
class TermCell(Widget):
    """A click steps through its windows, and then lights them all again."""

    term: Term
    step: Callable[["TermCell"], object]

    def __post_init__(self) -> None:
        self.name = f"term {self.term.seat} {self.term.markers}"

    def click(self, part: Any) -> None:
        self.step(self)

    def confirm(self) -> bool:
        self.step(self)
        return True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        lit, theme = focused or hovered is not None, paint.theme
        paint.box(self.rect, theme.seats[self.term.seat] if lit else theme.raised, radius=8)
        words = f"{self.term.count} \u00d7 {round(self.term.worth, 1):g}"
        paint.text(words, self.rect.inflate(-4, -12), 15, theme.ink if lit else None, CENTRE)


class EvaluationPanel:
    def __init__(self, lab: LabState, area: FRect) -> None:
        self._lab, self._position = lab, lab.position
        self.parts = terms(self._position, self._position.turn, lab.weights)
        rules = self._position.rules
        self._longest = rules.line - (self._position.winner is None)
        lines = stack(area, 36, *[None] * self._longest, 26, 42, gap=4)
        self._rows = [beside(line, LABEL_SHARE * area.w, None) for line in lines]

    def _cell(self, row: int, seat: int) -> FRect:
        cell = columns(self._rows[row][1], self._position.rules.players, gap=4)[seat]
        return cell.inflate(0, min(0, 38 - cell.h))

    def _slider(
        self,
        name: str,
        row: int,
        options: Any,
        value: int,
        choose: Callable[[int], object],
        words: Callable[[int], str],
    ) -> Widget:
        rect = self._rows[row][0]
        return Slider(name, sorted({*options, value}), value, choose, words, wraps=False).at(
            rect.inflate(0, min(0, 42 - rect.h))
        )

    def widgets(self, step: Callable[[TermCell], object]) -> list[Widget]:
        lab, rules, weights = self._lab, self._position.rules, self._lab.weights
        found: list[Widget] = [turn_control(lab).at(self._rows[0][1])]
        for markers in range(1, self._longest + 1):
            if missing := rules.line - markers:
                words, choose = f"{counted(markers, 'marker')}: worth {{}}".format, partial(lab.set_worth, missing)
                found.append(self._slider(f"worth {markers}", markers, WORTHS, weights.worth[missing], choose, words))
            found += [
                TermCell(t, step).at(self._cell(markers, t.seat)) for t in self.parts.terms if t.markers == markers
            ]
        share = usual_share(rules) if weights.share is None else weights.share
        return [*found, self._slider("share", -1, SHARES, share, lab.set_share, _share_words)]

    def draw(self, paint: Painter) -> None:
        rules, parts = self._position.rules, self.parts
        paint.text("To move", self._rows[0][0].move(6, 0), 16, face=Face.BOLD)
        paint.text("Score", self._rows[-2][0].move(6, 0), 16, face=Face.BOLD)
        if self._position.winner is not None:
            paint.text("A whole line", self._rows[rules.line][0].move(6, 0), 14)
        for seat in range(rules.players):
            held = {term.markers for term in parts.terms if term.seat == seat}
            for markers in set(range(1, self._longest + 1)) - held:
                paint.note("-", self._cell(markers, seat), align=CENTRE)
            paint.text(f"{parts.scores[seat]:g}", self._cell(-2, seat), 16, align=CENTRE, face=Face.BOLD)
            weighed = f"{parts.scores[seat] * parts.weights[seat] + 0.0:+.1f}"
            paint.text(weighed, self._cell(-1, seat).inflate(0, -14), 16, align=CENTRE)

    def words_about(self, widget: Widget | None, window: int | None) -> str:
        """For a beginner, about what is pointed at."""
        rules, me = self._position.rules, marker(self._position.rules, self._position.turn)
        if isinstance(widget, TermCell):
            term = widget.term
            windows, markers = counted(len(term.lines), "window"), counted(term.markers, "marker")
            worth = f"At {term.worth} each, that is {counted(round(term.points), 'point')}."
            if window is not None:
                first, last = map(cell_words, (term.lines[window][0], term.lines[window][-1]))
                which = f"Window {window + 1} of {len(term.lines)}"
                return f"{which} runs from {first} to {last}, and is worth {term.worth}."
            return (
                f"{marker(rules, term.seat)} has {windows} with {markers} and nobody else's. {worth} Click to see each."
            )
        if widget and widget.name == "share":
            others = " and ".join(letter for letter in MARKERS[rules.players] if letter != me)
            duel = " In a duel, the side to move counts a fifth more." if rules.players == 2 else ""
            return f"How much {me} minds the lines of {others}. Near 0 it races, and near 1 it blocks.{duel}"
        if isinstance(widget, Slider):
            return "The points for each such window. If longer lines are worth far more, they are built first."
        meaning = f"A window is {rules.line} cells in a row. It scores while only one player has markers in it."
        return f"{meaning} Point at a term to light its windows."


def turn_control(lab: LabState) -> Widget:
    rules = lab.position.rules
    return Seats("to move", range(rules.players), lab.position.turn, lab.set_turn, rules=rules)


def _share_words(share: int) -> str:
    return f"Opponents' share: {share / FULL_WEIGHT:.1f}"
