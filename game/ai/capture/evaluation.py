"""How good a position of Capture looks for each player. Designed by hand: docs/opponents.md justifies each number."""

from collections.abc import Sequence

from game.ai.capture.board import Bitboard, BitState, flanking

Values = tuple[float, ...]  # by seat

WINDOW_WORTH = (0, 120, 32, 8, 2, 0)  # of a live window, by the markers that it lacks. Only one to four count.
PAIR_WORTH = (260, 200, 160, 130)  # of the last pair before the winning one, of the one before that, and so on
OFFER_SHARE = (0.7, 0.3, 0.15)  # of a pair on offer, by how many players move first
MOST_PAIRS_A_MOVE = 8  # one in each direction


def usual_caution(players: int) -> float:
    """What an opponent's score counts against one's own. Together they count as much as it does."""
    return 1 / (players - 1)


class CaptureEvaluation:
    def __init__(self, board: Bitboard, worth: Sequence[float], caution: float, pairs: float = 1) -> None:
        """A character or the lab may change the numbers. `pairs` is a factor for the worth of pairs."""
        rules = board.rules
        self.board = board
        self.caution = caution
        self._window_worth = worth[1:5]
        # By the pairs taken so far. The winning pair ends the search, so it needs no worth of its own.
        still_needed = [max(2, rules.captures - taken) for taken in range(rules.captures + MOST_PAIRS_A_MOVE)]
        self.next_pair = [pairs * PAIR_WORTH[min(needed - 2, len(PAIR_WORTH) - 1)] for needed in still_needed]
        self.pairs_worth = [sum(self.next_pair[:taken]) for taken in range(len(still_needed))]

    def scores(self, state: BitState) -> tuple[list[float], list[int]]:
        """Each seat's score, and the bits on which it would win at once."""
        board = self.board
        markers, captured, _ = state
        first, second, third, fourth = self._window_worth
        taken = sum(markers)
        empty = board.everywhere ^ taken
        scores = []
        wins = []
        for seat, own in enumerate(markers):
            one, two, three, four = board.windows(state, seat, empty)
            offers = flanking(own, taken ^ own) & empty
            score = second * two.bit_count() + third * three.bit_count() + fourth * four.bit_count()
            score += self.pairs_worth[captured[seat]]
            if one or offers:
                score += first * one.bit_count() + self.offer_worth(state, seat) * offers.bit_count()
                wins.append(board.winning(state, seat, one, offers, empty))
            else:
                wins.append(0)
            scores.append(score)
        return scores, wins

    def values(self, scores: list[float]) -> Values:
        total = sum(scores)
        return tuple([score - self.caution * (total - score) for score in scores])

    def offer_worth(self, state: BitState, seat: int) -> float:
        return OFFER_SHARE[(seat - state.turn) % len(state.markers)] * self.next_pair[state.captured[seat]]
