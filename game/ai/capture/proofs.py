"""What is certain in Capture: what a move gives away, and who wins against every defence."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from game.ai.capture.board import Board, State
from game.ai.findings import Harm, Proof


def stoppers(board: Board, state: State, threats: int) -> list[int]:
    """The only moves that could stop winning cells: taking one of them, or capturing a marker that they need."""
    return board.moves_in(threats | board.offers(state, state.turn))


def harm_of(board: Board, state: State, move: int) -> Harm:
    after = board.play(state, move)
    following, last = after.turn, (after.turn + 1) % len(after.markers)
    if board.wins(after, following):
        return Harm.NEXT_PLAYER_WINS
    if last == state.turn or not (threats := board.wins(after, last)):
        return Harm.NONE
    is_lost = all(board.wins(board.play(after, reply), last) for reply in stoppers(board, after, threats))
    return Harm.PREVIOUS_PLAYER_WINS if is_lost else Harm.NONE


class CaptureProver:
    """The defenders may play anywhere. They work together, unless they are `selfish` and so stop each other's wins."""

    def __init__(self, board: Board, attacker: int, is_spent: Callable[[int], bool], selfish: bool = False) -> None:
        self._board, self._attacker, self._is_spent, self._selfish = board, attacker, is_spent, selfish
        self.only_threats = False  # the attacker then tries no quiet move, which is far quicker
        self.nodes = 0

    def fastest_win(self, state: State, most_moves: int) -> Proof | None:
        """None if there is none, or if the budget ran out first."""
        with suppress(TimeoutError):
            for moves in range(1, most_moves + 1):
                if state.turn != self._attacker:
                    if self._wins(state, moves):
                        return Proof(moves, None)
                elif key := self._key_move(state, moves):
                    return Proof(moves, self._board.cell_of[key])
        return None

    def _key_move(self, state: State, moves: int) -> int | None:
        """Of an attacker who is to move, and who wins within `moves`."""
        board = self._board
        if wins := board.wins(state, self._attacker):
            return board.moves_in(wins)[0]
        for move in self._likeliest_first(state) if moves > 1 else ():
            after = board.play(state, move)
            if (not self.only_threats or board.wins(after, self._attacker)) and self._wins(after, moves - 1):
                return move
        return None

    def _wins(self, state: State, moves: int) -> bool:
        self.nodes += 1
        if self._is_spent(self.nodes):
            raise TimeoutError
        board, attacker = self._board, self._attacker
        if state.turn == attacker:
            return self._key_move(state, moves) is not None
        if board.wins(state, state.turn) or not board.empty(state):
            return False
        is_last_defender, threats = (state.turn + 1) % len(state.markers) == attacker, board.wins(state, attacker)
        replies = stoppers(board, state, threats) if threats and is_last_defender else self._likeliest_first(state)
        afters = (board.play(state, reply) for reply in replies)
        if self._selfish and not is_last_defender:
            afters = (after for after in afters if not board.wins(after, after.turn))
            return (first := next(afters, None)) is not None and all(
                self._wins(one, moves) for one in chain([first], afters)
            )
        return all(self._wins(after, moves) for after in afters)

    def _likeliest_first(self, state: State) -> list[int]:
        board, empty = self._board, self._board.empty(state)
        one, two, *_ = board.windows(state.markers[self._attacker], empty)
        kinds = (
            board.wins(state, self._attacker),
            board.offers(state, state.turn),
            board.gaps(one | two, empty),
            empty,
        )
        return list(dict.fromkeys(move for bits in kinds for move in board.moves_in(bits)))
