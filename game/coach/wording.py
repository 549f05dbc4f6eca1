"""The search's values and decisions in plain words. Only a proof is called proven, and a bound is a bound."""

from collections.abc import Sequence

from game.ai.decision import Basis, Decision
from game.ai.evaluation import FULL_WEIGHT
from game.ai.state import AT_LEAST, AT_MOST, DRAW, EXACT, WIN, is_decisive, is_proven
from game.ai.trace import Branch
from game.modes import cell_name, marker
from game.rules import Cell, Position

BOUND_WORDS = {EXACT: "", AT_LEAST: "at least ", AT_MOST: "at most "}
BASIS_WORDS = {
    Basis.CHANCE: "It was picked at random.",
    Basis.WIN: "It completes a line.",
    Basis.BLOCK: "It blocks a winning cell.",
    Basis.ONLY_MOVE: "No other move was worth a search.",
    Basis.RACE: "It races instead of blocking.",
    Basis.GLANCE: "It looked best at a glance, with no search.",
    Basis.PROOF: "It starts a win against every defence.",
    Basis.SEARCH: "It had the best value in the search.",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def points(tenths: int) -> str:
    return f"{tenths / FULL_WEIGHT:+.1f}"


def moves_to_end(value: int, players: int) -> int:
    """For a proven value: how many moves the winner makes."""
    plies = WIN - abs(value)
    return -(-(plies if value > 0 else plies - 1) // players)


def value_words(branch: Branch, players: int, solved: bool = False) -> str:
    value, bound = branch.value, branch.bound
    if is_proven(value):
        outcome = f"{'win' if value > 0 else 'loss'} in {moves_to_end(value, players)}"
        if bound == (AT_MOST if value > 0 else AT_LEAST):  # the true value may be far milder
            return BOUND_WORDS[bound] + outcome
        if value < 0 and players == 3:  # the opponents may well get in each other's way
            return f"risks {outcome}"
        return f"proven {outcome}{'' if bound == EXACT else ' or less'}"
    if is_decisive(value):
        return f"{BOUND_WORDS[bound]}likely {'win' if value > 0 else 'loss'}"
    if solved and value == DRAW:
        return f"{BOUND_WORDS[bound] or 'proven '}draw"
    return BOUND_WORDS[bound] + points(value)


def verdict_words(branch: Branch, position: Position) -> tuple[str, int]:
    """For a solved duel: "win", "draw" or "loss", and in how many moves (of the winner, or of the mover in a draw)."""
    if branch.value == DRAW:
        return "draw", (len(position.legal_moves()) + 1) // 2
    return "win" if branch.value > 0 else "loss", moves_to_end(branch.value, 2)


def line_words(position: Position, line: Sequence[Cell | None], between: str = ", ") -> str:
    rules = position.rules
    steps = enumerate(line, position.turn)
    return between.join(
        f"{marker(rules, ply % rules.players)} {cell_name(cell) if cell else 'elsewhere'}" for ply, cell in steps
    )


def effort_words(decision: Decision) -> str:
    return f"Depth {decision.depth}, {counted(decision.nodes, 'node')}, {decision.seconds:.2f} s"
