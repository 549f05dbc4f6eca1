"""The evaluation as a table: a slider for each weight, and each player's terms beside it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.ai import FULL_WEIGHT, Term, built_in_weights, terms, usual_share
from game.coach.wording import counted
from game.core.modes import MARKERS, cell_words, marker
from game.core.rules import Rules
from game.lab.state import LabState
from game.lab.table import signed, unsigned
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Segments, Slider, Widget

WORTHS = (0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 90, 128, 180, 250, 360, 500)
SHARES = range(2 * FULL_WEIGHT + 1)
LABEL_SHARE = 0.48  # of the table's width
CAPTURE_ROWS = {"pair": "Pairs taken", "offer": "Captures on offer"}  # by the kind of term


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
    """A click steps through its lines, and then lights them all again."""

    term: Term
    step: Callable[["TermCell"], object]

    def __post_init__(self) -> None:
        self.name = f"term {self.term.seat} {_row_of(self.term)}"

    def click(self, part: Any) -> None:
        self.step(self)

    def confirm(self) -> bool:
        self.step(self)
        return True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        lit = focused or hovered is not None
        paint.box(self.rect, theme.seats[self.term.seat] if lit else theme.raised, radius=8)
        words = f"{self.term.count} \u00d7 {unsigned(self.term.worth)}"
        if self.term.kind == "pair":
            words = f"{self.term.count} for {unsigned(self.term.points)}"
        paint.text(
            words, self.rect.inflate(-4, min(0, 20 - self.rect.h)), Size.BODY, theme.ink if lit else None, CENTRE
        )


class EvaluationPanel:
    """The table of terms. A row's key is the number of markers in its windows, or else a word."""

    def __init__(self, lab: LabState, area: FRect) -> None:
        self._lab = lab
        self._position = lab.position
        self.parts = terms(self._position, self._position.turn, lab.weights)
        rules = self._position.rules
        self._built_in = built_in_weights(rules).worth
        longest = rules.line - 1 if self._position.winner is None else rules.line
        self._windows = [markers for markers in range(1, longest + 1) if self._built_in[rules.line - markers]]
        self._labels: dict[int | str, str] = {}
        if rules.line in self._windows:
            self._labels[rules.line] = "A whole line"
        if rules.captures:
            self._labels |= CAPTURE_ROWS.items()
        heights: dict[int | str, float | None] = {
            "turn": 34,
            **dict.fromkeys(self._windows),
            **dict.fromkeys(self._labels, 22),
            "score": 20,
            "share": 38,
        }
        lines = stack(area, *heights.values(), gap=3)
        self._rows = {row: beside(line, LABEL_SHARE * area.w, None) for row, line in zip(heights, lines, strict=True)}

    def _cell(self, row: int | str, seat: int) -> FRect:
        cell = columns(self._rows[row][1], self._position.rules.players, gap=4)[seat]
        return cell.inflate(0, min(0, 38 - cell.h))

    def _slider(
        self,
        name: str,
        row: int | str,
        options: Iterable[int],
        value: int,
        choose: Callable[[int], object],
        words: Callable[[int], str],
    ) -> Widget:
        rect = self._rows[row][0]
        slider = Slider(name, sorted({*options, value}), value, choose, words, wraps=False)
        return slider.at(rect.inflate(0, min(0, 42 - rect.h)))

    def widgets(self, step: Callable[[TermCell], object]) -> list[Widget]:
        lab = self._lab
        rules = self._position.rules
        weights = lab.weights
        found: list[Widget] = [turn_control(lab).at(self._rows["turn"][1])]
        for row in self._rows:
            if isinstance(row, int) and row < rules.line:
                missing = rules.line - row
                words = f"{counted(row, 'marker')}: worth {{}}".format
                choose = partial(lab.set_worth, missing)
                worths = (*WORTHS, self._built_in[missing])
                found.append(self._slider(f"worth {row}", row, worths, weights.worth[missing], choose, words))
            for term in self.parts.terms:
                if _row_of(term) == row:
                    found.append(TermCell(term, step).at(self._cell(row, term.seat)))
        share = usual_share(rules) if weights.share is None else weights.share
        return [*found, self._slider("share", "share", SHARES, share, lab.set_share, _share_words)]

    def draw(self, paint: Painter) -> None:
        parts = self.parts
        paint.text("To move", self._rows["turn"][0].move(6, 0), Size.BODY, face=Face.BOLD)
        paint.text("Score", self._rows["score"][0].move(6, 0), Size.BODY, face=Face.BOLD)
        for row, label in self._labels.items():
            paint.text(label, self._rows[row][0].move(6, 0), Size.SMALL)
        for seat, (score, weight) in enumerate(zip(parts.scores, parts.weights, strict=True)):
            for row in {*self._windows, *self._labels} - {_row_of(term) for term in parts.terms if term.seat == seat}:
                paint.note("-", self._cell(row, seat), align=CENTRE)
            paint.text(unsigned(score), self._cell("score", seat), Size.BODY, align=CENTRE, face=Face.BOLD)
            paint.text(signed(score * weight), self._cell("share", seat).inflate(0, -14), Size.BODY, align=CENTRE)

    def words_about(self, widget: Widget | None, stepped: int | None) -> str:
        """Explains what is pointed at, for a beginner."""
        rules = self._position.rules
        turn = self._position.turn
        if isinstance(widget, TermCell):
            return _term_words(rules, widget.term) if stepped is None else _line_words(widget.term, stepped)
        if widget and widget.name == "share":
            me = marker(rules, turn)
            others = " and ".join(letter for letter in MARKERS[rules.players] if letter != me)
            duel = " In a duel, the side to move counts a fifth more." if self.parts.weights[turn] > 1 else ""
            return f"How much {me} minds the score of {others}. Near 0 it races, and near 1 it blocks.{duel}"
        if isinstance(widget, Slider):
            own = "For terms of your own, run new-bot and open its file here."
            return f"The points for each such window. If longer lines are worth far more, they come first. {own}"
        meaning = f"A window is {rules.line} cells in a row. It scores while only one player has markers in it."
        return f"{meaning} Point at a term to light its cells."


