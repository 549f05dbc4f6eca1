"""Keeps the worker on the searches that the lab is showing. A student's evaluation gets a process of its own."""

from collections.abc import Hashable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.ai import Budget, Switches, Watch
from game.bots.bot import Bot
from game.bots.source import BotFile
from game.bots.terms import NamedTerms
from game.core.position import Position
from game.lab.own_search import last_saved, why_not_its_evaluation
from game.lab.state import LabState
from game.lab.tree import Node, Tree, grow
from game.players.worker import Task, Thinker, wait_for

LIMIT = Budget(seconds=60, nodes=600_000)  # enough for every game on the 3x3 board
BOT_LIMIT = Budget(seconds=10, nodes=LIMIT.nodes)  # which is also how long an endless loop goes unreported


class Searches:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._tasks: dict[Hashable, Task[Tree]] = {}

    def follow(self, lab: LabState, wanted: Sequence[Switches]) -> list[Task[Tree]]:
        """A task for each of `wanted`, the first ahead of the others. Any other search is stopped."""
        old = self._tasks
        self._tasks = {}
        subject = lab.position, lab.bot, last_saved(lab.bot) if lab.bot else None
        for switches in wanted:
            key = subject, switches
            if key not in self._tasks:
                task = old.pop(key) if key in old else self._start(lab, switches)
                task.urgent = switches == wanted[0]
                self._tasks[key] = task
        for task in old.values():
            task.cancel()
        return [self._tasks[subject, switches] for switches in wanted]

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._tasks = {key: task for key, task in self._tasks.items() if task.done}

    def _start(self, lab: LabState, switches: Switches) -> Task[Tree]:
        if lab.bot:
            return wait_for(partial(_ask_bot, lab.bot, lab.position, switches))
        return self._thinker.submit(partial(grow, lab.position, switches, LIMIT))


def _ask_bot(path: Path, position: Position, switches: Switches, watch: Watch) -> Tree:
    with closing(Bot(path)) as bot:
        bot.load()
        job = partial(_grow_with, position, switches, path.name, bot.searches_itself)
        found = bot.run(job, BOT_LIMIT.seconds, watch.cancelled)
    evaluated, nodes, root, best_move, cut, named, is_bots = found
    return Tree(
        position,
        switches,
        evaluated=tuple(evaluated),
        nodes=nodes,
        root=_node(root) if root else None,
        best_move=tuple(best_move) if best_move else None,
        cut=cut,
        named=NamedTerms.from_json(named),
        has_bots_evaluation=is_bots,
    )


def _grow_with(
    position: Position, switches: Switches, name: str, searches_itself: bool, file: BotFile
) -> tuple[object, ...]:
    why_not = why_not_its_evaluation(file, name, position) if searches_itself else ""
    tree = grow(position, replace(switches, weights=None), BOT_LIMIT, Watch(), None if why_not else file.evaluation)
    named = NamedTerms(why_none=why_not) if why_not else file.terms(position)
    return tree.evaluated, tree.nodes, tree.root, tree.best_move, tree.cut, named, not why_not


def _node(fields: list[Any]) -> Node:
    """JSON has turned every tuple into a list."""
    node = Node._make(tuple(field) if isinstance(field, list) else field for field in fields)
    return node._replace(children=tuple(_node(list(child)) for child in node.children))
