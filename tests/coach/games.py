"""Games and positions that several of the coach's tests share. Their cells count from 1, as in a record."""

from game.core.modes import CLASSIC, TRIO
from game.core.position import position_after
from tests.grids import arranged
from tests.helpers import match_of

ALREADY_LOST = "1 1, 1 3, 1 2, 3 3, 2 1, 2 3"
CURE_LOSES = "5 5, 6 5, 5 4, 4 4, 6 6, 4 5, 3 3, 6 3, 3 6, 2 2, 6 4, 2 3, 1 1"
ONE_BLOCK_HOLDS = """5 4, 6 6, 4 5, 4 6, 5 5, 7 7, 6 5, 4 4, 7 5, 4 3, 6 5, 7 4, 3 2, 6 7, 7 2, 4 4, 4 5, 3 4,
    4 2, 6 4, 7 3, 8 4, 9 3, 6 4, 5 2, 7 5, 6 1, 5 2, 4 8, 5 5, 3 5, 8 5, 2 5, 2 2, 1 2, 6 2,
    8 2, 5 8, 6 2, 4 5, 3 5, 8 4, 5 5, 8 8, 5 7"""
LOST_BEFORE_THE_BLOCK = "6 5, 5 4, 4 5, 6 6, 5 3, 4 6, 6 7, 5 2, 4 4, 7 8, 5 1, 4 7"
BEFORE_A_GIFT = "5 5, 6 5, 3 5, 4 4, 7 4, 3 3, 5 6, 7 5, 3 7, 5 4, 7 3, 5 7"
DRAW_WITH_A_MISSED_WIN = "2 2, 1 2, 3 2, 1 1, 1 3, 3 1, 2 1, 2 3, 3 3"


def after(rules, moves):
    return position_after(rules, [tuple(int(part) - 1 for part in cell.split()) for cell in moves.split(",")])


def trio(grid, turn=0):
    return arranged(grid, turn, rules=TRIO.rules)


def classic(grid, turn=0):
    return arranged(grid, turn, rules=CLASSIC.rules)


def classic_game(moves, players=None):
    return match_of(after(CLASSIC.rules, moves), players)