def _row_of(term: Term) -> int | str:
    return term.markers or term.kind


def _term_words(rules: Rules, term: Term) -> str:
    owner = marker(rules, term.seat)
    points = "1 point" if term.points == 1 else f"{unsigned(term.points)} points"
    if term.kind == "pair":
        return f"{owner} has taken {counted(term.count, 'pair')} off the board, for {points}. Later pairs count more."
    each = f"At {unsigned(term.worth)} each, that is {points}."
    if term.lines:
        each += " Click to see each."
    if term.kind == "offer":
        return f"{owner} has {counted(term.count, 'capture')} on offer, worth more the sooner {owner} moves. {each}"
    windows = f"{counted(term.count, 'window')} with {counted(term.markers, 'marker')}"
    return f"{owner} has {windows} and nobody else's. {each}"


def _line_words(term: Term, number: int) -> str:
    cells = [cell_words(cell) for cell in term.lines[number]]
    which = f"{number + 1} of {len(term.lines)}"
    if term.kind == "offer":
        return f"Capture {which}: a marker on {cells[0]} would take {cells[1]} and {cells[2]}."
    return f"Window {which} runs from {cells[0]} to {cells[-1]}, and is worth {unsigned(term.worth)}."


def light_term(paint: Painter, board: BoardView, term: Term, stepped: int | None = None) -> None:
    """Lights a term's lines, or the one that has been stepped to. A ring shows where a capture would be played."""
    colour = paint.theme.seats[term.seat]
    lines = term.lines if stepped is None else [term.lines[stepped]]
    if stepped is None:
        board.draw_windows(paint, lines, colour)
    else:
        board.frame_window(paint, lines[0], colour)
    if term.kind == "offer":
        board.light(paint, (line[0] for line in lines), colour)


def turn_control(lab: LabState) -> Widget:
    rules = lab.position.rules
    return Seats("to move", range(rules.players), lab.position.turn, lab.set_turn, rules=rules)


def _share_words(share: int) -> str:
    return f"Opponents' share: {share / FULL_WEIGHT:.1f}"
