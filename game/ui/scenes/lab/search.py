"""The lab's search, step by step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product

import pygame
from pygame import FRect

from game.coach.wording import counted
from game.lab.bench import Bench
from game.lab.searches import Searches
from game.lab.steps import Place
from game.lab.tree import Tree
from game.lab.walk import Walk
from game.players.worker import Task, Thinker
from game.ui import keepsakes
from game.ui.draw.fonts import Face
from game.ui.draw.layout import beside, columns, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.cards import draw_bar
from game.ui.widgets.controls import Button, Choice, Widget, switch
from game.ui.widgets.tree_view import TreeView

DEPTHS = range(1, 10)
ALL = 0  # in place of a width
WIDTHS = (1, 2, 3, 4, 5, 6, 8, 12, 20, ALL)
COMPARED = list(product((True, False), repeat=2))  # whether it prunes, and whether it orders: the quickest first
PLAYING_SECONDS = 1.4  # a step
SIDE_WIDTH = 276


class SearchScene(Scene):
    focus = "Step"

    def __init__(self, screen: Screen, go: Ways, thinker: Thinker, bench: Bench) -> None:
        super().__init__(screen, go)
        self._bench = bench
        self._searches = Searches(thinker)
        self._board = BoardView(screen, bench.position)
        self._tasks: list[Task[Tree]] = []  # the one shown, then those compared
        self._finished = 0
        self.walk: Walk | None = None
        self._corner = (0, 0)
        self._next_step: float | None = None  # while it plays by itself

    def leave(self) -> None:
        self._searches.stop()
        self._next_step = None

    def update(self) -> None:
        switches = self._bench.switches
        others = [replace(switches, orders=orders, prunes=prunes) for prunes, orders in COMPARED]
        self._tasks = self._searches.follow(self._bench.position, [switches, *others])
        tree, finished = self._tasks[0].result, sum(task.done for task in self._tasks)
        if finished != self._finished or (tree and tree.root and not self.walk):
            self._finished = finished
            self.screen.redraw()
        if not (tree and tree.root):
            self.walk = self._next_step = None
        elif not self.walk or self.walk.root.tree is not tree:
            self.walk, self._corner = Walk(Place(tree, tree.root), TreeView.room_in(self._tree_area)[0]), (0, 0)
            self._next_step = None
        elif self._next_step is not None and self.screen.now >= self._next_step:
            self._step_by(1)
            self._next_step = self.screen.now + PLAYING_SECONDS if self.walk.step < self.walk.last_step else None
            self.screen.redraw()

    def _do(self, action: Callable[..., None], *arguments: object) -> None:
        """Something to the walk, with the view following."""
        if self.walk:
            action(self.walk, *arguments)
            slot, (height, width), top = self.walk.slot, TreeView.room_in(self._tree_area), self._corner[0]
            ahead = slot.column + bool(self.walk.current.node.children and not slot.is_cut)
            self._scroll_to(min(max(top, slot.row - height + 1), slot.row), max(0, ahead - width + 1))
        self._next_step = None

    def _scroll_to(self, top: int, left: int) -> None:
        total = self.walk.slots[-1].row + 1 if self.walk else 0
        self._corner = max(0, min(top, total - TreeView.room_in(self._tree_area)[0])), left

    def on_wheel(self, down: int) -> None:
        self._scroll_to(self._corner[0] + down, self._corner[1])

    def on_key(self, key: int) -> bool:
        """The keys of a presenter's remote control step too."""
        steps = {pygame.K_PAGEDOWN: 1, pygame.K_PAGEUP: -1}
        if self.focus in ("Step", "Earlier"):
            steps |= {pygame.K_RIGHT: 1, pygame.K_LEFT: -1}
        if key in steps:
            self._step_by(steps[key])
        return key in steps

    def _step_by(self, steps: int) -> None:
        """On from the end, it starts again."""
        if self.walk:
            step = self.walk.step + steps
            self._do(Walk.go_to, 0 if step > self.walk.last_step else step)

    def _play(self) -> None:
        if self._next_step is None:
            self._step_by(1)
            self._next_step = self.screen.now + PLAYING_SECONDS
        else:
            self._next_step = None

    def _areas(self) -> tuple[list[FRect], list[FRect]]:
        """Board, depth, width, pruning, ordering, counts; and tree, words, buttons."""
        side, main = beside(self.screen.view.content, SIDE_WIDTH, None, gap=18)
        return stack(side, SIDE_WIDTH, 34, 34, 34, 34, None, gap=7), stack(main, None, 80, 40)

    @property
    def _tree_area(self) -> FRect:
        return self._areas()[1][0].inflate(-12, -8)

    def notice_area(self) -> FRect:
        return self._areas()[1][1]

    def widgets(self) -> list[Widget]:
        bench, walk, switches = self._bench, self.walk, self._bench.switches
        (_, depth, width, pruning, ordering, _), (_, _, foot) = self._areas()
        first, earlier, step, play, skip, last, picture, back = beside(foot, 40, 40, None, 40, None, 40, 78, 62, gap=5)
        ready, playing = walk is not None, "play" if self._next_step is None else "pause"
        tree = (
            [
                TreeView(
                    self._tree_area,
                    walk.slots,
                    walk.step,
                    walk.current,
                    partial(self._do, Walk.choose),
                    self._corner,
                    partial(self._do, Walk.move),
                )
            ]
            if walk
            else []
        )
        return [
            Choice("Depth", depth, DEPTHS, switches.depth, lambda n: bench.switch(depth=n), "Depth {}".format, False),
            Choice(
                "Width",
                width,
                WIDTHS,
                switches.width or ALL,
                lambda n: bench.switch(width=n or None),
                _width_words,
                False,
            ),
            switch("Pruning", beside(pruning, None, 130)[1], switches.prunes, lambda on: bench.switch(prunes=on)),
            switch("Ordering", beside(ordering, None, 130)[1], switches.orders, lambda on: bench.switch(orders=on)),
            *tree,
            Button("First", first, partial(self._do, Walk.go_to, 0), pygame.K_HOME, ready, icon="first"),
            Button("Earlier", earlier, partial(self._step_by, -1), enabled=ready, icon="left"),
            Button("Step", step, partial(self._step_by, 1), enabled=ready, primary=True),
            Button("Play", play, self._play, pygame.K_p, ready, icon=playing),
            Button("Skip", skip, partial(self._do, Walk.skip), pygame.K_s, ready),
            Button(
                "Last",
                last,
                partial(self._do, Walk.go_to, walk.last_step if walk else 0),
                pygame.K_END,
                ready,
                icon="last",
            ),
            Button("Picture", picture, self._save_picture, enabled=ready),
            Button("Back", back, self.back),
        ]

    def _save_picture(self) -> None:
        if self.walk:
            self.screen.toasts.add(keepsakes.save_tree(self.walk), urgent=True)

    def draw(self, paint: Painter) -> None:
        walk, ((board, _, _, pruning, ordering, counts), (tree, box, _)) = self.walk, self._areas()
        self._board.position = walk.current.position if walk else self._bench.position
        self._board.numbered_from = 0
        self._board.fit(board).draw(paint, False, None)
        if walk and walk.step == walk.last_step and not walk.current.path and walk.root.tree.best_move:
            self._board.suggest(paint, walk.root.tree.best_move)
        paint.text("Pruning", beside(pruning, None, 130)[0].move(4, 0))
        paint.text("Move ordering", beside(ordering, None, 130)[0].move(4, 0))
        self._draw_counts(paint, counts)
        paint.panel(box, paint.theme.accent)
        words, bar = stack(box.inflate(-24, -8), None, 4, gap=0)
        if walk:
            paint.text(walk.words, words, 17)
            draw_bar(paint, bar.move(0, -2), walk.step / walk.last_step)
        elif self._tasks and self._tasks[0].done:
            paint.text(self._tasks[0].error or "This search is too large. Lower the depth, or try fewer moves.", words)
        else:
            paint.note("Searching...", tree, 22, CENTRE)

    def _draw_counts(self, paint: Painter, area: FRect) -> None:
        theme, switches = paint.theme, self._bench.switches
        paint.panel(area)
        head, *lines = (columns(line, 3, gap=2) for line in rows(area.inflate(-16, -14), 3, gap=2))
        for words, rect in zip(("Nodes", "No pruning", "Pruning"), head, strict=True):
            paint.note(words, rect, 14, CENTRE)
        for words, line in zip(("Unordered", "Ordered"), lines, strict=True):
            paint.note(words, line[0], 14, CENTRE)
        for (prunes, orders), task in zip(COMPARED, self._tasks[1:], strict=False):
            rect, tree = lines[orders][1 + prunes], task.result
            if (orders, prunes) == (switches.orders, switches.prunes):
                paint.box(rect, theme.raised, theme.accent, radius=8)
            words = f"{tree.nodes:,}" + "+" * (tree.root is None) if tree else "\u2026"
            paint.text(words, rect.inflate(-6, -6), 19, align=CENTRE, face=Face.BOLD)


def _width_words(width: int) -> str:
    return f"{counted(width, 'move') if width else 'Every move'} at a node"
