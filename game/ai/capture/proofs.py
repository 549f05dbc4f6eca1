"""What is certain in Capture: what a move gives away, and who wins against every defence."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from game.ai.capture.board import Bitboard, BitState
from game.ai.findings import Harm, Proof


def stoppers(board: Bitboard, state: BitState, threats: int) -> list[int]:
    """The only moves that could stop winning cells: taking one of them, or capturing a marker that they need."""
    return board.moves_in(threats | board.offers(state, state.turn))


def harm_of(board: Bitboard, state: BitState, move: int) -> Harm:
    after = board.play(state, move)
    following = after.turn
    last = (following + 1) % len(after.markers)
    if board.wins(after, following):
        return Harm.NEXT_PLAYER_WINS
    if last == state.turn:
        return Harm.NONE
    threats = board.wins(after, last)
    if not threats:
        return Harm.NONE
    is_lost = all(board.wins(board.play(after, reply), last) for reply in stoppers(board, after, threats))
    return Harm.PREVIOUS_PLAYER_WINS if is_lost else Harm.NONE


class CaptureProver:
    """The defenders may play anywhere. They work together, unless they are `selfish` and so stop each other's wins."""

    def __init__(self, board: Bitboard, attacker: int, is_spent: Callable[[int], bool], selfish: bool = False) -> None:
        self._board = board
        self._attacker = attacker
        self._is_spent = is_spent
        self._selfish = selfish
        self.only_threats = False  # the attacker then tries no quiet move, which is far quicker
        self.nodes = 0

    def fastest_win(self, state: BitState, most_moves: int) -> Proof | None:
        """The attacker's quickest win, or None if there is none or the budget ran out first."""
        with suppress(TimeoutError):
            for moves in range(1, most_moves + 1):
                if state.turn != self._attacker:
                    if self._wins(state, moves):
                        return Proof(moves, None)
                elif key := self._key_move(state, moves):
                    return Proof(moves, self._board.cell_of[key])
        return None

    def _key_move(self, state: BitState, moves: int) -> int | None:
        """The first move of a win within `moves`, for an attacker who is to move."""
        board = self._board
        if wins := board.wins(state, self._attacker):
            return board.moves_in(wins)[0]
        if moves <= 1:
            return None
        for move in self._likeliest_first(state):
            after = board.play(state, move)
            if self.only_threats and not board.wins(after, self._attacker):
                continue
            if self._wins(after, moves - 1):
                return move
        return None

    def _wins(self, state: BitState, moves: int) -> bool:
        self.nodes += 1
        if self._is_spent(self.nodes):
            raise TimeoutError
        board = self._board
        attacker = self._attacker
        if state.turn == attacker:
            return self._key_move(state, moves) is not None
        if board.wins(state, state.turn) or not board.empty(state):
            return False
        is_last_defender = (state.turn + 1) % len(state.markers) == attacker
        threats = board.wins(state, attacker)
        replies = stoppers(board, state, threats) if threats and is_last_defender else self._likeliest_first(state)
        afters: Iterator[BitState] = (board.play(state, reply) for reply in replies)
        if self._selfish and not is_last_defender:
            afters = (after for after in afters if not board.wins(after, after.turn))
            first = next(afters, None)
            if first is None:  # the next defender wins, whatever this one does
                return False
            afters = chain([first], afters)
        return all(self._wins(after, moves) for after in afters)

    def _likeliest_first(self, state: BitState) -> list[int]:
        board = self._board
        empty = board.empty(state)
        one, two, *_ = board.windows(state, self._attacker, empty)
        kinds = (
            board.wins(state, self._attacker),
            board.offers(state, state.turn),
            board.gaps(one | two, empty),
            empty,
        )
        return list(dict.fromkeys(move for bits in kinds for move in board.moves_in(bits)))
