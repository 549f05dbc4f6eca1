"""The lab's search, step by step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product

import pygame
from pygame import FRect

from game.ai import Switches
from game.coach.wording import counted
from game.lab.searches import Searches
from game.lab.state import LabState
from game.lab.stepper import Stepper
from game.lab.steps import Subtree
from game.lab.tree import Tree
from game.players.worker import Task, Thinker
from game.ui import exports
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import Areas, beside, columns, named_columns, named_rows, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Choice, Segments, Widget, in_row, switch
from game.ui.widgets.tree_view import TreeView

DEPTHS = range(1, 10)
ALL = 0  # in place of a width
WIDTHS = (1, 2, 3, 4, 5, 6, 8, 12, 20, ALL)
COMPARED = list(product((True, False), repeat=2))  # whether it prunes, and whether it orders: the quickest first
PLAYING_SECONDS = 1.4  # a step
SIDE_WIDTH = 276
METHODS = {False: "Minimax", True: "max^n"}
ABOUT_MAXN = (
    "Minimax supposes that the others team up against you. In max^n, each player picks what is best for themselves, "
    "so a node has a value for each. Nothing can be pruned."
)


class SearchScene(Scene):
    focus = "step"
    is_in_lab = True

    def __init__(self, go: Navigator, thinker: Thinker, lab: LabState) -> None:
        super().__init__(go)
        self._lab = lab
        self._searches = Searches(thinker)
        self._board = BoardView(self.screen, lab.position)
        self._tasks: list[Task[Tree]] = []  # the one shown, then those compared
        self._finished = 0
        self.stepper: Stepper | None = None
        self._corner = (0, 0)
        self._next_step: float | None = None  # while it plays by itself

    def leave(self) -> None:
        self._searches.stop()
        self._next_step = None

    def update(self) -> None:
        self._tasks = self._searches.follow(self._lab, [self._lab.switches, *self._compared()])
        tree = self._tasks[0].result
        finished = sum(task.done for task in self._tasks)
        if finished != self._finished or (tree and tree.root and not self.stepper):
            self._finished = finished
            self.screen.redraw()
        if not (tree and tree.root):
            self.stepper = None
            self._next_step = None
        elif not self.stepper or self.stepper.root.tree is not tree:
            height, _ = TreeView.room_in(self._tree_area)
            self.stepper = Stepper(Subtree(tree, tree.root), height)
            self._corner = (0, 0)
            self._start(self.stepper)
        elif self._next_step is not None and self.screen.now >= self._next_step:
            self._step_by(1)
            self._next_step = self.screen.now + PLAYING_SECONDS if self.stepper.step < self.stepper.last_step else None
            self.screen.redraw()

    def _compared(self) -> list[Switches]:
        """The searches whose nodes are counted beside the one that is shown."""
        switches = self._lab.switches
        return [] if switches.maxn else [replace(switches, orders=orders, prunes=prunes) for prunes, orders in COMPARED]

    def _start(self, stepper: Stepper) -> None:
        """Shows a new tree, from its first step."""
        self._do(Stepper.go_to, 0)

    def _do(self, action: Callable[..., None], *arguments: object) -> None:
        """Does something to the stepper, and scrolls so that its node stays in view."""
        if self.stepper:
            action(self.stepper, *arguments)
            slot = self.stepper.slot
            height, width = TreeView.room_in(self._tree_area)
            top = min(max(self._corner[0], slot.row - height + 1), slot.row)
            has_children = self.stepper.current.node.children and not slot.is_cut
            last_column = slot.column + 1 if has_children else slot.column
            self._scroll_to(top, left=max(0, last_column - width + 1))
        self._next_step = None

    def _scroll_to(self, top: int, left: int) -> None:
        total = self.stepper.slots[-1].row + 1 if self.stepper else 0
        height, _ = TreeView.room_in(self._tree_area)
        self._corner = max(0, min(top, total - height)), left

    def on_wheel(self, down: int) -> None:
        self._scroll_to(self._corner[0] + down, self._corner[1])

    def on_key(self, key: int) -> bool:
        """The keys of a presenter's remote control step too."""
        steps = {pygame.K_PAGEDOWN: 1, pygame.K_PAGEUP: -1}
        if self.focus in ("step", "earlier"):
            steps |= {pygame.K_RIGHT: 1, pygame.K_LEFT: -1}
        if key in steps:
            self._step_by(steps[key])
        return key in steps

    def _step_by(self, steps: int) -> None:
        """A step beyond the end starts again."""
        if self.stepper:
            step = self.stepper.step + steps
            self._do(Stepper.go_to, 0 if step > self.stepper.last_step else step)

    def _play(self) -> None:
        if self._next_step is None:
            self._step_by(1)
            self._next_step = self.screen.now + PLAYING_SECONDS
        else:
            self._next_step = None

    def _areas(self) -> Areas:
        side, main = beside(self.screen.view.content, SIDE_WIDTH, None, gap=18)
        switches = named_rows(
            side, board=SIDE_WIDTH - 10, method=32, depth=32, width=32, pruning=32, ordering=32, counts=None, gap=6
        )
        return Areas(switches, named_rows(main, tree=None, words=80, foot=40))

    @property
    def _tree_area(self) -> FRect:
        return self._areas().tree.inflate(-12, -8)

    def notice_area(self) -> FRect:
        return self._areas().words

    def _depth_choice(self) -> Choice[int]:
        lab = self._lab
        return Choice("depth", DEPTHS, lab.switches.depth, lambda n: lab.switch(depth=n), "Depth {}".format, False)

    def _switches(self, areas: Areas) -> list[Widget]:
        lab = self._lab
        switches = lab.switches
        width = Choice(
            "width", WIDTHS, switches.width or ALL, lambda n: lab.switch(width=n or None), _width_words, False
        )
        method = Segments("method", (False, True), switches.maxn, lambda on: lab.switch(maxn=on), METHODS.__getitem__)
        pruning = switch("pruning", switches.prunes, lambda on: lab.switch(prunes=on)).at(_switch_in(areas.pruning))
        ordering = switch("ordering", switches.orders, lambda on: lab.switch(orders=on)).at(_switch_in(areas.ordering))
        return [
            method.at(areas.method),
            self._depth_choice().at(areas.depth),
            width.at(areas.width),
            *([] if switches.maxn else [pruning, ordering]),
        ]

    def widgets(self) -> list[Widget]:
        stepper = self.stepper
        areas = self._areas()
        ready = stepper is not None
        playing = "play" if self._next_step is None else "pause"
        to_first = partial(self._do, Stepper.go_to, 0)
        to_last = partial(self._do, Stepper.go_to, stepper.last_step if stepper else 0)
        return [
            *self._switches(areas),
            *([self._tree_view(stepper)] if stepper else []),
            *in_row(
                areas.foot,
                Button("first", "First", to_first, pygame.K_HOME, ready, icon="first", width=40),
                Button("earlier", "Earlier", partial(self._step_by, -1), enabled=ready, icon="left", width=40),
                Button("step", "Step", partial(self._step_by, 1), enabled=ready, primary=True),
                Button("play", "Play", self._play, pygame.K_p, ready, icon=playing, width=40),
                Button("skip", "Skip", partial(self._do, Stepper.skip), pygame.K_s, ready),
                Button("last", "Last", to_last, pygame.K_END, ready, icon="last", width=40),
                Button("picture", "Picture", self._save_picture, enabled=ready, width=78),
                Button("back", "Back", self.back, width=62),
                gap=5,
            ),
        ]

    def _tree_view(self, stepper: Stepper) -> TreeView:
        choose = partial(self._do, Stepper.choose)
        move = partial(self._do, Stepper.move)
        return TreeView(stepper.slots, stepper.step, stepper.current, choose, self._corner, move).at(self._tree_area)

    def _save_picture(self) -> None:
        if self.stepper:
            bot = self._lab.bot
            bot_name = bot.name if bot and self.stepper.root.tree.has_bots_evaluation else ""
            self.screen.toasts.add(exports.save_tree(self.stepper, bot_name), urgent=True)

    def draw(self, paint: Painter) -> None:
        stepper = self.stepper
        areas = self._areas()
        self._board.position = stepper.current.position if stepper else self._lab.position
        self._board.numbered_from = 0
        self._board.fit(areas.board).draw(paint, False, None)
        if stepper and stepper.step == stepper.last_step and not stepper.current.path and stepper.root.tree.best_move:
            self._board.suggest(paint, stepper.root.tree.best_move)
        self._draw_switches(paint, areas)
        paint.panel(areas.words, paint.theme.accent)
        words, bar = stack(areas.words.inflate(-24, -8), None, 4, gap=0)
        if stepper:
            paint.text(stepper.words, words, Size.BODY)
            cards.draw_bar(paint, bar.move(0, -2), stepper.step / stepper.last_step)
        elif self._tasks and self._tasks[0].done:
            paint.text(self._tasks[0].error or "This search is too large. Lower the depth, or try fewer moves.", words)
        else:
            paint.note("Searching...", areas.tree, Size.LARGE, CENTRE)

    def _draw_switches(self, paint: Painter, areas: Areas) -> None:
        if self._lab.switches.maxn:
            cards.draw_message(paint, areas.pruning.union(areas.counts), ABOUT_MAXN)
        else:
            paint.text("Pruning", areas.pruning.move(4, 0))
            paint.text("Move ordering", areas.ordering.move(4, 0))
            self._draw_counts(paint, areas.counts)

    def _draw_counts(self, paint: Painter, area: FRect) -> None:
        theme = paint.theme
        switches = self._lab.switches
        paint.panel(area)
        head, *lines = (columns(line, 3, gap=2) for line in rows(area.inflate(-16, -14), 3, gap=2))
        for words, rect in zip(("Nodes", "No pruning", "Pruning"), head, strict=True):
            paint.note(words, rect, Size.SMALL, CENTRE)
        for words, line in zip(("Unordered", "Ordered"), lines, strict=True):
            paint.note(words, line[0], Size.SMALL, CENTRE)
        for (prunes, orders), task in zip(COMPARED, self._tasks[1:], strict=False):
            _, unpruned, pruned = lines[1] if orders else lines[0]
            rect = pruned if prunes else unpruned
            if (orders, prunes) == (switches.orders, switches.prunes):
                paint.box(rect, theme.raised, theme.accent, radius=8)
            paint.text(_nodes_words(task.result), rect.inflate(-6, -6), Size.LARGE, align=CENTRE, face=Face.BOLD)


def _nodes_words(tree: Tree | None) -> str:
    if tree is None:
        return "\u2026"
    return f"{tree.nodes:,}" if tree.root else f"{tree.nodes:,}+"


def _switch_in(row: FRect) -> FRect:
    return named_columns(row, label=None, switch=130).switch


def _width_words(width: int) -> str:
    return f"{counted(width, 'move') if width else 'Every move'} at a node"
