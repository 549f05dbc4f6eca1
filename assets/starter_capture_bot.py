"""My bot for Capture. Minimax calls `evaluate` on the positions that it looks ahead to, and picks the best move.

position[row, col]   the seat on that cell (0, 1 or 2), or None. Rows and columns count from 0.
position.rules       .rows, .cols, .line (how many in a row win) and .players
position.turn        the seat to move
position.captured    the pairs that each seat has taken. Whoever takes position.rules.captures of them wins.

A move captures two markers of other players that lie side by side between it and another marker of the mover's.

To search for yourself, define choose_move(position, seconds) instead, and return (row, col).
It can use position.legal_moves(), position.play(move), position.winner and position.is_over.
"""

from functools import cache

OPPONENTS = 0.3  # how much their lines and pairs worry me. Try 0, and try 1.
PAIR = 20  # what a captured pair is worth. Is the fourth worth no more than the first?


def evaluate(position, me):
    """How good the position looks for the seat `me`. The higher, the better."""
    rules = position.rules
    board = [position[row, col] for row in range(rules.rows) for col in range(rules.cols)]
    value = 0
    for seat, pairs in enumerate(position.captured):  # what about a pair of mine that could be taken next?
        value += PAIR * pairs if seat == me else -OPPONENTS * PAIR * pairs
    for window in windows(rules):
        cells = board[window]
        markers = rules.line - cells.count(None)
        if markers == 0:
            continue
        owner = next(seat for seat in cells if seat is not None)
        if cells.count(owner) == markers:  # otherwise two players are in each other's way
            worth = markers  # is a three really worth no more than three lone markers?
            value += worth if owner == me else -OPPONENTS * worth
    return value


@cache
def windows(rules):
    """Every run of cells in which somebody could win, as a slice of the board."""
    found, reach = [], rules.line - 1
    for row in range(rules.rows):
        for col in range(rules.cols):
            for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
                if row + reach * down < rules.rows and 0 <= col + reach * right < rules.cols:
                    start, step = row * rules.cols + col, down * rules.cols + right
                    found.append(slice(start, start + reach * step + 1, step))
    return found
