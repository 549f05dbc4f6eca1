"""A recorded search, step by step.

A step enters a node, or hands a finished node's value up to its parent, or cuts a node's other moves off.
One last step plays the best move.
"""

from dataclasses import dataclass
from functools import cached_property, reduce
from math import inf

from game.ai import AT_LEAST, AT_MOST, EXACT
from game.ai.minimax import WIN
from game.coach.wording import counted, line_words
from game.core.modes import cell_words, marker
from game.core.position import Position, seat_after
from game.core.rules import Cell
from game.core.thought import Thought
from game.lab.tree import Node, Tree

BOUND_SIGNS = {EXACT: "", AT_LEAST: "\u2265", AT_MOST: "\u2264"}
ALPHA = "\u03b1"
BETA = "\u03b2"
INFINITY = "\u221e"


@dataclass(frozen=True, eq=False)
class Subtree:
    """A node and all below it, with where it lies in the whole tree and at which step the search enters it."""

    tree: Tree
    node: Node
    path: tuple[Cell, ...] = ()
    start: int = 0

    @property
    def end(self) -> int:
        """The step at which its value is known. The next one hands that up."""
        return self.start + self.node.steps - 1

    @property
    def seat(self) -> int:
        return seat_after(self.tree.position, len(self.path))

    @property
    def is_max(self) -> bool:
        """Whether the player who chooses here maximises. In max^n, everybody does."""
        return self.seat == self.tree.position.turn or self.tree.switches.maxn

    @property
    def mover(self) -> int:
        """Who made the move that led here."""
        return seat_after(self.tree.position, len(self.path) - 1)

    def value_of(self, child: "Subtree") -> float:
        """A child's value, as the player who chooses here sees it."""
        return child.node.values[self.seat] if child.node.values else child.node.value

    @property
    def position(self) -> Position:
        return reduce(Position.play, self.path, self.tree.position)

    @cached_property
    def children(self) -> list["Subtree"]:
        subtrees = []
        start = self.start + 1
        for child in self.node.children:
            assert child.move
            subtrees.append(Subtree(self.tree, child, (*self.path, child.move), start))
            start += child.steps + 1
        return subtrees

    def best_child(self, step: float = inf) -> "Subtree | None":
        """The best of the children whose value has come up by `step`."""
        finished = (child for child in self.children if child.end < step)
        best_of = max if self.is_max else min
        return best_of(finished, key=self.value_of, default=None)

    def window(self, step: float = inf) -> tuple[float, float]:
        """Alpha and beta, as they stand here at `step`."""
        alpha = self.node.alpha
        beta = self.node.beta
        best = self.best_child(step)
        if best is None and (self.node.children or self.node.size == 1):
            return alpha, beta
        value = (best or self).node.value
        return (max(alpha, value), beta) if self.is_max else (alpha, min(beta, value))

    def at(self, step: int) -> "Subtree":
        """The node, this one or below it, at which the search is at `step`."""
        return next((child.at(step) for child in self.children if child.start <= step <= child.end), self)

    def best_line(self) -> tuple[Cell, ...]:
        best = self.best_child()
        return best.best_line() if best else self.path


def value_words(value: float) -> str:
    """A value in words, from the view of the player who searches."""
    if abs(value) == inf:
        return f"-{INFINITY}" if value < 0 else f"+{INFINITY}"
    if 0 < abs(value) < 1:  # some evaluations stay between -1 and 1
        return f"{value:+.3f}"
    if abs(value) >= WIN:
        return "win" if value > 0 else "loss"
    return f"{value + 0.0:+.1f}"  # adding 0.0 turns -0.0 into 0.0


def all_values_words(subtree: Subtree) -> str:
    """Every player's value at a node of max^n. A node of minimax has no such words."""
    return ", ".join(f"{_name(subtree, seat)} {value_words(value)}" for seat, value in enumerate(subtree.node.values))


def caption(tree: Tree) -> str:
    """What was searched, how, and with what result."""
    switches = tree.switches
    me = marker(tree.position.rules, tree.position.turn)
    pruning = "with alpha-beta pruning" if switches.prunes else "without pruning"
    method = f"max^n for {me}" if switches.maxn else f"Minimax for {me}, {pruning}"
    width = counted(switches.width, "move") if switches.width else "every move"
    moves = "with Tricky's own moves and numbers" if switches.thought else f"{width} at a node"
    words = f"{method}: depth {switches.depth}, {moves}, {counted(tree.nodes, 'node')}."
    if tree.root and tree.best_move:
        words += f" {me} plays {cell_words(tree.best_move)}, which is worth {_worth(tree.root.value)}."
    return words


def taste_words(name: str, thought: Thought, depth: int) -> str:
    """How Tricky searched, for a reader who is looking at that search to `depth`. Its bonuses follow this."""
    looked = f"{name} looked {counted(thought.depth, 'move')} ahead"
    looked += "." if depth == thought.depth else f", and this search looks {depth}."
    lines = f"Its own lines weigh 1, and the others' {thought.caution:g}."
    if not thought.caution:
        lines = "Only its own lines count."
    eager = f", and {thought.eagerness:+g} for a threat" if thought.eagerness else ""
    return f"{looked} {lines} Each move that it tried got a bonus, which is luck{eager}:"


