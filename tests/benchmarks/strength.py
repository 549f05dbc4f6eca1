"""The strength tables of docs/benchmarks.md. Name the tables that you want, or none for them all."""

import math
import statistics
import sys
from collections import Counter
from functools import partial
from itertools import pairwise
from multiprocessing import get_context

from game import warm_up
from game.ai import PLAIN_INSTALL_NODES, Budget, sure_winner
from game.arena.matches import numbered_match, play_out
from game.coach.draws import is_dead
from game.coach.ending import deciding_move
from game.coach.moments import FREE_MOVE, moment_at, moment_of, moments
from game.core.lines import forced_cells, live_windows
from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, CLASSIC, GOMOKU, TRIO
from game.core.player import HUMAN
from game.core.rank import NEWCOMER_RANK, RANKS
from game.players.computers import Computers
from game.players.lineup import players_labelled
from game.players.roster import Role, kinds
from game.players.tables import table_at
from tests.benchmarks.common import use_scratch_home
from tests.helpers import HARD

SEED = 2028  # not used for tuning
NEWCOMER, TOP = f"tricky:{NEWCOMER_RANK}", f"tricky:{RANKS[-1]}"
SKILLED = ("casual", "careful", "learner", "tactician")
ENDINGS = Counter()  # of all the Trio games between a stand-in and two Tricky


def play(mode, one, others, number, nodes=PLAIN_INSTALL_NODES, on_trial=None):
    """`one` against `others` in every other seat. Returns the game and the seat of `one`."""
    lineup = [one, *[others] * (mode.rules.players - 1)]
    match = play_out(numbered_match(mode.rules, players_labelled(lineup), SEED, number), Budget(nodes=nodes), on_trial)
    return match, number % mode.rules.players


def summary(*arguments, **options):
    """The seat of `one`, its result, how the game was won, and whether another computer's move brought that about."""
    match, seat = play(*arguments, **options)
    winner, number = match.position.winner, deciding_move(match)
    if winner is None:
        return seat, "draw", None, False
    tactic, culprit = moment_of(*match.positions[number : number + 2]).tactic, winner
    if tactic == FREE_MOVE and len(forced_cells(match.positions[number - 1])) != 1:  # a forced block may make a four
        culprit = match.moves[number - 1].seat
    for slip in range(number + 1, len(match.moves) - 1):
        if sure_winner(match.positions[slip]) != winner == sure_winner(match.positions[slip + 1]):
            tactic, culprit = "missed block", match.moves[slip].seat
    return seat, "win" if winner == seat else "loss", tactic, culprit not in (seat, winner)


def counts(results):
    return " / ".join(str(results.count(result)) for result in ("win", "draw", "loss"))


def cell(mode, one, others, games, **options):
    found = pool.map(partial(summary, mode, one, others, **options), range(games), 3)
    if mode == TRIO and others.startswith("tricky"):
        ENDINGS.update(ending[1:] for ending in found)
    return counts([result for _, result, *_ in found])


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def targets():
    for others, ones, games in ((NEWCOMER, SKILLED, 300), ("hard", ("random", *SKILLED), 150)):
        for one in ones:
            row(one, others, cell(TRIO, one, others, games))
    for others in ("easy", "medium"):
        row("hard", others, cell(TRIO, "hard", others, 150))


def ranks():
    row("Rank", "learner", "tactician")
    for rank in RANKS:
        row(rank, cell(TRIO, "learner", f"tricky:{rank}", 60), cell(TRIO, "tactician", f"tricky:{rank}", 180))


def at_table(mode, one, rank, number):
    """The result of `one` at a table, and the tactic by which it won, if any."""
    lineup = [*players_labelled([one]), *table_at(rank).rivals]
    match = play_out(numbered_match(mode.rules, lineup, SEED, number), Budget(nodes=PLAIN_INSTALL_NODES))
    if match.outcome.winner is None:
        return "draw", ""
    if match.outcome.winner != number % mode.rules.players:
        return "loss", ""
    return "win", moment_at(match, deciding_move(match)).tactic


def tables():
    """A stand-in at each of the ten tables, and how many of its wins were free moves."""
    for mode, one, games in ((TRIO, "tactician", 90), (CAPTURE, "planner", 30)):
        for rank in RANKS:
            found = pool.map(partial(at_table, mode, one, rank), range(games), 3)
            free_moves = found.count(("win", FREE_MOVE))
            row(mode.title, one, rank, counts([result for result, _ in found]), free_moves)


def modes():
    row("Mode", "Against", "casual", "learner", "tactician")
    for mode, games in ((BLITZ, 90), (GOMOKU, 40), (CLASSIC, 600)):
        for others in (NEWCOMER, "tricky:5", TOP):
            row(mode.title, others, *(cell(mode, one, others, games) for one in ("casual", "learner", "tactician")))


