"""What to tell a student about the usual mistakes."""

import re
from typing import Any

from game.core.position import Position
from game.system.download import IS_DOWNLOAD

WHAT_A_POSITION_HAS = "A position has [row, col], rules, turn, moves, winner, is_over, legal_moves() and play(move)"
UNCHANGING = "A position cannot be changed: position.play(move) returns the next one"


def hint_for_move(position: Position, answer: Any) -> str:
    """The sentences to add to the complaint about an illegal move."""
    try:
        row, col = map(int, answer)
    except (TypeError, ValueError, OverflowError):
        return ""
    legal = position.legal_moves()
    if (row, col) in legal:
        return ""
    hints = ""
    is_just_past_the_edge = row == position.rules.rows or col == position.rules.cols
    if is_just_past_the_edge or (row - 1, col - 1) in legal:
        hints += ". Rows and columns count from 0"
    if (col, row) in legal:
        hints += ". The row comes first, and then the column"
    return hints


def hint_for_error(error: BaseException) -> str:
    """The sentence to add to an error whose own message does not say what to do."""
    if isinstance(error, AttributeError) and re.search(r"has no setter|can't set attribute", str(error)):
        return f". {UNCHANGING}"
    if isinstance(error, AttributeError) and "'Position' object" in str(error):
        return f". {WHAT_A_POSITION_HAS}"
    if isinstance(error, FileNotFoundError):
        return ". A path starts from the folder that holds your bot"
    if isinstance(error, ModuleNotFoundError) and error.name in ("google", "google.colab"):
        return ". A bot does not run in Colab: delete those lines, and keep your data files beside it"
    if isinstance(error, ModuleNotFoundError) and IS_DOWNLOAD:
        return ". This download has only the standard library and numpy. For more, run the game with Python"
    return ""
