"""The named modes, and the names that people see for seats and cells."""

from dataclasses import dataclass

from game.rules import Cell, Rules


@dataclass(frozen=True)
class Mode:
    name: str
    rules: Rules
    pitch: str
    adjustable: bool = False  # `rules` is then only a starting point

    @property
    def title(self) -> str:
        return self.name.capitalize()


TRIO = Mode("trio", Rules(rows=9, cols=9, line=5, players=3), "Three players race for five in a row.")
BLITZ = Mode("blitz", Rules(rows=9, cols=9, line=4, players=3), "Three players, four in a row: short and sharp.")
CLASSIC = Mode("classic", Rules(rows=3, cols=3, line=3, players=2), "The 3x3 game that everybody knows.")
GOMOKU = Mode("gomoku", Rules(rows=15, cols=15, line=5, players=2), "A duel for five in a row on a big board.")
CUSTOM = Mode("custom", Rules(rows=7, cols=7, line=4, players=3), "Your own board and line.", adjustable=True)
MODES = {mode.name: mode for mode in (TRIO, BLITZ, CLASSIC, GOMOKU, CUSTOM)}

MARKERS = {2: "XO", 3: "ABC"}  # by the number of players


def mode_of(rules: Rules) -> Mode:
    return next((mode for mode in MODES.values() if mode.rules == rules), CUSTOM)


def marker(rules: Rules, seat: int) -> str:
    return MARKERS[rules.players][seat]


def cell_name(cell: Cell) -> str:
    """A cell as people see it everywhere: row, then column, counted from 1."""
    return f"{cell[0] + 1} {cell[1] + 1}"


def cell_words(cell: Cell) -> str:
    """A cell inside a sentence."""
    return f"({cell[0] + 1}, {cell[1] + 1})"


def describe(rules: Rules) -> str:
    return f"{rules.rows}x{rules.cols}, {rules.line} in a row"
