"""The named modes, and the names that people see for seats and cells."""

from dataclasses import dataclass, replace

from game.core.rules import Cell, Rules, describe, pairs_to_win_words


@dataclass(frozen=True)
class Mode:
    name: str
    rules: Rules
    adjustable: bool = False  # `rules` is then only a starting point

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def caption(self) -> str:
        """Blitz alone would suggest a clock."""
        return f"{self.title}, {self.tag}" if self is BLITZ else self.title

    @property
    def tag(self) -> str:
        """A few words on what sets the mode apart."""
        rules = self.rules
        if self.adjustable:
            return "your own"
        if rules.captures:
            return "take pairs"
        return f"{rules.line} in a row" if rules.players == 3 else f"{rules.rows}x{rules.cols}"


TRIO = Mode("trio", Rules(rows=9, cols=9, line=5, players=3))
CAPTURE = Mode("capture", Rules(rows=9, cols=9, line=5, players=3, captures=5))
BLITZ = Mode("blitz", Rules(rows=9, cols=9, line=4, players=3))
CLASSIC = Mode("classic", Rules(rows=3, cols=3, line=3, players=2))
GOMOKU = Mode("gomoku", Rules(rows=15, cols=15, line=5, players=2))
CUSTOM = Mode("custom", Rules(rows=7, cols=7, line=4, players=3), adjustable=True)
MODES = {mode.name: mode for mode in (TRIO, CAPTURE, BLITZ, CLASSIC, GOMOKU, CUSTOM)}

MARKERS = {2: "XO", 3: "ABC"}  # by the number of players


def mode_of(rules: Rules) -> Mode:
    return next((mode for mode in MODES.values() if mode.rules == rules), CUSTOM)


def is_capture(rules: Rules) -> bool:
    """Whether these are the rules of Capture, to any number of pairs."""
    return rules.captures > 0 and rules == replace(CAPTURE.rules, captures=rules.captures)


def rules_name(rules: Rules) -> str:
    """Names rules by their mode, if they have one or are Capture to another number of pairs."""
    mode = mode_of(rules)
    if not mode.adjustable:
        return mode.caption
    if is_capture(rules):
        return f"{CAPTURE.title}, {pairs_to_win_words(rules)}"
    return describe(rules)


def marker(rules: Rules, seat: int) -> str:
    return MARKERS[rules.players][seat]


def shape(rules: Rules, seat: int, rotation: int) -> str:
    """Names the shape of a seat's marker by the letter that it bears in a series' first game.

    Among three, a shape stays with its player as the seats rotate. X and O are their own letters, and so cannot.
    """
    first_seat = seat if rules.players == 2 else (seat - rotation) % rules.players
    return marker(rules, first_seat).lower()


def cell_name(cell: Cell) -> str:
    """Names a cell as people see it everywhere: row, then column, counted from 1."""
    return f"{cell[0] + 1} {cell[1] + 1}"


def cell_words(cell: Cell) -> str:
    """Names a cell inside a sentence."""
    return f"({cell[0] + 1}, {cell[1] + 1})"
