"""Searches as students write them, correct and faulty. Each is the source of a bot's file."""

LECTURE = """
import math

def value(position, depth, me, alpha, beta):
    if position.winner is not None:
        return 1e6 if position.winner == me else -1e6
    if position.is_over:
        return 0
    if depth == 0:
        return evaluate(position, me)
    is_mine = position.turn == me
    for move in moves_to_try(position):
        found = value(position.play(move), depth - 1, me, alpha, beta)
        if is_mine:
            alpha = max(alpha, found)
        else:
            beta = min(beta, found)
        if alpha >= beta:
            break
    return alpha if is_mine else beta

def moves_to_try(position):
    return position.legal_moves()

def choose_move(position, seconds):
    me = position.turn
    worth = lambda move: value(position.play(move), DEPTH - 1, me, -math.inf, math.inf)
    return max(position.legal_moves(), key=worth)
"""

OUR_MINIMAX = """
from game.ai.minimax import Minimax
from game.core.lines import captures_on_offer, forced_cells

def moves_to_try(position):
    forced = forced_cells(position)
    return [*forced, *captures_on_offer(position, position.turn)] if forced else position.legal_moves()

def choose_move(position, seconds):
    return Minimax(position.turn, evaluate, moves_to_try).value(position, DEPTH)[1]
"""

MAXN = """
def values(position, depth):
    seats = range(position.rules.players)
    if position.winner is not None:
        return [(1e6 + depth) * (1 if seat == position.winner else -1) for seat in seats]
    if position.is_over or depth == 0:
        return [evaluate(position, seat) for seat in seats]
    found = [values(position.play(move), depth - 1) for move in position.legal_moves()]
    return max(found, key=lambda one: one[position.turn])

def choose_move(position, seconds):
    return max(position.legal_moves(), key=lambda move: values(position.play(move), DEPTH - 1)[position.turn])
"""

NEGAMAX = """
def value(position, depth):
    if position.winner is not None:
        return -1e6
    if position.is_over or depth == 0:
        return 0
    return max(-value(position.play(move), depth - 1) for move in position.legal_moves())

def choose_move(position, seconds):
    return max(position.legal_moves(), key=lambda move: -value(position.play(move), DEPTH - 1))
"""

OWN_BOARD = """
def has_line(board, cell, line):
    def reach(down, right):
        steps = 0
        while board.get((cell[0] + (steps + 1) * down, cell[1] + (steps + 1) * right)) == board[cell]:
            steps += 1
        return steps
    return any(1 + reach(*way) + reach(-way[0], -way[1]) >= line for way in ((0, 1), (1, 0), (1, 1), (1, -1)))

def value(board, move, seat, depth, me, rules):
    board[move] = seat
    following = (seat + 1) % rules.players
    empty = [cell for cell in board if board[cell] is None]
    if has_line(board, move, rules.line):
        found = 1 if seat == me else -1
    elif depth == 1 or not empty:
        found = 0
    else:
        best = max if following == me else min
        found = best([value(board, cell, following, depth - 1, me, rules) for cell in empty])
    board[move] = None
    return found

def choose_move(position, seconds):
    rules = position.rules
    board = {(row, col): position[row, col] for row in range(rules.rows) for col in range(rules.cols)}
    me = position.turn
    return max(position.legal_moves(), key=lambda move: value(board, move, me, DEPTH, me, rules))
"""

RANDOM = """
import random

def choose_move(position, seconds):
    return random.choice(position.legal_moves())
"""

KNOWS_NOTHING = "\ndef evaluate(position, me):\n    return 0\n"


def changed(source, *pairs):
    """The source with each old text replaced by the new one that follows it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def bot(search, depth, evaluation=KNOWS_NOTHING):
    return f"{evaluation}\n{search}\nDEPTH = {depth}\n"


FAULTY = {
    "takes the lowest move": changed(LECTURE, "return max(", "return min("),
    "counts a win as a loss": changed(LECTURE, "winner == me", "winner != me"),
    "lets the opponents maximise": changed(LECTURE, "position.turn == me", "True"),
    "minimises on its own turns": changed(LECTURE, "position.turn == me", "position.turn != me"),
    "always searches for A": changed(LECTURE, "me = position.turn", "me = 0"),
    "searches for the previous seat": changed(LECTURE, "me = position.turn", "me = (position.turn - 1) % 3"),
    "asks whose turn it is at the end": changed(LECTURE, "winner == me", "winner == position.turn"),
    "takes turns at maximising": changed(LECTURE, "position.turn == me", "(DEPTH - depth) % 2 == 0"),
    "knows one opponent": changed(LECTURE, "else -1e6", "else -1e6 * (position.winner == 1 - me)"),
    "has two scores": changed(LECTURE, "me = position.turn", "me = [0, 1][position.turn]"),
    "is negamax": NEGAMAX,
    "plays on in its loop": changed(
        LECTURE, "value(position.play(move), depth", "value(position := position.play(move), depth"
    ),
    "plays on at the root": changed(
        LECTURE,
        "    worth = lambda move: value(position.play(move), DEPTH - 1, me, -math.inf, math.inf)",
        "    def worth(move):\n"
        "        nonlocal position\n"
        "        position = position.play(move)\n"
        "        return value(position, DEPTH - 1, me, -math.inf, math.inf)",
    ),
    "leaves markers on its own board": changed(OWN_BOARD, "    board[move] = None\n", ""),
    "values a win at little": changed(LECTURE, "return 1e6 if", "return 3 if"),
    "moves at random": RANDOM,
}

# What a student writes at each step of the skeleton, as the text that it replaces and the new one.
STEPS = [
    (
        "    # Step 2:",
        """    if position.winner is not None:
        return WIN if position.winner == me else -WIN
    if position.is_over:
        return 0
    if depth == 0:
        return evaluate(position, me)
    # Step 2:""",
    ),
    (
        "    # Step 4: prune",
        """    values = []
    for move in moves_to_try(position):
        values.append(value(position.play(move), depth - 1, me, deadline, alpha, beta))
        pass
    return max(values) if position.turn == me else min(values)
    # Step 4: prune""",
    ),
    ("DEPTH = 2", "DEPTH = 4"),
    (
        "        pass\n",
        """        if position.turn == me:
            alpha = max(alpha, values[-1])
        else:
            beta = min(beta, values[-1])
        if alpha >= beta:
            break
""",
        "DEPTH = 4",
        "DEPTH = 6",
    ),
    (
        "    return position.legal_moves()",
        """    def wins(position):
        return [move for move in position.legal_moves() if position.play(move).winner is not None]

    moves = position.legal_moves()
    return wins(position) or [move for move in moves if not wins(position.play(move))] or moves""",
    ),
]