def sentence(root: Subtree, step: int) -> str:
    """What `step` did, and why."""
    subtree = root.at(step)
    if step > root.end and root.tree.best_move:
        me = _name(root, root.seat)
        move = cell_words(root.tree.best_move)
        effort = counted(root.tree.nodes, "node")
        result = f"{me} plays {move}, which is worth {_worth(root.node.value)}. The search looked at {effort}."
        if root.tree.switches.thought:
            result += f" It expects {line_words(root.tree.position, root.best_line())}. Click a move to unfold it."
        return result
    if step <= subtree.start or not subtree.node.children:
        return _entering(subtree)
    return _cutting(subtree) if subtree.node.cut and step == subtree.end else _handing_up(subtree, step)


def summary(subtree: Subtree, step: int) -> str:
    """What is known of a node at `step`."""
    best = subtree.best_child(step)
    if best is None:
        return _entering(subtree)
    if subtree.node.cut and step >= subtree.end:
        return _cutting(subtree)
    goal = "highest" if subtree.is_max else "lowest"
    so_far = " so far" if step < subtree.end else ""
    value = f"{_worth(subtree.value_of(best))}, from {cell_words(best.path[-1])}"
    return f"{_name(subtree, subtree.seat)} moves here, and takes the {goal} value{so_far}: {value}."


def _name(subtree: Subtree, seat: int) -> str:
    return marker(subtree.tree.position.rules, seat)


def _worth(value: float) -> str:
    return f"a {value_words(value)}" if abs(value) >= WIN else value_words(value)


def _entering(subtree: Subtree) -> str:
    node = subtree.node
    position = subtree.position
    me = _name(subtree, subtree.tree.position.turn)
    mover = _name(subtree, subtree.seat)
    tries = f"{_name(subtree, subtree.mover)} tries {cell_words(node.move)}." if node.move else ""
    worth = all_values_words(subtree) or f"{_worth(node.value)} for {me}"
    if position.is_over:
        ending = "The grid is full" if position.winner is None else f"{_name(subtree, position.winner)} has won"
        return f"{tries} {ending}, so the game is over: {worth}.".strip()
    if node.values and node.children:
        return f"{tries} {mover} is to move. Each player has a value, and {mover} wants {mover}'s own highest.".strip()
    if not node.move:
        window = f" Alpha will be what {me} is sure of, and beta what {me} can be held to."
        return f"{me} is to move, and wants the highest value (max).{window if subtree.tree.switches.prunes else ''}"
    if node.children:
        wish = "highest value (max)" if subtree.is_max else f"lowest value for {me} (min)"
        return f"{tries} Now {mover} moves, and wants the {wish}."
    if node.size > 1:
        return f"{tries} The {counted(node.size, 'node')} from here are too many to draw. They give {worth}."
    return f"{tries} The search looks no deeper, so the evaluation judges the board: {worth}.{_bonus_words(subtree)}"


def _bonus_words(subtree: Subtree) -> str:
    thought = subtree.tree.switches.thought
    if not thought:
        return ""
    first = subtree.path[0]
    return f" That includes {thought.bonuses(subtree.tree.position)[first]:+.1f} for starting at {cell_words(first)}."


def _handing_up(subtree: Subtree, step: int) -> str:
    child = next(child for child in subtree.children if child.end + 1 == step)
    best = subtree.best_child(step)
    assert best
    mover = _name(subtree, subtree.seat)
    to_whom = f"{mover} " if child.node.values else ""
    gives = f"{cell_words(child.path[-1])} gives {to_whom}{_worth(subtree.value_of(child))}"
    if best.path != child.path:
        better = "higher" if subtree.is_max else "lower"
        return f"{gives}, which is no {better} than {mover}'s {cell_words(best.path[-1])}."
    words = f"{gives}, the {'highest' if subtree.is_max else 'lowest'} that {mover} has found here"
    if subtree.tree.switches.has_alpha_beta and subtree.window(step) != subtree.window(step - 1):
        return f"{words}, so {'alpha rises' if subtree.is_max else 'beta falls'} to it."
    return f"{words}."


def _cutting(subtree: Subtree) -> str:
    me = _name(subtree, subtree.tree.position.turn)
    mover = _name(subtree, subtree.seat)
    alpha, beta = map(_worth, subtree.window())
    if subtree.is_max:
        why = f"{me} gets {alpha} here, but can be held to {beta} elsewhere, so is never let in"
    else:
        why = f"{mover} holds {me} to {beta} here, but {me} is sure of {alpha} elsewhere, and gains nothing by coming"
    return f"Alpha has met beta: {why}. {mover}'s {counted(subtree.node.cut, 'other move')} cannot matter: cut off."
