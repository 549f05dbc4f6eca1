"""The one computer player that searches in Capture. Hard, Tricky and the characters are settings of it."""

import random
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.ai.budget import Budget
from game.ai.capture.board import Board, State, board_for
from game.ai.capture.evaluation import CaptureEvaluation, Style, Values
from game.ai.capture.proof import CaptureProver, soundest_moves
from game.ai.capture.search import WIDTHS, CaptureSearch, Node
from game.ai.decision import Basis, Branch, Decision, Iteration
from game.ai.minimax import WIN
from game.ai.rows import Row
from game.ai.strategies.attention import overlooked_rows
from game.ai.values import EXACT, FULL_WEIGHT, LIKELY_WIN
from game.core.lines import first_winning_cells, winning_cells
from game.core.position import Position
from game.core.rules import Cell

DEEPEST = 14  # plies, which bounds the memory that a long search takes
NEARLY_AS_GOOD = 3.0  # points. Such moves are chosen among at random, so that no two games are alike.
FAIR_FIRST_MOVE = 8.0  # points. Later moves are seldom close, so without this a line learnt once would always win.
DEPTHS = {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 2, 7: 3, 8: 4, 9: 5, 10: 6}  # by rank
# By rank: the chance of missing, on a move, what a person can capture or lose.
LAPSES = {1: 0.8, 2: 0.6, 3: 0.4, 4: 0.2}


@dataclass(frozen=True)
class CapturePlayer:
    style: Style = field(default_factory=Style)
    rank: int | None = None  # with none, it looks as far as its budget allows
    people: frozenset[int] = frozenset()  # the only seats of which a low rank may overlook anything
    memory: float = 0.4  # the share of a move's value that is kept from the depth before. With 0 it is plain max^n.
    varies_first_move: bool = True

    def __call__(self, position: Position, budget: Budget, rng: random.Random) -> Decision:
        started, is_spent, board = budget.clock(), budget.stopwatch(), board_for(position.rules)
        state, evaluation = board.state_of(position), CaptureEvaluation(board, self.style)
        overlooked, unwatched = self._overlook(position, state, evaluation, rng)
        if wins := board.moves_in(board.wins(state, state.turn)):
            return Decision(board.cell_of[wins[0]], Basis.WIN)
        search, me, moves = CaptureSearch(evaluation, is_spent), state.turn, soundest_moves(board, state, unwatched)
        luck = {move: rng.uniform(0, NEARLY_AS_GOOD) for move in moves}

        def best_first(nodes: list[Node]) -> list[Node]:
            return sorted(
                nodes, key=lambda node: -node.values[me] - (luck[node.move] if abs(node.values[me]) < WIN / 2 else 0)
            )

        roots = best_first([search.glance(state, move, 1) for move in moves])
        if self.varies_first_move and not state.markers[me] and not any(state.captured):
            roots = [rng.choice([node for node in roots if node.values[me] >= roots[0].values[me] - FAIR_FIRST_MOVE])]
        roots = roots[: WIDTHS[0]]
        found = Decision(board.cell_of[roots[0].move], Basis.GLANCE)
        iterations: list[Iteration] = []
        with suppress(TimeoutError):
            for depth in range(1, min(budget.depth or DEEPEST, DEPTHS[self.rank] if self.rank else DEEPEST) + 1):
                for node in roots:
                    earlier = node.values
                    search.deepen(node, depth - 1, 1)
                    node.values = self._steadied(earlier, node.values)
                roots = best_first(roots)
                iterations.append(Iteration(depth, search.nodes - sum(step.nodes for step in iterations)))
                found = _decision(board, roots, me, depth)
                # The search leaves moves out, so it may miss a quick win, or see one that is not there.
                if depth == 2 and (key := CaptureProver(board, me, is_spent).key_move(state, 2)):
                    found = Decision(
                        board.cell_of[key],
                        Basis.PROOF,
                        (Branch(board.cell_of[key], WIN - len(state.markers) - 1, EXACT),),
                    )
                    break
                if len(roots) == 1 or (abs(roots[0].values[me]) > WIN / 2 and depth > len(state.markers)):
                    break
        seconds = budget.clock() - started
        return replace(found, iterations=tuple(iterations), nodes=search.nodes, seconds=seconds, overlooked=overlooked)

    def _steadied(self, earlier: Values, latest: Values) -> Values:
        """Values swing with who moved last at the horizon, so a mean over the depths judges better than the last."""
        if any(abs(value) > WIN / 2 for value in (*earlier, *latest)):
            return latest
        return tuple(new + self.memory * (old - new) for old, new in zip(earlier, latest, strict=True))

    def _overlook(
        self, position: Position, state: State, evaluation: CaptureEvaluation, rng: random.Random
    ) -> tuple[tuple[Row, ...], set[int]]:
        """Hides from `evaluation` what is missed on this move. Returns such lines, and the seats not watched."""
        people, board = self.people - {state.turn}, evaluation.board
        if self.rank not in LAPSES or not people:
            return (), set()
        rows = overlooked_rows(position, people, self.rank, rng)
        for row in rows:
            for cell in row.markers:
                bit = board.bit[cell, row.direction]
                evaluation.unseen_gaps[row.seat] |= bit << 1 | bit >> 1
        for person in sorted(people):
            if rng.random() < LAPSES[self.rank]:
                evaluation.unseen_pairs[person] = board.everywhere
            if rng.random() < LAPSES[self.rank]:
                evaluation.unseen_pairs[state.turn] |= state.markers[person]
        seen = evaluation.scores(state)[1]
        return rows, {
            seat for seat in people if not seen[seat] and (board.wins(state, seat) or evaluation.unseen_pairs[seat])
        }


def planless(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    """Medium: a win, or else a block or any other move that hands nobody the game."""
    if wins := winning_cells(position, position.turn):
        return Decision(rng.choice(wins), Basis.WIN)
    board = board_for(position.rules)
    sound = [board.cell_of[move] for move in soundest_moves(board, board.state_of(position))]
    blocks = [cell for cell in first_winning_cells(position) if cell in sound]
    return Decision(rng.choice(blocks or sound), Basis.BLOCK if blocks else Basis.CHANCE)


def _decision(board: Board, roots: list[Node], me: int, depth: int) -> Decision:
    def tenths(value: float) -> int:
        """Since moves are left out, a win is only likely."""
        if abs(value) < WIN / 2:
            return round(value * FULL_WEIGHT)
        return round(LIKELY_WIN - (WIN - abs(value))) * (1 if value > 0 else -1)

    def branch(node: Node, plies: int) -> Branch:
        replies = tuple(branch(child, plies - 1) for child in node.children or ()) if plies else ()
        return Branch(board.cell_of[node.move], tenths(node.values[me]), EXACT, replies)

    line = [roots[0]]
    while line[-1].children:
        line.append(line[-1].children[0])
    cells = tuple(board.cell_of[node.move] for node in line)
    return Decision(cells[0], Basis.SEARCH, tuple(branch(node, min(2, depth - 1)) for node in roots), cells, depth)


def moves_at_a_glance(position: Position) -> list[Cell]:
    """Every legal move, the best-looking first."""
    board = board_for(position.rules)
    state, search = board.state_of(position), CaptureSearch(CaptureEvaluation(board, Style()), lambda _nodes: False)
    return sorted(
        position.legal_moves(), key=lambda cell: -search.glance(state, board.move_at[cell], 1).values[state.turn]
    )
