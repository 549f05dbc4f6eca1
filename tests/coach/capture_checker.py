"""Verifies the puzzles of Capture with none of the game's code. A board is a string, with a digit for each marker."""

from functools import cache

SIDE = 9
LINE = 5
PAIRS = 5


def _ray(cell, down, right, length):
    spots = [(cell // SIDE + step * down, cell % SIDE + step * right) for step in range(1, length + 1)]
    return [row * SIDE + col for row, col in spots if 0 <= row < SIDE and 0 <= col < SIDE]


WAYS = [(0, 1), (1, 0), (1, 1), (1, -1)]
RAYS = [[[_ray(cell, s * down, s * right, LINE - 1) for s in (1, -1)] for down, right in WAYS] for cell in range(81)]


def effect(board, cell, mover):
    """Returns the cells that it captures, and whether it makes a line."""
    taken = []
    has_line = False
    for both_ways in RAYS[cell]:
        run = 1
        for ray in both_ways:
            if len(ray) > 2 and board[ray[2]] == mover and not {board[ray[0]], board[ray[1]]} & {".", mover}:
                taken += ray[:2]
            for other in ray:
                if board[other] != mover:
                    break
                run += 1
        has_line |= run >= LINE
    return taken, has_line


def play(state, cell):
    """Returns the next state, and whether that move has won."""
    board, pairs, turn = state
    taken, has_line = effect(board, cell, str(turn))
    after = list(board)
    after[cell] = str(turn)
    for spot in taken:
        after[spot] = "."
    pairs = list(pairs)
    pairs[turn] += len(taken) // 2
    return ("".join(after), tuple(pairs), (turn + 1) % 3), has_line or pairs[turn] >= PAIRS


def chances(state, seat):
    """Returns the cells on which `seat` would win, and those on which it would capture."""
    board, pairs, _ = state
    effects = {cell: effect(board, cell, str(seat)) for cell in range(81) if board[cell] == "."}
    wins = [cell for cell, (taken, has_line) in effects.items() if has_line or pairs[seat] + len(taken) // 2 >= PAIRS]
    return wins, [cell for cell, (taken, _) in effects.items() if taken]


def fastest_win(puzzle):
    assert puzzle["rules"] == {"rows": SIDE, "cols": SIDE, "line": LINE, "players": 3, "captures": PAIRS}
    start = "." * 81, (0, 0, 0), 0
    for row, col in puzzle["moves"]:
        assert start[0][row * SIDE + col] == "."
        start, has_won = play(start, row * SIDE + col)
        assert not has_won
    attacker = start[2]

    @cache
    def wins(state, left):
        board, _, turn = state
        own_wins, captures = chances(state, turn)
        if own_wins or (turn == attacker and left == 1):
            return bool(own_wins) and turn == attacker
        empty = [cell for cell in range(81) if board[cell] == "."]
        if turn == attacker:
            return any(wins(play(state, cell)[0], left - 1) for cell in captures + empty)
        threats = chances(state, attacker)[0]
        is_last = (turn + 1) % 3 == attacker  # and then any other move leaves those threats as they are
        replies = threats + captures + ([] if threats and is_last else empty)
        return bool(replies) and all(wins(play(state, cell)[0], left) for cell in replies)

    return next((left for left in range(1, puzzle["win_in"] + 1) if wins(start, left)), None)
