"""The three textbook searches for three players, on Hard's board and move ordering, deepened within its node limit."""

from dataclasses import dataclass

from game.ai import Basis, Decision
from game.ai.decision import FULL_WEIGHT, INFINITY, PROVEN_WIN
from game.ai.lines.backend import hot
from game.ai.lines.board import lift, place
from game.ai.lines.search import Search
from game.ai.lines.threats import can_win_now
from game.ai.lines.trio import ANY, _collect
from game.ai.lines.workspace import STOPPED, moves_start, seat_at, visit
from game.core.lines import winning_cells

WIDTH, CAUTION = 6, 3  # the caution in tenths
DEFENCE = 0.7
DEEPEST = 12


@hot
def worth(search, seat):
    score = search.board.score
    return FULL_WEIGHT * score[seat] - CAUTION * (score[(seat + 1) % 3] + score[(seat + 2) % 3])


@hot
def paranoid(search, ply, depth, alpha, beta, best_reply):
    """Both opponents minimise. With `best_reply`, only the more harmful of them moves in each round."""
    board, mine = search.board, ply % 3 == 0
    end = ply + 2 if best_reply and not mine else ply + 1
    for turn in range(ply, end):
        if can_win_now(board, seat_at(search, turn)):
            return PROVEN_WIN - ply if mine else ply - PROVEN_WIN
    if not visit(search) or depth == 0:
        return worth(search, search.me)
    for turn in range(ply, end):
        count = _collect(search, turn, ANY, search.me, ANY, WIDTH, search.defence)
        if count == 0:
            return 0
        for index in range(count):
            if alpha < beta:
                cell = search.moves[moves_start(search, turn) + index]
                place(board, cell, seat_at(search, turn))
                value = paranoid(search, end, depth - 1, alpha, beta, best_reply)
                lift(board, cell)
                alpha, beta = (max(alpha, value), beta) if mine else (alpha, min(beta, value))
    return alpha if mine else beta


@hot
def max_n(search, ply, depth):
    """Everybody maximises their own value."""
    board, seat = search.board, seat_at(search, ply)
    if can_win_now(board, seat):
        won = PROVEN_WIN - ply
        return (won if seat == 0 else -won, won if seat == 1 else -won, won if seat == 2 else -won)
    best = (worth(search, 0), worth(search, 1), worth(search, 2))
    if visit(search) and depth > 0:
        for index in range(_collect(search, ply, ANY, seat, ANY, WIDTH, search.defence)):
            cell = search.moves[moves_start(search, ply) + index]
            place(board, cell, seat)
            values = max_n(search, ply + 1, depth - 1)
            lift(board, cell)
            if index == 0 or values[seat] > best[seat]:
                best = values
    return best


@dataclass(frozen=True)
class Textbook:
    kind: str

    def __call__(self, position, budget, rng):
        me = position.turn
        if forced := winning_cells(position, me) or winning_cells(position, (me + 1) % 3):
            return Decision(forced[0], Basis.BLOCK)
        search = Search(position, budget, defence=DEFENCE)
        moves = search.root_moves(rng)[:WIDTH]
        for depth in range(DEEPEST):
            values, alpha = {}, -INFINITY
            for cell in moves:
                search.place(cell, me)
                if self.kind == "max^n":
                    values[cell] = search.runner(max_n)(search.work, 1, depth)[me]
                else:
                    run = search.runner(paranoid)
                    values[cell] = run(search.work, 1, depth, alpha, INFINITY, self.kind == "best-reply")
                    alpha = max(values.values())
                search.lift(cell)
            # A loss that every move suffers needs both opponents' help, so the last search's order stands.
            if search.work.counters[STOPPED] or max(values.values()) < -PROVEN_WIN // 2:
                break
            moves.sort(key=lambda cell, values=values: -values[cell])
        return Decision(search.cell_at(moves[0]), Basis.SEARCH)
