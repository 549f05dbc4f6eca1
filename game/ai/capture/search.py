"""How a computer moves in Capture: iterative-deepening max^n. Read `choose_move`, and then `CaptureSearch.deepen`.

The tree is kept from one depth to the next, so no position is evaluated twice.
"""

import random
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from game.ai.capture.board import Bitboard, BitState, board_for, flanking
from game.ai.capture.evaluation import WINDOW_WORTH, CaptureEvaluation, Values, usual_caution
from game.ai.capture.motives import moves_about_pairs, plain_moves
from game.ai.capture.proofs import CaptureProver
from game.ai.decision import EXACT, FULL_WEIGHT, PROVEN_WIN, Basis, Branch, Budget, Decision, Iteration, luck
from game.ai.levels import Level, Style
from game.ai.minimax import WIN
from game.core.position import Position, owners_of
from game.core.rules import Cell

WIDTHS = (10, 4, 3, 3, 2)  # the moves followed at each ply; the last holds from there on
FORCED_PLIES = 4  # past the horizon, while somebody threatens to win
FORCED_WIDTH = 2  # the moves followed at each of those plies
DEEPEST = 14  # plies, which bounds the memory that a long search takes
MEMORY = 0.4  # the share of a move's value that is kept from the depth before
CAPTURES_LEAD = 4  # times the noise: about the luck of the luckiest other move, which would otherwise win
FAIR_FIRST_MOVE = 8.0  # points. Later moves are seldom close, so without this a line learnt once would always win.


@dataclass(slots=True)
class CaptureNode:
    move: int
    state: BitState
    values: Values  # at a glance, and then as backed up
    wins: list[int]  # by seat
    children: "list[CaptureNode] | None" = None  # the best for the mover first


def choose_move(level: Level, position: Position, safe: Sequence[Cell], budget: Budget, rng: random.Random) -> Decision:
    """Chooses among the `safe` moves, for a mover who cannot win at once."""
    started = budget.clock()
    me = position.turn
    board = board_for(position.rules)
    state = board.state_of(position)
    skill = level.skill(position.rules)
    forced_plies = min(FORCED_PLIES, skill.depth - 1)
    search = CaptureSearch(evaluation_for(board, level.style), budget.stopwatch(), forced_plies)

    # 1. Glance at the moves. Their luck decides the more, the lower the rank is.
    cells, lucky = _with_a_motive(position, safe) if level.rank else (safe, safe)
    nodes = [search.glance(state, board.move_at[cell], 1) for cell in cells]
    noise = 0 if level.is_analysing else skill.noise
    lucks = {node.move: _luck_of(node, state, noise, rng) for node in nodes if board.cell_of[node.move] in lucky}

    def value_with_luck(node: CaptureNode) -> float:
        if _is_decided(node.values):
            return node.values[me]
        return node.values[me] + lucks.get(node.move, 0)

    def best_first(nodes: list[CaptureNode]) -> list[CaptureNode]:
        return sorted(nodes, key=value_with_luck, reverse=True)

    roots = best_first(nodes)
    is_first_move = not state.markers[me] and not any(state.captured)
    if is_first_move and not level.is_analysing:
        best = max(node.values[me] for node in roots)
        roots = [rng.choice([node for node in roots if node.values[me] >= best - FAIR_FIRST_MOVE])]
    roots = roots[: WIDTHS[0]]

    # 2. Search the best of them, one ply deeper each time.
    found = Decision(board.cell_of[roots[0].move], Basis.GLANCE)
    iterations: list[Iteration] = []
    with suppress(TimeoutError):
        for depth in range(1, min(budget.depth or DEEPEST, skill.depth, DEEPEST) + 1):
            for node in roots:
                earlier = node.values
                search.deepen(node, depth - 1, 1)
                if not level.is_analysing:
                    node.values = _steadied(earlier, node.values)
            roots = best_first(roots)
            iterations.append(Iteration(depth, search.nodes - sum(done.nodes for done in iterations)))
            found = _decision(board, roots, me, depth)
            budget.report_depth(depth)
            # 3. The search leaves moves out, so it may miss a quick win, or see one that is not there.
            if depth == 2 and (win := _win_in_two(board, state, search.is_spent)):
                found = win
                break
            if len(roots) == 1 or (_is_decided(roots[0].values) and depth > len(state.markers)):
                break
    return replace(found, iterations=tuple(iterations), nodes=search.nodes, seconds=budget.clock() - started)


def _win_in_two(board: Bitboard, state: BitState, is_spent: Callable[[int], bool]) -> Decision | None:
    proof = CaptureProver(board, state.turn, is_spent).fastest_win(state, most_moves=2)
    if not proof or not proof.key:
        return None
    plies = len(state.markers) + 1
    return Decision(proof.key, Basis.PROOF, (Branch(proof.key, PROVEN_WIN - plies, EXACT),), depth=plies)


