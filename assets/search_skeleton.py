"""My minimax. Fill in the five steps, and see the checks turn green after each:

    python main.py score THIS_FILE --only-checks

position.turn            the seat to move: 0, 1 or 2. After my move come two moves of opponents.
position.legal_moves()   the empty cells, as (row, col), counted from 0
position.play(move)      the position after that move. It changes nothing, so no move needs taking back.
position.winner          the seat that has won, or None
position.is_over         whether somebody has won or the board is full
"""

import math
import time
from functools import cache

WIN = 1_000_000  # more than any evaluation

# Step 3: look further. Each group of checks says how far. Try 4, and after step 4 try 6.
DEPTH = 2


def value(position, depth, me, deadline, alpha=-math.inf, beta=math.inf):
    """What the position is worth to the seat `me`, looking `depth` more moves ahead."""
    if time.process_time() > deadline:
        raise TimeoutError

    # Step 1: stop where the game is over, or where `depth` is 0.
    # My win is worth WIN, an opponent's -WIN, and a full board 0. Otherwise ask evaluate(position, me).

    # Step 2: find the value of the position after each of moves_to_try(position), with one less of depth.
    # On my turn return the highest, and on an opponent's the lowest.

    # Step 4: prune. `alpha` is what I can get already, and `beta` what the others can hold me to.
    # Pass both on, raise `alpha` on my turn, lower `beta` on theirs, and try no more moves once they meet.

    return 0


def moves_to_try(position):
    """The moves that the seat to move might make."""
    # Step 5: nobody lets the next player win at once, if they can help it. Return only the moves that win, or else
    # those that leave the next player no winning move. If there are none, return them all.
    return position.legal_moves()


def best_move(position, depth, deadline):
    """The move with the highest value. The depth counts this move too."""
    me = position.turn
    best = None
    alpha = -math.inf
    for move in position.legal_moves():
        found = value(position.play(move), depth - 1, me, deadline, alpha)
        if best is None or found > alpha:
            best = move
            alpha = found
    return best


def choose_move(position, seconds):
    """Looks one move further each time, until DEPTH is reached or the time is up."""
    deadline = time.process_time() + seconds
    move = best_move(position, 1, math.inf)
    for depth in range(2, DEPTH + 1):
        try:
            move = best_move(position, depth, deadline)
        except TimeoutError:
            break
    return move


# The evaluation. `score` measures it apart from the search. In it, position[row, col] is the seat on a cell, or None.
