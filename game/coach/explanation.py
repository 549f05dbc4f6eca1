"""Why a computer made a move, from the decision that it really took."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.budget import Watch
from game.ai.decision import Basis, Branch, Decision
from game.coach.analysis import Breakdown, breakdown, verdicts
from game.coach.hints import merit
from game.coach.wording import BASIS_WORDS, oversight_words
from game.rules import Position

SELF_EVIDENT = (Basis.WIN, Basis.BLOCK, Basis.PROOF)  # the move's merit says it all


@dataclass(frozen=True)
class Explanation:
    sentence: str
    breakdown: Breakdown  # after the move
    verdicts: tuple[Branch, ...]  # the true value of every empty cell before it, on a board small enough


def explain(position: Position, decision: Decision, people: Sequence[int], _watch: Watch) -> Explanation:
    how = "" if decision.basis in SELF_EVIDENT else f" {BASIS_WORDS[decision.basis]}"
    sentence = f"It {merit(position, decision, 'its')}.{how}"
    if decision.overlooked:
        sentence = f"{oversight_words(position.rules, position.turn, decision.overlooked, people)} {sentence}"
    after = breakdown(position.play(decision.move), position.turn, decision.weights)
    return Explanation(sentence, after, verdicts(position))