def evaluation_for(board: Bitboard, style: Style) -> CaptureEvaluation:
    worth = [style.lines * points for points in WINDOW_WORTH]
    caution = usual_caution(board.rules.players)
    return CaptureEvaluation(board, worth, style.wariness * caution, style.pairs)


def _with_a_motive(position: Position, safe: Sequence[Cell]) -> tuple[Sequence[Cell], Collection[Cell]]:
    """The moves that a rank considers, and those of them that get luck. So even a weak move looks like a move."""
    if position.turn not in owners_of(position):
        return safe, ()
    plain = plain_moves(position)
    with_a_motive = plain | moves_about_pairs(position)
    return [cell for cell in safe if cell in with_a_motive] or safe, plain


def _luck_of(node: CaptureNode, before: BitState, noise: float, rng: random.Random) -> float:
    lead = 0 if node.state.captured == before.captured else CAPTURES_LEAD * noise
    return luck(noise, rng) + lead


def _is_decided(values: Values) -> bool:
    return abs(values[0]) > WIN / 2


def _steadied(earlier: Values, latest: Values) -> Values:
    """Values swing with who moved last at the horizon, so a mean over the depths judges better than the last."""
    if _is_decided(earlier) or _is_decided(latest):
        return latest
    return tuple(new + MEMORY * (old - new) for old, new in zip(earlier, latest, strict=True))


def _decision(board: Bitboard, roots: list[CaptureNode], me: int, depth: int) -> Decision:
    def branch(node: CaptureNode) -> Branch:
        """Since moves are left out, a win is only likely."""
        scale = 1 if _is_decided(node.values) else FULL_WEIGHT
        return Branch(board.cell_of[node.move], round(scale * node.values[me]), EXACT)

    line = [roots[0]]
    while line[-1].children:
        line.append(line[-1].children[0])
    cells = tuple(board.cell_of[node.move] for node in line)
    return Decision(cells[0], Basis.SEARCH, tuple(map(branch, roots)), cells, depth)


def _won(move: int, state: BitState, winner: int, ply: int) -> CaptureNode:
    """A sooner win is better, and so is a later loss."""
    values = tuple(WIN - ply if seat == winner else ply - WIN for seat in range(len(state.markers)))
    return CaptureNode(move, state, values, wins=[], children=[])


class CaptureSearch:
    def __init__(
        self, evaluation: CaptureEvaluation, is_spent: Callable[[int], bool], forced_plies: int = FORCED_PLIES
    ) -> None:
        self._forced_plies = forced_plies
        self._evaluation = evaluation
        self._board = evaluation.board
        self.is_spent = is_spent
        self.nodes = 0

    def glance(self, state: BitState, move: int, ply: int) -> CaptureNode:
        """The position after a move that does not win. A mover who can win is not searched any further."""
        self.nodes += 1
        after = self._board.play(state, move)
        scores, wins = self._evaluation.scores(after)
        if wins[after.turn]:
            return _won(move, after, after.turn, ply + 1)
        return CaptureNode(move, after, self._evaluation.values(scores), wins)

    def deepen(self, node: CaptureNode, depth: int, ply: int) -> None:
        """Backs up what `node` is worth to everybody, `depth` plies on. Raises TimeoutError if the budget is spent."""
        if depth <= 0 and (depth <= -self._forced_plies or not any(node.wins)):
            return
        turn = node.state.turn
        if node.children is None:
            if self.is_spent(self.nodes):
                raise TimeoutError
            glances = (self.glance(node.state, move, ply + 1) for move in self._candidates(node))
            width = WIDTHS[min(ply, len(WIDTHS) - 1)]
            node.children = sorted(glances, key=lambda child: -child.values[turn])[:width]
            if not node.children:
                node.values = (0,) * len(node.values)  # the grid is full
        followed = node.children if depth > 0 else node.children[:FORCED_WIDTH]
        if followed:
            for child in followed:
                self.deepen(child, depth - 1, ply + 1)
            followed.sort(key=lambda child: -child.values[turn])
            node.children[: len(followed)] = followed
            node.values = followed[0].values

    def _candidates(self, node: CaptureNode) -> list[int]:
        """The cells on which something happens: a capture is made, threatened or prevented, or a line grows."""
        board = self._board
        state = node.state
        empty = board.empty(state)
        own = state.markers[state.turn]
        following = (state.turn + 1) % len(node.wins)
        cells = board.offers(state, state.turn) | node.wins[following]
        if node.wins[following]:  # only taking that cell, or a marker that it needs, can help
            return board.moves_in(cells)
        taken = sum(state.markers)
        cells |= flanking(empty, taken ^ own) & empty
        for seat, markers in enumerate(state.markers):
            one, two, three, _ = board.windows(state, seat, empty)
            cells |= board.gaps(one | two, empty) | flanking(markers, taken ^ markers) & empty
            if seat == state.turn:
                cells |= board.gaps(three, empty) & (own << 1 | own >> 1 | own << 2 | own >> 2)
        near_own = (own << 2 | own >> 2) & empty
        return board.moves_in(cells or near_own or empty)
