"""The lab's first screen: a position to edit, and its evaluation."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.ai import Term, evaluate, terms
from game.core.drawing import pairs_words
from game.core.match import Match
from game.core.modes import MARKERS, cell_words, marker
from game.core.outcome import result_in_letters
from game.core.position import Position
from game.core.rules import Cell, describe
from game.lab.own_search import OwnSearch
from game.lab.searches import Searches
from game.lab.state import LabState, sample
from game.lab.table import signed
from game.lab.tree import Tree
from game.lab.trial import tuned_player
from game.players.lineup import players_labelled, players_typed
from game.players.worker import Thinker
from game.records.files import WRITERS
from game.storage.profile import Profile
from game.system.folders import documents_folder
from game.ui import exports
from game.ui.clipboard import copy_game
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, columns, named_columns, named_rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import Colour
from game.ui.scenes.files import FilesScene
from game.ui.scenes.lab.search import SearchScene
from game.ui.scenes.lab.size import SizeScene
from game.ui.scenes.lab.trial import TrialScene
from game.ui.scenes.scene import Action, Navigator, Scene
from game.ui.scenes.starting import play_from
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.bot_terms import BotPanel, TermRow, light_cells
from game.ui.widgets.controls import Button, Widget, in_row
from game.ui.widgets.terms import EvaluationPanel, Seats, TermCell, light_term

ERASER = 3  # in place of a seat
ABOUT_OWN_MOVE = (
    "Your choose_move runs again after each edit here, and when you save the file. "
    "Right searches can differ: the command score checks yours on proven positions."
)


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
    is_in_lab = True

    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker, lab: LabState) -> None:
        super().__init__(go)
        self._profile = profile
        self._thinker = thinker
        self.lab = lab
        self._searches = Searches(thinker)
        self.own_search = OwnSearch()
        self._own_shown: object = None  # what was last drawn of it
        self._canvas = Canvas(self.screen, lab.position, self._paint)
        self._tree: Tree | None = None  # the latest, which stands while a slider moves
        self._fault = ""
        self._stepped: tuple[Term, int] | None = None  # the one line of a term that is shown
        self._bot_panel = BotPanel(lab)

    @property
    def match(self) -> Match:
        position = self.lab.position
        return Match(position.rules, players_labelled([""] * position.rules.players), start=position)

    @property
    def board(self) -> Canvas:
        position = self.lab.position
        if self._canvas.position.rules != position.rules:
            self._canvas = Canvas(self.screen, position, self._paint)
        self._canvas.position = position
        self._canvas.is_open = True
        return self._canvas

    @property
    def best_move(self) -> Cell | None:
        return self._tree.best_move if self._tree and self._tree.position == self.lab.position else None

    @property
    def own_move(self) -> Cell | None:
        return self.own_search.move_in(self.lab.position)

    def leave(self) -> None:
        self._searches.stop()
        self.own_search.stop()

    def update(self) -> None:
        (task,) = self._searches.follow(self.lab, [self.lab.switches])
        if task.done and (task.result is not self._tree or task.error != self._fault):
            self._tree = task.result
            self._fault = task.error
            self.screen.redraw()
        own = self.own_search
        own.follow(self.lab.bot, self.lab.position)
        shown = own.exists, own.is_thinking, self.own_move
        if shown != self._own_shown:
            self._own_shown = shown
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

    def _areas(self) -> Areas:
        content = self.screen.view.content
        left, right = beside(content, min(436, content.w - 388), None, gap=16)
        editing = named_rows(left, board=None, brush=40, edits=34, files=34)
        judging = named_rows(right, header=34, panel=None, words=66, weights=34, onward=42)
        return Areas(
            editing,
            judging,
            named_columns(editing.brush, label=56, markers=None),
            named_columns(judging.header, title=60, rules=None, back=80),
            named_rows(judging.panel.inflate(-16, -16), terms=None, results=50),
        )

    def notice_area(self) -> FRect:
        return self._areas().words.inflate(0, 10)

    def _evaluation(self) -> EvaluationPanel:
        return EvaluationPanel(self.lab, self._areas().terms)

    def _step(self, cell: TermCell) -> None:
        shown = self._line_of(cell)
        following = 0 if shown is None else shown + 1
        self._stepped = (cell.term, following) if following < len(cell.term.lines) else None

    def _line_of(self, widget: Widget | None) -> int | None:
        if not (isinstance(widget, TermCell) and self._stepped):
            return None
        term, line = self._stepped
        return line if term == widget.term else None

    @property
    def _bots_tree(self) -> Tree | None:
        """The bot's tree of this position. There is none while its file is being asked, or has failed."""
        tree = self._tree
        return tree if tree and tree.named and tree.position == self.lab.position else None

    @property
    def _bots_fault(self) -> str:
        return self.own_search.fault or self._fault

    @property
    def _panels_tree(self) -> Tree | None:
        """A fault takes the place of the terms."""
        return None if self._bots_fault else self._bots_tree

    @property
    def _value(self) -> float | None:
        position = self.lab.position
        if self.lab.bot:
            return self._bots_tree.evaluated[position.turn] if self._bots_tree else None
        return evaluate(position, position.turn, self.lab.weights)

    def _save_picture(self) -> str:
        position = self.lab.position
        value = self._value
        bot = self.lab.bot
        if value is None:
            return "There is no value to show yet."
        if bot and self._bots_tree and not self._bots_tree.has_bots_evaluation:
            return exports.save_evaluation(position, value, terms(position, position.turn), None)
        if bot:
            rows = self._bot_panel.rows(self._bots_tree)
            return exports.save_bots_evaluation(position, value, rows, bot.name, self._bot_panel.chosen)
        return exports.save_evaluation(position, value, self._evaluation().parts, self._stepped)

    def _drop_bot(self) -> None:
        self.lab.bot = None
        self._tree = None

    def widgets(self) -> list[Widget]:
        lab = self.lab
        board = self.board
        position = lab.position
        areas = self._areas()
        is_open = not position.is_over
        seats = [*range(position.rules.players), ERASER]
        set_brush = partial(setattr, board, "brush")
        brush = Seats("place", seats, board.brush, set_brush, lambda _: "Erase", rules=position.rules)
        search = self.opens(SearchScene, self._thinker, lab)
        play = partial(play_from, self.go, self._profile)
        start = position if is_open else Position(position.rules)

        if lab.bot:
            (bot,) = players_typed([str(lab.bot)])
            table = self._bot_panel.widgets(areas.terms, self._panels_tree)
            trying = [
                Button("reset", "Back to the weights", self._drop_bot),
                Button("play them", "Play your bot", partial(play, start, bot)),
            ]
        else:
            table = self._evaluation().widgets(self._step)
            is_changed = lab.switches.weights is not None
            trying = [
                Button("reset", "Reset weights", partial(lab.switch, weights=None), enabled=is_changed),
                Button("test", "Test them", self.opens(TrialScene, self._thinker, lab)),
                Button("play them", "Play them", partial(play, start, tuned_player(lab.weights))),
            ]

        def telling(action: Callable[[], str]) -> Action:
            return lambda: self.screen.toasts.add(action(), urgent=True)

        return [
            board.fit(areas.board),
            brush.at(areas.markers),
            *in_row(
                areas.edits,
                Button("undo", "Undo", lab.undo, pygame.K_u, lab.can_undo),
                Button("clear", "Clear", lab.clear),
                Button("sample", "Sample", lambda: lab.load(sample())),
                Button("size", "Size", self.opens(SizeScene, lab)),
            ),
            *in_row(
                areas.files,
                Button("open", "Open", self._choose_file),
                Button("paste", "Paste", self.paste),
                Button("copy", "Copy", telling(lambda: copy_game(self.match))),
                Button("save", "Save", telling(lambda: exports.save_record(self.match))),
                Button("picture", "Picture", telling(self._save_picture)),
            ),
            *table,
            *in_row(areas.weights, *trying),
            *in_row(
                areas.onward,
                Button("search", "Step through the search", search, pygame.K_s, is_open, primary=True),
                Button(
                    "play on",
                    "Play on",
                    partial(play, position),
                    enabled=is_open and not position.rules.needs_a_goal,
                    width=120,
                ),
            ),
            Button("back", "Back", self.back).at(areas.back),
        ]

    def _choose_file(self) -> None:
        self.go.push(FilesScene(self.go, "Position or bot", [*WRITERS, ".py"], documents_folder(), self.go.open))

    def draw(self, paint: Painter) -> None:
        position = self.lab.position
        rules = position.rules
        areas = self._areas()
        paint.heading("Lab", areas.title, Size.HEADING)
        about = pairs_words(rules, position.captured) if rules.captures else describe(rules)
        paint.note(about, areas.rules.move(0, 2))
        paint.text("Place", areas.label, Size.BODY)
        paint.panel(areas.panel)
        if self.lab.bot:
            self._bot_panel.draw(paint, areas.terms, self._panels_tree, self._bots_fault)
        else:
            self._evaluation().draw(paint)
        foot = areas.results.inflate(-12, 0)
        paint.line(foot.topleft, foot.topright, paint.theme.raised, 2)
        left, *middle, right = columns(foot, 3 if self._shows_own_move else 2)
        value = "\u2026" if self._value is None else signed(self._value)
        _draw_result(paint, left, f"Value for {marker(rules, position.turn)}", value)
        _draw_result(paint, right, *self._move_result(), align=RIGHT)
        if middle:
            _draw_result(paint, middle[0], "Your bot plays", self._own_result(), CENTRE, paint.theme.text)

    @property
    def _shows_own_move(self) -> bool:
        return self.own_search.exists and not self.lab.position.is_over

    def _own_result(self) -> str:
        if self.own_move:
            return cell_words(self.own_move)
        return "No move" if self.own_search.fault else "Thinking\u2026"

    def _move_result(self) -> tuple[str, str]:
        """A caption, and the best move or the game's result to stand under it."""
        position = self.lab.position
        if position.is_over:
            return "The game is over", result_in_letters(self.match.rules, self.match.outcome)
        depth = self.lab.switches.depth
        caption = f"Ours, at depth {depth}" if self._shows_own_move else f"Best move at depth {depth}"
        if self.best_move:
            return caption, cell_words(self.best_move)
        if self._fault or (self._tree and self._tree.position == position):
            return caption, "Not found"
        return caption, "\u2026"

    def draw_over(self, paint: Painter) -> None:
        board = self.board
        panel = self._bot_panel
        tree = self._panels_tree
        pointed = self.pointed_widget()
        stepped = self._line_of(pointed)
        chosen = next((row for row in panel.rows(tree) if row.words == panel.chosen), None)
        if isinstance(pointed, TermCell):
            light_term(paint, board, pointed.term, stepped)
        elif isinstance(pointed, TermRow):
            light_cells(paint, board, pointed.row.cells)
        elif chosen:
            light_cells(paint, board, chosen.cells)
        elif self._shows_own_move:
            self._light_both_moves(paint)
        elif self.best_move:
            board.suggest(paint, self.best_move)
        if self._shows_own_move and not (isinstance(pointed, TermRow) or self._bots_fault):
            words = ABOUT_OWN_MOVE
        elif self.lab.bot:
            words = panel.words_about(pointed, tree)
        else:
            words = self._evaluation().words_about(pointed, stepped)
        paint.note(words, self._areas().words.inflate(-8, 0), Size.BODY)

    def _light_both_moves(self, paint: Painter) -> None:
        own = self.own_move
        ours = self.best_move
        if ours:
            self.board.tag(paint, ours, "both" if ours == own else "ours", paint.theme.accent)
        if own and own != ours:
            self.board.tag(paint, own, "bot", paint.theme.text)


def _draw_result(
    paint: Painter, area: FRect, caption: str, result: str, align: float = 0, colour: Colour | None = None
) -> None:
    above, below = stack(area.move(0, 3), 18, None, gap=0)
    paint.note(caption, above, Size.SMALL, align)
    paint.heading(result, below, Size.HEADING, colour or paint.theme.accent, align)
