"""The lab's first screen: a position to edit, and its evaluation."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.ai.evaluation import BUILT_IN
from game.coach.wording import points
from game.core.match import Match
from game.core.modes import MARKERS, cell_words, marker
from game.core.outcome import verdict
from game.core.position import Position
from game.core.rules import Cell, describe
from game.lab.searches import Searches
from game.lab.state import LabState, sample
from game.lab.tree import Tree
from game.lab.trial import tuned_player
from game.players.lineup import players_labelled
from game.players.worker import Thinker
from game.ui import exports
from game.ui.clipboard import copy_game
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.terms import EvaluationPanel, Seats, TermCell

ERASER = 3  # in place of a seat


class Canvas(BoardView):
    """A board on which every cell can be chosen."""

    brush = 0

    def click(self, part: Any) -> None:
        self.cursor = part
        assert self.choose
        self.choose(part)

    def draw_pointer(self, paint: Painter, cell: Cell) -> None:
        if self.brush == ERASER or self.position[cell] is not None:
            self.outline(paint, cell, paint.theme.text)
        else:
            self.ghost(paint, cell, self.brush)


class LabScene(Scene):
    focus = BoardView.name

    def __init__(self, screen: Screen, go: Ways, thinker: Thinker, lab: LabState) -> None:
        super().__init__(screen, go)
        self.lab = lab
        self._searches = Searches(thinker)
        self._canvas = Canvas(screen, lab.position, self._paint)
        self._tree: Tree | None = None  # the latest, which stands while a slider moves
        self._fault = ""

    @property
    def match(self) -> Match:
        position = self.lab.position
        return Match(position.rules, players_labelled([""] * position.rules.players), start=position)

    @property
    def board(self) -> Canvas:
        position = self.lab.position
        if self._canvas.position.rules != position.rules:
            self._canvas = Canvas(self.screen, position, self._paint)
        self._canvas.position, self._canvas.is_open = position, True
        return self._canvas

    @property
    def best_move(self) -> Cell | None:
        return self._tree.best_move if self._tree and self._tree.position == self.lab.position else None

    def leave(self) -> None:
        self._searches.stop()

    def update(self) -> None:
        (task,) = self._searches.follow(self.lab.position, [self.lab.switches])
        if task.done and (task.result is not self._tree or task.error != self._fault):
            self._tree, self._fault = task.result, task.error
            self.screen.redraw()

    def _paint(self, cell: Cell) -> None:
        brush = self.board.brush
        self._put(cell, None if brush in (ERASER, self.lab.position[cell]) else brush)

    def _put(self, cell: Cell, seat: int | None) -> None:
        try:
            self.lab.put(cell, seat)
            self.screen.play_sound(f"place-{seat or 0}")
        except ValueError:
            self.screen.play_sound("refuse")
            self.screen.toasts.add("No game has two winners. Erase the other line first.", urgent=True)

    def on_key(self, key: int) -> bool:
        """A marker's letter puts it under the pointer or the cursor."""
        letters = MARKERS[self.lab.position.rules.players].lower()
        seats = {ord(letter): seat for seat, letter in enumerate(letters)}
        if key not in (*seats, pygame.K_DELETE, pygame.K_BACKSPACE):
            return False
        self._put(self.board.pointed_at, seats.get(key))
        return True

    def _areas(self) -> tuple[list[FRect], list[FRect]]:
        """Board, brush, edits, files; and header, table, words, weights, onward."""
        content = self.screen.view.content
        left, right = beside(content, min(436, content.w - 388), None, gap=16)
        return stack(left, None, 40, 34, 34), stack(right, 34, None, 66, 34, 42)

    def notice_area(self) -> FRect:
        return self._areas()[1][2].inflate(0, 10)

    def _table(self) -> EvaluationPanel:
        return EvaluationPanel(self.lab, stack(self._areas()[1][1].inflate(-16, -16), None, 50)[0])

    def widgets(self) -> list[Widget]:
        lab, go, board, position = self.lab, self.go, self.board, self.lab.position
        (area, brush, edits, files), (header, _, _, weights, onward) = self._areas()
        seats, unplaced, is_open = [*range(position.rules.players), ERASER], FRect(), not position.is_over
        changed, tuned = lab.switches.weights != BUILT_IN, tuned_player(lab.switches.weights)
        start = position if is_open else Position(position.rules)
        search, play_on = beside(onward, None, 120)

        def row(rect: FRect, *buttons: Button) -> list[Button]:
            for button, spot in zip(buttons, columns(rect, len(buttons), gap=6), strict=True):
                button.rect = spot
            return list(buttons)

        def telling(action: Callable[[], str]) -> Callable[[], None]:
            return lambda: self.screen.toasts.add(action(), urgent=True)

        return [
            board.fit(area),
            Seats(
                "Place",
                beside(brush, 56, None)[1],
                seats,
                board.brush,
                partial(setattr, board, "brush"),
                lambda _: "Erase",
                rules=position.rules,
            ),
            *row(
                edits,
                Button("Undo", unplaced, lab.undo, pygame.K_u, lab.can_undo),
                Button("Clear", unplaced, lab.clear),
                Button("Sample", unplaced, lambda: lab.load(sample())),
                Button("Size", unplaced, go.lab_size),
            ),
            *row(
                files,
                Button("Open", unplaced, go.choose_game),
                Button("Paste", unplaced, go.paste),
                Button("Copy", unplaced, telling(lambda: copy_game(self.match))),
                Button("Save", unplaced, telling(lambda: exports.save_record(self.match))),
                Button("Picture", unplaced, telling(lambda: exports.save_board(position, self.best_move))),
            ),
            *self._table().widgets(),
            *row(
                weights,
                Button("Reset weights", unplaced, partial(lab.switch, weights=BUILT_IN), enabled=changed),
                Button("Test them", unplaced, go.lab_trial),
                Button("Play them", unplaced, partial(go.play_from, start, tuned)),
            ),
            Button("Step through the search", search, go.lab_search, pygame.K_s, is_open, primary=True),
            Button("Play on", play_on, partial(go.play_from, position), enabled=is_open),
            Button("Back", beside(header, None, 80)[1], self.back),
        ]

    def draw(self, paint: Painter) -> None:
        position, theme, table = self.lab.position, paint.theme, self._table()
        (_, brush, *_), (header, panel, *_) = self._areas()
        title, rules, _ = beside(header, 60, None, 80)
        paint.heading("Lab", title, 30)
        paint.note(describe(position.rules), rules.move(0, 2))
        paint.text("Place", beside(brush, 56, None)[0], 17)
        paint.panel(panel)
        table.draw(paint)
        foot = stack(panel.inflate(-28, -16), None, 50)[1]
        paint.line(foot.topleft, foot.topright, theme.raised, 2)
        for words, big, rect, align in zip(
            *self._results(table.parts.value), columns(foot, 2), (0, RIGHT), strict=True
        ):
            caption, number = stack(rect.move(0, 3), 18, None, gap=0)
            paint.note(words, caption, 14, align)
            paint.heading(big, number, 26, theme.accent, align)

    def _results(self, value: int) -> tuple[tuple[str, str], tuple[str, str]]:
        """Two captions, and what stands under them."""
        position, tree = self.lab.position, self._tree
        caption, move = f"Best move at depth {self.lab.switches.depth}", "..."
        if position.is_over:
            caption, move = "The game is over", verdict(self.match.rules, self.match.outcome)
        elif self.best_move:
            move = cell_words(self.best_move)
        elif self._fault or (tree and tree.position == position):
            move = "Not found"
        return (f"Value for {marker(position.rules, position.turn)}", caption), (points(value), move)

    def draw_over(self, paint: Painter) -> None:
        board, pointed = self.board, self.pointed_widget()
        if isinstance(pointed, TermCell):
            board.draw_windows(paint, pointed.term.windows, paint.theme.seats[pointed.term.seat])
        elif self.best_move:
            board.suggest(paint, self.best_move)
        paint.note(self._table().words_about(pointed), self._areas()[1][2].inflate(-8, 0), 16)
