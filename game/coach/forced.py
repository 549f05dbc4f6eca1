"""Who wins by force, and how. The review, the story of a game and the hints all ask here, so that they agree.

A win is *forced* if it comes against every defence of opponents who take a win, and who stop the next player's win
where they can. The search for one is brief. It finds every win in two moves, and on a nearly full board every win.
"""

from collections.abc import Iterator
from functools import lru_cache

from game.ai import Budget, Tactic, Win, forced_win, prove_win, ranked_moves, safe_moves, sure_winner
from game.core.position import Position, most_moves_left, turn_order
from game.core.rules import Cell

SURE_MOVES = 2  # of the winner's own. Every win that is so short is found.
LONGEST_WIN = 5  # In a duel, a win by threats alone may be longer.
NODES = 1000  # to find a win
LINE_NODES = 30_000  # to follow one that is known to be there
SOLVED_MOVES = 9  # with no more left in the game, every move is tried
POSITIONS_KEPT = 4096
MOVES_KEPT = 512  # more than the longest game has, so that its review finds each move already judged


def is_solved(position: Position) -> bool:
    """Whether no forced win here can be overlooked."""
    return most_moves_left(position) <= SOLVED_MOVES


@lru_cache(maxsize=POSITIONS_KEPT)
def decisive_win(position: Position) -> Win | None:
    """Returns anybody's forced win. No two players can both have one."""
    if position.is_over:
        return None
    wins = (win_of(position, seat, LONGEST_WIN, NODES) for seat in turn_order(position))
    return next(filter(None, wins), None)


def win_of(position: Position, seat: int, most_moves: int, nodes: int) -> Win | None:
    if win := forced_win(position, seat, most_moves, nodes, quiet_moves=0):
        return win
    moves = LONGEST_WIN if is_solved(position) else SURE_MOVES
    proof = prove_win(position, seat, moves, Budget(), selfish=True)
    return proof and Win(seat, proof.moves, Tactic.QUIET, proof.key)


def winner_by_force(position: Position) -> int | None:
    """Returns the seat that has a forced win, or that has won already."""
    if (winner := sure_winner(position)) is not None:  # far quicker, and most losing moves end here
        return winner
    win = decisive_win(position)
    return win.seat if win else None


def holds(position: Position, cell: Cell) -> bool:
    """Whether no forced win of an opponent is found after that move."""
    return winner_by_force(position.play(cell)) in (None, position.turn)


def holding_moves(position: Position) -> Iterator[Cell]:
    """Yields the moves that hold, the most natural first."""
    if winner_by_force(position) in (None, position.turn):
        yield from (cell for cell in ranked_moves(position) if holds(position, cell))


@lru_cache(maxsize=MOVES_KEPT)
def winning_line(position: Position) -> tuple[Cell, ...]:
    """Plays a forced win to its end, against the most natural defence. It is empty if there is none."""
    made = len(position.moves)
    win = decisive_win(position)
    while win and not position.is_over:
        if position.turn == win.seat:
            win = win_of(position, win.seat, win.moves, LINE_NODES)
            if not (win and win.key):
                return ()
            position = position.play(win.key)
        else:
            safe = safe_moves(position)
            position = position.play(next(cell for cell in ranked_moves(position) if cell in safe))
    return position.moves[made:]
