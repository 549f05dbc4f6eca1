"""My Tic-Tac-Trio bot. Minimax calls `evaluate` on the positions that it looks ahead to, and picks the best move.

position[row, col]   the seat on that cell (0, 1 or 2), or None. Rows and columns count from 0.
position.rules       .rows, .cols, .line (how many in a row win) and .players
position.turn        the seat to move

To search for yourself, define choose_move(position, seconds) instead, and return (row, col).
It can use position.legal_moves(), position.play(move), position.winner and position.is_over.
"""

from functools import cache

OPPONENTS = 0.3  # how much their lines worry me. Try 0, and try 1.


def features(position, me):
    """Yields all that counts for or against the seat `me`: a name, its points and its cells. Add your ideas here."""
    rules = position.rules
    board = [position[row, col] for row in range(rules.rows) for col in range(rules.cols)]
    for window, cells in windows(rules):
        seats = board[window]
        markers = rules.line - seats.count(None)
        if markers == 0:
            continue
        owners = set(seats) - {None}
        if len(owners) == 1:  # otherwise two players are in each other's way
            worth = markers  # is a three really worth no more than three lone markers?
            if me in owners:
                yield f"My {markers}-marker windows", worth, cells
            else:
                yield f"Their {markers}-marker windows", -OPPONENTS * worth, cells


def evaluate(position, me):
    """How good the position looks for the seat `me`. The higher, the better."""
    value = 0
    for _name, points, _cells in features(position, me):
        value += points
    return value


def terms(position, me):
    """The same sum by name, which the lab and `analyze --bot` show as a table. Games never call this."""
    table = {}
    for name, points, cells in features(position, me):
        points_so_far, cells_so_far = table.get(name, (0, []))
        table[name] = points_so_far + points, [*cells_so_far, *cells]
    return dict(sorted(table.items()))


@cache
def windows(rules):
    """Every run of cells in which somebody could win: as a slice of the board, and as a list of (row, col)."""
    found, reach = [], rules.line - 1
    for row in range(rules.rows):
        for col in range(rules.cols):
            for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
                if row + reach * down < rules.rows and 0 <= col + reach * right < rules.cols:
                    start, step = row * rules.cols + col, down * rules.cols + right
                    cells = [(row + far * down, col + far * right) for far in range(rules.line)]
                    found.append((slice(start, start + reach * step + 1, step), cells))
    return found
