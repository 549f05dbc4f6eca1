"""The search's values and decisions in plain words. Only a proof is called proven, and a bound is a bound."""

import math
from collections.abc import Sequence

from game.ai import (
    AT_LEAST,
    AT_MOST,
    DRAW,
    DRAW_OF_THREE,
    EXACT,
    FULL_WEIGHT,
    PROVEN_WIN,
    Basis,
    Branch,
    Decision,
    is_decisive,
    is_proven,
)
from game.core.modes import cell_name, marker
from game.core.position import Position, seat_after
from game.core.rules import Cell, Rules, capture_hint, goal_words
from game.core.series import Series

BOUND_WORDS = {EXACT: "", AT_LEAST: "at least ", AT_MOST: "at most "}
ROW_NAMES = {1: "line", 2: "pair", 3: "three", 4: "four", 5: "five"}  # by their markers
BASIS_WORDS = {
    Basis.CHANCE: "It was picked at random.",
    Basis.WIN: "It wins at once.",
    Basis.BLOCK: "It blocks a winning cell.",
    Basis.ONLY_MOVE: "No other move was worth a search.",
    Basis.PRESSURE: "No win was in sight, and somebody may miss the block.",
    Basis.DEFENCE: "The move that looked best would have lost.",
    Basis.GLANCE: "It looked best at a glance, with no search.",
    Basis.PROOF: "It starts a win against every defence.",
    Basis.SEARCH: "It had the best value in the search.",
    Basis.FILE: "The bot's own file chose it.",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def threat_words(count: int) -> str:
    return {1: "a threat", 2: "two threats", 3: "three threats"}.get(count) or counted(count, "threat")


def open_three_words(rules: Rules) -> str:
    """Where four in a row win, it is an open pair."""
    return f"open {ROW_NAMES[rules.line - 2]}"


def goal_sentence(rules: Rules) -> str:
    if rules.captures:
        return f"Get {goal_words(rules)}. {capture_hint(rules)}"
    return f"Get {goal_words(rules)}: across, down or diagonally."


def points(tenths: float) -> str:
    return f"{tenths / FULL_WEIGHT:+.1f}"


def moves_to_end(value: int, players: int) -> int:
    """Counts the moves that the winner makes, for a proven value."""
    plies = PROVEN_WIN - abs(value)
    if value < 0:
        plies -= 1  # The first ply is the loser's.
    return math.ceil(plies / players)


def _proven_value_words(value: int, bound: int, players: int) -> str:
    is_win = value > 0
    outcome = f"{'win' if is_win else 'loss'} in {moves_to_end(value, players)}"
    if bound == (AT_MOST if is_win else AT_LEAST):  # The true value may be far milder.
        return BOUND_WORDS[bound] + outcome
    if not is_win and players == 3:  # The opponents may well get in each other's way.
        return f"risks {outcome}"
    return f"proven {outcome}" if bound == EXACT else f"proven {outcome} or less"


def value_words(branch: Branch, players: int, solved: bool = False) -> str:
    value = branch.value
    bound = branch.bound
    if is_proven(value):
        return _proven_value_words(value, bound, players)
    if value == DRAW_OF_THREE:
        return BOUND_WORDS[bound] + "draw"
    if is_decisive(value) and value > 0 and players == 3:  # opponents in that tree block only winning cells
        return BOUND_WORDS[bound] + "win if unanswered"
    if is_decisive(value):
        return f"{BOUND_WORDS[bound]}likely {'win' if value > 0 else 'loss'}"
    if solved and value == DRAW:
        return f"{BOUND_WORDS[bound] or 'proven '}draw"
    return BOUND_WORDS[bound] + points(value)


def line_words(position: Position, line: Sequence[Cell | None]) -> str:
    """Words a line of play for the terminal, as in "A 5 5, B elsewhere"."""
    moves = []
    for ply, cell in enumerate(line):
        letter = marker(position.rules, seat_after(position, ply))
        moves.append(f"{letter} {cell_name(cell) if cell else 'elsewhere'}")
    return ", ".join(moves)


def effort_words(decision: Decision) -> str:
    """Forced play is followed past the depth, which is how a shallow search can see an end."""
    ends = [PROVEN_WIN - abs(branch.value) for branch in decision.candidates if is_proven(branch.value)]
    reach = max([*ends, *(step.depth for step in decision.iterations)], default=0)
    depth = f"Depth {decision.depth}"
    if reach > decision.depth:
        depth += f", threats to {reach}"
    return f"{depth}, {counted(decision.nodes, 'node')}, {decision.seconds:.2f} s"


def how_it_chose(decision: Decision) -> str:
    """Gives a computer's own account of its move, where the board does not tell it."""
    if decision.basis is Basis.SEARCH:
        return f"It searched {counted(decision.depth, 'move')} ahead."
    return "" if decision.basis in (Basis.WIN, Basis.BLOCK) else BASIS_WORDS[decision.basis]


def match_news(series: Series) -> tuple[str, str]:
    """Returns a headline about a match of several games, and a line to go under it."""
    score = " to ".join(map(str, sorted(series.wins, reverse=True)))
    if series.champion is None:
        return f"First to {series.house.first_to}", f"It stands {score}. Everybody moves one seat on."
    return f"The match goes to {series.lineup[series.champion].name}!", f"It ended {score}."


def rematch_words(series: Series) -> str:
    return "Next game" if series.house.first_to and series.champion is None else "Rematch"
