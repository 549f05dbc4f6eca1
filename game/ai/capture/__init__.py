"""The engine for games with captures. The door, ../__init__.py, says what each of these functions promises."""

import random
from functools import lru_cache

from game.ai.capture import search
from game.ai.capture.board import board_for
from game.ai.capture.evaluation import WINDOW_WORTH, CaptureEvaluation
from game.ai.capture.evaluation import usual_caution as usual_caution
from game.ai.capture.proofs import CaptureProver, harm_of
from game.ai.decision import FULL_WEIGHT, Basis, Branch, Budget, Decision, immediate_wins
from game.ai.findings import Breakdown, Harm, Proof, Tactic, Tactics, Term, Win, least_harmful, window_terms
from game.ai.levels import Level
from game.core.lines import captures_on_offer, winning_cells
from game.core.player import Weights
from game.core.position import Position
from game.core.rules import Cell, Rules, checked_seat

SEARCH_NAME = "Max-n"
HAS_COMPILED_SEARCH = False
WEIGHTS = Weights(WINDOW_WORTH)
DOUBLING_LEAD = 250  # points, or nearly two pairs: a player who is so far ahead wins twice as often
LONGEST_QUIET_WIN = 2  # moves; a longer one takes seconds to rule out, unless each of its moves is a threat


def choose_move(level: Level, position: Position, budget: Budget, rng: random.Random) -> Decision:
    if wins := immediate_wins(position):
        return Decision(wins[0].cell, Basis.WIN, wins)
    return search.choose_move(level, position, least_harmful(position, harms(position)), budget, rng)


def verdicts(position: Position) -> tuple[Branch, ...]:
    return ()  # a freed cell can be played again, so no board is small enough


def ranked_moves(position: Position) -> list[Cell]:
    board, wins = board_for(position.rules), winning_cells(position, position.turn)
    state, glancer = (
        board.state_of(position),
        search.CaptureSearch(_evaluation(position.rules, WEIGHTS), lambda _: False),
    )
    others = (cell for cell in position.legal_moves() if cell not in wins)
    return wins + sorted(others, key=lambda cell: -glancer.glance(state, board.move_at[cell], 1).values[state.turn])


def harms(position: Position) -> dict[Cell, Harm]:
    board = board_for(position.rules)
    state = board.state_of(position)
    return {cell: harm_of(board, state, board.move_at[cell]) for cell in position.legal_moves()}


def tactics(position: Position) -> Tactics:
    return Tactics(((),) * position.rules.players)  # one capture can stop any number of threats


def prove_win(position: Position, seat: int, most_moves: int, budget: Budget, selfish: bool) -> Proof | None:
    board = board_for(position.rules)
    return CaptureProver(board, seat, budget.stopwatch(), selfish).fastest_win(board.state_of(position), most_moves)


def forced_win(
    position: Position, seat: int, most_moves: int, nodes: int | None, quiet_moves: int | None
) -> Win | None:
    proof = prove_win(position, seat, min(most_moves, LONGEST_QUIET_WIN), Budget(), selfish=True)
    if not proof and quiet_moves is not None:
        board = board_for(position.rules)
        prover = CaptureProver(board, seat, Budget(nodes=nodes).stopwatch(), selfish=True)
        prover.only_threats = True
        proof = prover.fastest_win(board.state_of(position), most_moves)
    if not proof:
        return None
    is_free = proof.moves <= LONGEST_QUIET_WIN and not prove_win(position, seat, proof.moves, Budget(), selfish=False)
    tactic = Tactic.FREE_MOVE if is_free else Tactic.LAST_MOVE if proof.moves == 1 else Tactic.CAPTURE
    return Win(seat, proof.moves, tactic, proof.key)


def evaluate(position: Position, me: int, weights: Weights) -> float:
    evaluation = _evaluation(position.rules, weights)
    scores = evaluation.scores(evaluation.board.state_of(position))[0]
    return round(evaluation.values(scores)[checked_seat(position.rules, me)], 6)


def prospects(position: Position) -> list[float]:
    evaluation = _evaluation(position.rules, WEIGHTS)
    scores = evaluation.scores(evaluation.board.state_of(position))[0]
    return [*(2 ** ((score - max(scores)) / DOUBLING_LEAD) for score in scores), 0]


def breakdown(position: Position, me: int, weights: Weights) -> Breakdown:
    evaluation, seats = _evaluation(position.rules, weights), range(position.rules.players)
    state, terms = evaluation.board.state_of(position), window_terms(position, (0, *weights.worth[1:5], 0))
    for seat, pairs in enumerate(position.captured):
        if pairs:
            terms.append(Term(seat, "pair", pairs, evaluation.pairs_worth[pairs] / pairs))
        if count := evaluation.board.offers(state, seat).bit_count():
            offers = captures_on_offer(position, seat)
            lines = tuple((cell, *pair.cells, pair.flank) for cell in offers for pair in offers[cell])
            terms.append(Term(seat, "offer", count, round(evaluation.offer_worth(state, seat), 6), lines))
    terms.sort(key=lambda term: term.seat)
    return Breakdown(terms, [1.0 if seat == me else -evaluation.caution for seat in seats])


def looks(position: Position, me: int, weights: Weights) -> dict[Cell, float]:
    evaluation = _evaluation(position.rules, weights)
    board, state = evaluation.board, evaluation.board.state_of(position)
    after = {cell: board.play(state, board.move_at[cell]) for cell in position.legal_moves()}
    return {cell: evaluation.values(evaluation.scores(after[cell])[0])[me] for cell in after}


@lru_cache(maxsize=4)
def _evaluation(rules: Rules, weights: Weights) -> CaptureEvaluation:
    caution = usual_caution(rules.players) if weights.share is None else weights.share / FULL_WEIGHT
    return CaptureEvaluation(board_for(rules), weights.worth, caution)
