"""Writes assets/positions.json: `python -m tests.arcade.position_generator`. Each comes from a game of its own."""

import json
import random
import sys
from itertools import islice

from game import warm_up
from game.ai import Budget, forced_win
from game.arcade.positions import VERSION
from game.coach.threats import threats
from game.coach.wins import quickest_win
from game.core.lines import longest_line
from game.core.modes import BLITZ, CAPTURE, TRIO
from game.core.position import turn_order
from game.players.roster import strategy_of
from game.system.disk import write_atomically
from game.system.folders import assets_folder
from tests.coach.puzzle_generator import builder_game, capture_game

WANTED, TRIALS = 24, 4
BUDGET = Budget(nodes=1500)
PROOF_NODES = 20_000
MOST_DEFENCES = 4


def results(position, player, most_moves=81):
    """The winners of games in which `player` takes the mover's seat, against Hard."""
    for seed in range(TRIALS):
        rng, now = random.Random(seed), position
        while not now.is_over and len(now.moves) < len(position.moves) + 3 * most_moves:
            kind = player if now.turn == position.turn else "hard"
            now = now.play(strategy_of(kind)(now, BUDGET, rng).move)
        yield now.winner


def is_calm(position):
    return not threats(position)


def is_opening(position):
    """A line to build on, and no quick win for anybody."""
    return (
        len(position.moves) == 9
        and is_calm(position)
        and [longest_line(position, seat) for seat in range(3)] == [3, 2, 2]
        and not (quickest_win(position, turn_order(position), 4, PROOF_NODES))
    )


def is_won(position):
    """Proven: a win in four or five, and none sooner."""
    win = is_calm(position) and forced_win(position, position.turn, 5, PROOF_NODES)
    return win and win.moves >= 4


def is_ahead_on_pairs(position):
    """By matches: Hard wins every game from here, but not at once."""
    mine, *theirs = (position.captured[seat] for seat in turn_order(position))
    if mine != 3 or max(theirs) > 1 or not is_calm(position) or forced_win(position, position.turn, 2):
        return False
    return all(winner == position.turn for winner in results(position, "hard"))


def is_in_trouble(position):
    """By the prover: few moves avoid a forced loss, though nothing has to be blocked yet. By matches: Hard holds."""
    me, *rivals = turn_order(position)
    if not is_calm(position) or forced_win(position, me, 3, PROOF_NODES):
        return False
    safe = (cell for cell in position.legal_moves() if not quickest_win(position.play(cell), rivals, 3, 2000))
    few = 1 <= len(list(islice(safe, MOST_DEFENCES + 1))) <= MOST_DEFENCES
    return few and all(winner in (None, me) for winner in results(position, "hard", most_moves=7))


def is_behind_on_pairs(position):
    """By matches: Hard holds for six moves in every game, and Medium, who only blocks, in none."""
    me, following, previous = turn_order(position)
    if position.captured[me] > 1 or max(position.captured[following], position.captured[previous]) != 3:
        return False
    if not is_calm(position) or any(winner in (None, me) for winner in results(position, "medium", most_moves=6)):
        return False
    return all(winner in (None, me) for winner in results(position, "hard", most_moves=6))


LISTS = {
    "openings": (TRIO, is_opening),
    "trio ahead": (TRIO, is_won),
    "capture ahead": (CAPTURE, is_ahead_on_pairs),
    "trio behind": (TRIO, is_in_trouble),
    "blitz behind": (BLITZ, is_in_trouble),
    "capture behind": (CAPTURE, is_behind_on_pairs),
}


def find(name):
    (mode, fits), rng, found = LISTS[name], random.Random(name), {}
    while len(found) < WANTED:
        game = capture_game(mode.rules, rng) if mode.rules.captures else builder_game(mode.rules, rng, fours_from=81)
        if position := next(filter(fits, islice(game, 3 if mode.rules.captures else 36)), None):
            found[position] = json.dumps({"mode": mode.name, "moves": position.moves})
            print(name, len(found), file=sys.stderr)
    return f'"{name}": [\n' + ",\n".join(found.values()) + "\n]"


if __name__ == "__main__":
    warm_up()
    lists = ", ".join(map(find, LISTS))
    write_atomically(assets_folder() / "positions.json", f'{{"version": {VERSION}, {lists}}}\n')
