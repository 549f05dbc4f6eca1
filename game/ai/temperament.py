"""Judgements about the neighbours that three-player minimax cannot make by itself."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ai import engine as engines
from game.ai.board import EMPTY, Board, empty_board, place
from game.ai.candidates import OBVIOUS_DEFENCE, appeal
from game.ai.deepening import Thought
from game.ai.engine import Engine
from game.ai.patterns import FOUR, LINE
from game.rules import Position

OBVIOUS, AIMLESS = 75, 35  # a move's appeal, in per cent
LONGEST_MEMORY = 60  # moves; reading more would eat into the thinking time on a large board


def cells_threatening(board: Board, seat: int, least: int, cells: Iterable[int]) -> list[int]:
    base = seat * board.cells
    return [cell for cell in cells if board.threat[base + cell] >= least and board.owner[cell] == EMPTY]


def safest(thought: Thought, moves: list[int]) -> list[int]:
    """The moves after which the opponents cannot make two winning cells in a round.

    I can block only one, and would then depend on a neighbour. If no move is safe, the least
    unsafe ones remain: the opponents do not cooperate, so the game is far from lost.
    """
    board, me = thought.board, thought.search.me
    rivals = [(me + 1) % 3, (me + 2) % 3]
    fours = [cells_threatening(board, seat, FOUR, moves) for seat in rivals]
    relevant = {*fours[0], *fours[1], *cells_threatening(board, me, FOUR, moves)}

    def danger() -> int:
        mine = cells_threatening(board, me, LINE, moves) if board.all_threats[me] >= LINE else []
        if len(mine) > 2:
            return 0

        def most(index: int, cells: list[int]) -> int:
            base = rivals[index] * board.cells
            return max((board.threat[base + cell] // FOUR for cell in cells if board.owner[cell] == EMPTY), default=0)

        free = [most(index, fours[index]) for index in (0, 1)]
        blocking = [most(index, mine) for index in (0, 1)]
        if len(mine) == 2:
            return max(1, sum(blocking))
        if len(mine) == 1:
            return max(1, free[0] + blocking[1], blocking[0] + free[1])
        return max(1, sum(free))

    unchanged = danger()
    dangers = {}
    for cell in moves:
        if cell in relevant:
            thought.place(cell, me)
            dangers[cell] = max(1, danger())
            thought.lift(cell)
    least = min(dangers.get(cell, unchanged) for cell in moves)
    return [cell for cell in moves if dangers.get(cell, unchanged) == least]


class Neighbours(NamedTuple):
    """What the other players' moves have shown so far."""

    predictable: bool  # all have played nothing but obvious moves
    next_is_sound: bool  # the next player has made no aimless move


def read_neighbours(position: Position, engine: Engine | None = None) -> Neighbours:
    """Judges moves by their appeal. The first round does not count: nothing is obvious on an empty board."""
    rules, engine = position.rules, engine or engines.current()
    board = empty_board(rules, engine)
    put, appeal_of = engine.version_of(place), engine.version_of(appeal)
    predictable = sound = True
    for number, (row, col) in enumerate(position.moves[:LONGEST_MEMORY]):
        seat, cell = number % rules.players, row * rules.cols + col
        if number >= rules.players and seat != position.turn:
            all_round = appeal_of(board, cell, seat, OBVIOUS_DEFENCE)
            predictable &= all_round >= OBVIOUS
            if seat == (position.turn + 1) % rules.players and all_round < AIMLESS:
                sound &= appeal_of(board, cell, seat, 0) >= AIMLESS  # a racer's move serves only its own lines
        if not sound:
            break
        put(board, cell, seat)
    return Neighbours(predictable, sound)
