"""How good a position of Capture looks for each player. Designed by hand: docs/capture.md justifies each number."""

from dataclasses import dataclass

from game.ai.capture.board import Board, State, flanking

Values = tuple[float, ...]  # by seat

WINDOW_WORTH = (120, 32, 8, 2)  # of a live window that lacks one marker, two, three and four
PAIR_WORTH = (260, 200, 160, 130)  # of the last pair before the winning one, of the one before that, and so on
OFFER_SHARE = (0.7, 0.3, 0.15)  # of a pair on offer, by how many players move first


@dataclass(frozen=True)
class Style:
    lines: float = 1.0
    pairs: float = 1.0
    caution: float = 0.5  # what each of two opponents' scores counts against one's own


class CaptureEvaluation:
    def __init__(self, board: Board, style: Style) -> None:
        rules = board.rules
        self.board, self._caution = board, style.caution * 2 / (rules.players - 1)
        self.window_worth = [worth * style.lines for worth in WINDOW_WORTH]
        # By the pairs taken so far. The winning pair ends the search, so it needs no worth of its own.
        still_needed = (max(2, rules.captures - taken) for taken in range(rules.captures))
        self.next_pair = [style.pairs * PAIR_WORTH[min(needed - 2, len(PAIR_WORTH) - 1)] for needed in still_needed]
        self.pairs_worth = [sum(self.next_pair[:taken]) for taken in range(rules.captures)]
        # What a low rank fails to notice, by seat: as bits that seem taken, and as markers that seem safe from it.
        self.unseen_gaps = [0] * rules.players
        self.unseen_pairs = [0] * rules.players

    def scores(self, state: State) -> tuple[list[float], list[int]]:
        """Each seat's score, and the bits on which it would win at once."""
        board, (markers, captured, turn) = self.board, state
        taken, (first, second, third, fourth) = sum(markers), self.window_worth
        empty, scores, wins = board.everywhere ^ taken, [], []
        for seat, own in enumerate(markers):
            open_to_it = empty & ~self.unseen_gaps[seat]
            one, two, three, four = board.windows(own, open_to_it)
            offers = flanking(own, (taken ^ own) & ~self.unseen_pairs[seat]) & empty
            score = second * two.bit_count() + third * three.bit_count() + fourth * four.bit_count()
            score += self.pairs_worth[captured[seat]]
            if one or offers:
                share = OFFER_SHARE[(seat - turn) % len(markers)]
                score += first * one.bit_count() + share * self.next_pair[captured[seat]] * offers.bit_count()
                wins.append(board.winning(state, seat, one, offers, open_to_it))
            else:
                wins.append(0)
            scores.append(score)
        return scores, wins

    def values(self, scores: list[float]) -> Values:
        total = sum(scores)
        return tuple([score - self._caution * (total - score) for score in scores])

    def parts(self, state: State, seat: int) -> tuple[float, float, float]:
        """What its lines, its pairs and its captures on offer add to its score."""
        windows = self.board.windows(state.markers[seat], self.board.empty(state))
        lines = sum(worth * bits.bit_count() for worth, bits in zip(self.window_worth, windows, strict=True))
        pairs = self.pairs_worth[state.captured[seat]]
        return lines, pairs, self.scores(state)[0][seat] - lines - pairs
