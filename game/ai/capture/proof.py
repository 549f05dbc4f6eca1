"""What is certain in Capture: which moves hand nobody the game, and who wins against every defence."""

from collections.abc import Callable, Collection

from game.ai.capture.board import Board, State


def stoppers(board: Board, state: State, threats: int) -> list[int]:
    """The only moves that could stop winning cells: taking one of them, or capturing a marker that they need."""
    return board.moves_in(threats | board.offers(state, state.turn))


def gifts_after(board: Board, state: State, move: int, unwatched: Collection[int] = ()) -> int:
    """2 if the next player can then win, 1 if no move of theirs then stops the player after them, and otherwise 0."""
    after = board.play(state, move)
    following, last = after.turn, (after.turn + 1) % len(after.markers)
    if following not in unwatched and board.wins(after, following):
        return 2
    if last == state.turn or last in unwatched or not (threats := board.wins(after, last)):
        return 0
    return int(all(board.wins(board.play(after, reply), last) for reply in stoppers(board, after, threats)))


def soundest_moves(board: Board, state: State, unwatched: Collection[int] = ()) -> list[int]:
    """Those that give the least away. Nothing is given to a seat that is `unwatched`, as far as the mover knows."""
    gifts = {move: gifts_after(board, state, move, unwatched) for move in board.moves_in(board.empty(state))}
    least = min(gifts.values())
    soundest = [move for move, gift in gifts.items() if gift == least]
    threats = [board.wins(state, seat) for seat in range(len(state.markers)) if least and seat != state.turn]
    # In a lost game, a block still leaves the winner a cell to find.
    return [move for move in soundest if any(move & bits for bits in threats)] or soundest


class CaptureProver:
    """The defenders work together, and may play anywhere."""

    def __init__(self, board: Board, attacker: int, is_spent: Callable[[int], bool]) -> None:
        self._board, self._attacker, self._is_spent = board, attacker, is_spent
        self.nodes = 0

    def fastest_win(self, state: State, most_moves: int) -> int | None:
        """In moves of the attacker. None if there is none, or if the budget ran out first."""
        try:
            return next((moves for moves in range(1, most_moves + 1) if self._wins(state, moves)), None)
        except TimeoutError:
            return None

    def key_move(self, state: State, moves: int) -> int | None:
        """Of an attacker who is to move, and who wins within `moves`."""
        board = self._board
        if wins := board.wins(state, self._attacker):
            return board.moves_in(wins)[0]
        tries = self._likeliest_first(state)
        return next((move for move in tries if moves > 1 and self._wins(board.play(state, move), moves - 1)), None)

    def _wins(self, state: State, moves: int) -> bool:
        self.nodes += 1
        if self._is_spent(self.nodes):
            raise TimeoutError
        board, attacker = self._board, self._attacker
        if state.turn == attacker:
            return self.key_move(state, moves) is not None
        if board.wins(state, state.turn) or not board.empty(state):
            return False
        is_last_defender, threats = (state.turn + 1) % len(state.markers) == attacker, board.wins(state, attacker)
        replies = stoppers(board, state, threats) if threats and is_last_defender else self._likeliest_first(state)
        return all(self._wins(board.play(state, reply), moves) for reply in replies)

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
