"""What to tell a student about the usual mistakes."""

import re
from typing import Any

from game.core.position import Position
from game.system.download import IS_DOWNLOAD

WHAT_A_POSITION_HAS = "A position has [row, col], rules, turn, moves, winner, is_over, legal_moves() and play(move)"
UNCHANGING = "A position cannot be changed: position.play(move) returns the next one"


def hint_for_move(position: Position, answer: Any) -> str:
    """The rest of a sentence about an illegal move."""
    try:
        row, col = map(int, answer)
    except (TypeError, ValueError, OverflowError):
        return ""
    rules, legal = position.rules, position.legal_moves()
    is_just_past_the_edge = row == rules.rows or col == rules.cols
    hints = {
        ". Rows and columns count from 0": (row - 1, col - 1) in legal or is_just_past_the_edge,
        ". The row comes first, and then the column": (col, row) in legal,
    }
    return "" if (row, col) in legal else "".join(hint for hint, fits in hints.items() if fits)


def hint_for_error(error: BaseException) -> str:
    """Python's own messages for these do not say what to do."""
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
