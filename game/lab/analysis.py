"""The lab's search as a decision: to one depth, or deeper and deeper while there is time."""

from dataclasses import replace
from math import inf

from game.ai import Basis, Branch, Budget, Decision, Iteration, Switches, Watch, in_tenths
from game.ai.minimax import Evaluation, ValuedMove, deepen
from game.core.position import Position, most_moves_left
from game.lab.steps import Subtree
from game.lab.tree import Tree, grow

MOST_KEPT = 1000  # nodes, which is as many as anybody will read


def search(position: Position, switches: Switches, own: Evaluation | None, budget: Budget) -> tuple[Subtree, Decision]:
    """Raises TimeoutError if the budget runs out before any depth is finished."""
    started = budget.clock()
    trees: list[Tree] = []

    def to_depth(position: Position, depth: int) -> ValuedMove:
        left = replace(budget, seconds=budget.seconds - (budget.clock() - started))
        tree = grow(position, replace(switches, depth=depth), left, Watch(budget.cancelled), own, MOST_KEPT)
        if tree.root is None:
            raise TimeoutError
        trees.append(tree)
        budget.report_depth(depth)
        return tree.root.value, tree.best_move

    if budget.depth:
        to_depth(position, budget.depth)
    else:
        list(deepen(to_depth, position))
    if not trees:
        raise TimeoutError
    deepest = trees[-1]
    assert deepest.root
    root = Subtree(deepest, deepest.root)
    iterations = tuple(Iteration(tree.switches.depth, tree.nodes, tree.cut) for tree in trees)
    nodes = sum(tree.nodes for tree in trees)
    return root, replace(_decision(root), iterations=iterations, nodes=nodes, seconds=budget.clock() - started)


def branch_of(subtree: Subtree) -> Branch:
    """A node's move and value, as the other searches count it. The root is given its best move."""
    position = subtree.tree.position
    switches = subtree.tree.switches
    is_proof = _tries_all(subtree.tree) and not (switches.maxn and position.rules.players == 3)
    cell = subtree.node.move or subtree.best_line()[0]
    return Branch(cell, in_tenths(subtree.node.value, switches.depth, is_proof), subtree.node.bound)


def is_solved(tree: Tree) -> bool:
    position = tree.position
    return _tries_all(tree) and position.rules.players == 2 and tree.switches.depth >= most_moves_left(position)


def _tries_all(tree: Tree) -> bool:
    return (tree.switches.width or inf) >= most_moves_left(tree.position)


def _decision(root: Subtree) -> Decision:
    line = root.best_line()
    best_first = sorted(root.children, key=root.value_of, reverse=True)
    candidates = tuple(map(branch_of, best_first))
    return Decision(line[0], Basis.SEARCH, candidates, line, root.tree.switches.depth, solved=is_solved(root.tree))
