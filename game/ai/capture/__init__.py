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


def solved_moves(position: Position) -> tuple[Branch, ...]:
    return ()  # a freed cell can be played again, so no board is small enough


def ranked_moves(position: Position) -> list[Cell]:
    board = board_for(position.rules)
    state = board.state_of(position)
    glancer = search.CaptureSearch(_evaluation(position.rules, WEIGHTS), is_spent=lambda _nodes: False)

    def value_of(cell: Cell) -> float:
        return glancer.glance(state, board.move_at[cell], ply=1).values[state.turn]

    wins = winning_cells(position, position.turn)
    others = [cell for cell in position.legal_moves() if cell not in wins]
    return wins + sorted(others, key=value_of, reverse=True)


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
    if is_free:
        tactic = Tactic.FREE_MOVE
    elif proof.moves == 1:
        tactic = Tactic.LAST_MOVE
    else:
        tactic = Tactic.CAPTURE
    return Win(seat, proof.moves, tactic, proof.key)


def evaluate(position: Position, me: int, weights: Weights) -> float:
    evaluation = _evaluation(position.rules, weights)
    scores, _ = evaluation.scores(evaluation.board.state_of(position))
    return round(evaluation.values(scores)[checked_seat(position.rules, me)], 6)


def prospects(position: Position) -> list[float]:
    evaluation = _evaluation(position.rules, WEIGHTS)
    scores, _ = evaluation.scores(evaluation.board.state_of(position))
    wins = [2 ** ((score - max(scores)) / DOUBLING_LEAD) for score in scores]
    return [*wins, 0]  # a draw hardly ever happens


def breakdown(position: Position, me: int, weights: Weights) -> Breakdown:
    evaluation = _evaluation(position.rules, weights)
    state = evaluation.board.state_of(position)
    terms = window_terms(position, (0, *weights.worth[1:5], 0))
    for seat, pairs in enumerate(position.captured):
        if pairs:
            terms.append(Term(seat, "pair", pairs, evaluation.pairs_worth[pairs] / pairs))
        if count := evaluation.board.offers(state, seat).bit_count():
            offers = captures_on_offer(position, seat)
            lines = tuple((cell, *pair.cells, pair.flank) for cell in offers for pair in offers[cell])
            terms.append(Term(seat, "offer", count, round(evaluation.offer_worth(state, seat), 6), lines))
    terms.sort(key=lambda term: term.seat)
    by_seat = [1.0 if seat == me else -evaluation.caution for seat in range(position.rules.players)]
    return Breakdown(terms, by_seat)


def looks(position: Position, me: int, weights: Weights) -> dict[Cell, float]:
    evaluation = _evaluation(position.rules, weights)
    board = evaluation.board
    state = board.state_of(position)

    def value_of(cell: Cell) -> float:
        scores, _ = evaluation.scores(board.play(state, board.move_at[cell]))
        return evaluation.values(scores)[me]

    return {cell: value_of(cell) for cell in position.legal_moves()}


@lru_cache(maxsize=4)
def _evaluation(rules: Rules, weights: Weights) -> CaptureEvaluation:
    caution = usual_caution(rules.players) if weights.share is None else weights.share / FULL_WEIGHT
    return CaptureEvaluation(board_for(rules), weights.worth, caution)