def limited(nodes, position, _budget, rng):
    return HARD(position, Budget(nodes=nodes), rng)


def nodes():
    """One Hard with so many nodes, against two others."""
    matches = ((TRIO, "medium"), (TRIO, "tactician"), (BLITZ, "tactician"), (BLITZ, "hard"))
    row("Nodes", *(f"{mode.title}: {others}" for mode, others in matches))
    for limit in (1000, 10_000, 100_000):
        on_trial = {"textbook": partial(limited, limit)}  # in the seat of a level that is not otherwise playing
        row(limit, *(cell(mode, "textbook", others, 90, nodes=1000, on_trial=on_trial) for mode, others in matches))


FIRST_MOVES = {
    "a row": [(4, 4), (4, 5), (4, 3), (4, 6)],
    "a diagonal": [(4, 4), (3, 3), (5, 5), (2, 2)],
    "a square": [(4, 4), (4, 5), (5, 4), (5, 5)],
    "the corners": [(0, 0), (0, 8), (8, 0), (8, 8)],
}


def board_after(others, cells, seed):
    """A cell that is taken is replaced by the nearest free one."""
    match, computers = Match(TRIO.rules, players_labelled([HUMAN, others, others]), seed), Computers()
    for cell in cells:
        match.play(min(match.position.legal_moves(), key=lambda free: math.dist(free, cell)))
        for _ in range(2):
            match.play(
                computers.to_move(match, [0])(match.position, Budget(nodes=PLAIN_INSTALL_NODES), match.rng()).move
            )
    return str(match.position)


def variety():
    """The different boards that the same four first moves meet, in 40 games."""
    row("Against", *FIRST_MOVES)
    for others in (NEWCOMER, "tricky:5", TOP, "hard"):
        games = (
            pool.map(partial(board_after, others, cells), range(SEED, SEED + 40)) for cells in FIRST_MOVES.values()
        )
        row(others, *(len(set(boards)) for boards in games))


def draw_offered(one, others, number):
    match, seat = play(TRIO, one, others, number)
    own_turns = range(seat, len(match.moves), TRIO.rules.players)
    last = len(match.moves) if match.outcome.winner is None else None
    first = next((made for made in own_turns if is_dead(match.positions[made])), last)
    return match.outcome.winner is None, len(match.moves), first


def draws():
    """Drawn games, their length, the moves that taking the offer saves, and the games that were won after an offer."""
    for one, others in (("tactician", "hard"), ("careful", "hard"), ("careful", NEWCOMER)):
        games = pool.map(partial(draw_offered, one, others), range(120), 3)
        drawn = [(moves, moves - first) for is_drawn, moves, first in games if is_drawn]
        won_later = sum(first is not None for is_drawn, _, first in games if not is_drawn)
        row(
            one,
            others,
            len(drawn),
            *(f"{statistics.fmean(column):.0f}" for column in zip(*drawn, strict=True)),
            won_later,
        )


def habits_in(name, number):
    match, seat = play(TRIO, name, "tricky", number)
    habits = Counter()
    for (before, _), moment in zip(pairwise(match.positions), moments(match), strict=True):
        if moment.move.seat == seat and not moment.blocked:
            threes = (gaps for _, owner, gaps in live_windows(before) if owner != seat and len(gaps) == 2)
            spoils = any(moment.move.cell in gaps for gaps in threes)
            habits.update(moves=1, fours=len(moment.threats) == 1, forks=moment.kind == "fork", spoils=spoils)
    return habits


def styles():
    """Of 100 moves that are not blocks: the fours, the forks, and those that spoil somebody's three."""
    for name in ("tricky", *kinds(Role.ARCADE)):
        habits = sum(pool.map(partial(habits_in, f"{name}:4"), range(60)), Counter())
        row(name, *(f"{100 * habits[kind] / habits['moves']:.0f}" for kind in ("fours", "forks", "spoils")))


if __name__ == "__main__":
    use_scratch_home()
    warm_up()
    with get_context("spawn").Pool(initializer=warm_up) as pool:
        for table in (targets, ranks, tables, modes, nodes, variety, draws, styles):
            if table.__name__ in sys.argv[1:] or not sys.argv[1:]:
                print(f"\n{table.__name__}: {table.__doc__ or ''}")
                table()
    if ENDINGS:
        print(
            f"\nHow {ENDINGS.total()} Trio games against Tricky ended, and whether a computer's move brought that about"
        )
    for ending, games in sorted(ENDINGS.items(), key=str):
        row(*ending, games)
