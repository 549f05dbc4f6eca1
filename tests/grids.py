"""Positions and matches that a test draws as a small grid."""

from game.core.match import Match
from game.core.modes import CAPTURE, MARKERS
from game.core.position import Position, markers_of
from game.players.lineup import players_labelled


def arranged(grid, turn=0, captured=None, rules=CAPTURE.rules):
    """The grid is the top left corner of the board, and its rows end with a new line or a slash."""
    markers = {}
    for row, line in enumerate(grid.strip().replace("/", "\n").splitlines()):
        for col, letter in enumerate(line.split()):
            if letter != ".":
                markers[row, col] = MARKERS[rules.players].index(letter)
    return Position.arranged(rules, markers, turn, captured)


def grid_of(position):
    """Draws a position as `arranged` reads it, without the empty cells at the ends of the rows."""
    rows = []
    for (row, col), seat in markers_of(position).items():
        rows += [[] for _ in range(len(rows), row + 1)]
        rows[row] += ["."] * (col - len(rows[row]))
        rows[row].append(MARKERS[position.rules.players][seat])
    return " / ".join(" ".join(row) or "." for row in rows)


def match_from(position, *moves, players=("human", "tricky", "tricky")):
    """Unless `players` says otherwise, you are A, Vix is B and Hoot is C."""
    return Match(position.rules, players_labelled(players[: position.rules.players]), moves=moves, start=position)
