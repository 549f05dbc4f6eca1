"""Verifies assets/puzzles.json with none of the game's code: `python -m tests.coach.puzzle_checker`.

Sets of cells are the bits of an integer.
"""

import json
import sys
from functools import cache
from pathlib import Path

from tests.coach import capture_checker

LISTS = json.loads((Path(__file__).parents[2] / "assets" / "puzzles.json").read_text())
PUZZLES = LISTS["puzzles"] + LISTS["free_moves"] + LISTS["captures"]


def lines_of(rows, cols, line):
    return [
        sum(1 << (row + step * down) * cols + col + step * right for step in range(line))
        for row in range(rows)
        for col in range(cols)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        if row + (line - 1) * down < rows and 0 <= col + (line - 1) * right < cols
    ]


def cells_in(cells):
    while cells:
        yield cells & -cells
        cells &= cells - 1


def fastest_win(puzzle):
    """Returns the fewest moves, up to the puzzle's claim, in which the side to move wins against everybody."""
    rules = puzzle["rules"]
    moves = puzzle["moves"]
    if rules.get("captures"):
        return capture_checker.fastest_win(puzzle)
    markers = {tuple(cell): number % rules["players"] for number, cell in enumerate(moves)}
    assert len(markers) == len(moves), "a cell is played twice"
    turn = len(moves) % rules["players"]
    return _fastest_win(rules, markers, turn, turn, puzzle["win_in"], selfish=puzzle in LISTS["free_moves"])


def fastest_win_in(position, attacker, most_moves, selfish):
    rules = vars(position.rules)
    cells = ((row, col) for row in range(rules["rows"]) for col in range(rules["cols"]))
    markers = {cell: position[cell] for cell in cells if position[cell] is not None}
    return _fastest_win(rules, markers, position.turn, attacker, most_moves, selfish)


def _fastest_win(rules, markers, first, attacker, most_moves, selfish):
    """Defenders cooperate, unless they are `selfish`: one then has to block the other, if that one moves next."""
    players = rules["players"]
    held = [
        sum(1 << row * rules["cols"] + col for (row, col), owner in markers.items() if owner == seat)
        for seat in range(players)
    ]
    taken = sum(held)
    # For each seat, what each of its open lines still lacks.
    lines = lines_of(rules["rows"], rules["cols"], rules["line"])
    lacking = tuple(frozenset(line & ~own for line in lines if line & taken == line & own) for own in held)
    assert not any(0 in gaps for gaps in lacking), "the game is over"

    @cache
    def wins(lacking, spare, turn, left):
        """`spare` counts the empty cells, and the attacker has `left` moves."""
        if spare == 0 or not lacking[attacker]:
            return False
        if any(gap.bit_count() == 1 for gap in lacking[turn]):
            return turn == attacker
        # The attacker's own threats are tried first, since both sides usually need those cells.
        gaps = [gap for seat in sorted(range(players), key=attacker.__ne__) for gap in lacking[seat]]
        cells = list(dict.fromkeys(cell for gap in sorted(gaps, key=int.bit_count) for cell in cells_in(gap)))
        if spare > len(cells):
            cells.append(0)  # stands for all the cells that lie in no line that can be completed in time
        following = (turn + 1) % players
        remaining = left - 1 if turn == attacker else left
        if selfish and attacker not in (turn, following):
            cells = [gap for gap in lacking[following] if gap.bit_count() == 1] or cells
        outcomes = (
            wins(in_time(after(lacking, turn, cell), following, remaining), spare - 1, following, remaining)
            for cell in cells
        )
        return any(outcomes) if turn == attacker else all(outcomes)

    def after(lacking, mover, cell):
        return [
            [gap & ~cell for gap in gaps] if seat == mover else [gap for gap in gaps if not gap & cell]
            for seat, gaps in enumerate(lacking)
        ]

    def in_time(lacking, turn, left):
        """Keeps only the lines that their owner has enough moves for, before the attacker's last."""
        wait = (attacker - turn) % players
        moves_of = [left if (seat - turn) % players <= wait else left - 1 for seat in range(players)]
        return tuple(
            frozenset(gap for gap in gaps if gap.bit_count() <= moves_of[seat]) for seat, gaps in enumerate(lacking)
        )

    spare = rules["rows"] * rules["cols"] - len(markers)
    horizons = range(1, most_moves + 1)
    return next((left for left in horizons if wins(in_time(lacking, first, left), spare, first, left)), None)


if __name__ == "__main__":
    wrong = 0
    for puzzle in PUZZLES:
        found = fastest_win(puzzle)
        if found != puzzle["win_in"]:
            wrong += 1
        print(f"{puzzle['id']}: claims {puzzle['win_in']}, found {found}", flush=True)
    print(f"{len(PUZZLES) - wrong} of {len(PUZZLES)} puzzles verified")
    sys.exit(bool(wrong))
