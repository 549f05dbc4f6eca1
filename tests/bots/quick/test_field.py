"""How bots are measured: the games, the time and the search that they get."""

from argparse import Namespace
from types import SimpleNamespace

import pytest

from game import Position, Rules
from game.ai import Basis, Budget, Decision, one_round_with, with_evaluation
from game.arena.contestant import Contestant
from game.arena.field import batches, field_seatings, games_in_field, opponents_in, play_batch
from game.arena.matches import ArenaResult
from game.arena.ranking import Tally
from game.bots.failures import Forfeit
from game.cli.move_limit import budget_of
from game.cli.score import _result_word
from game.core.modes import CLASSIC, TRIO
from game.core.player import BOT, Player

START = Position(TRIO.rules).play((4, 4))


@pytest.mark.parametrize(("rows", "games"), [(10, 180), (11, 36)])
def test_the_field_has_180_games_or_36_on_a_board_of_over_100_cells(rows, games):
    assert games_in_field(Rules(rows=rows, cols=10, line=5, players=3)) == games


@pytest.mark.parametrize(("mode", "games"), [(TRIO, 18), (CLASSIC, 12)], ids=["three seats", "two seats"])
def test_a_number_of_games_is_rounded_up_to_every_seat_at_every_table(mode, games):
    assert games_in_field(mode.rules, wanted=10) == games


@pytest.mark.parametrize(
    ("mode", "tables"),
    [(TRIO, {"builder builder", "builder drifter", "drifter builder"}), (CLASSIC, {"builder", "drifter", "careful"})],
    ids=["three seats", "two seats"],
)
def test_the_field_has_three_tables(mode, tables):
    assert {" ".join(opponents_in(mode.rules, game)) for game in range(18)} == tables


def test_each_entrys_games_run_in_batches_of_36():
    assert batches(entries=2, games=45) == [range(36), range(36, 45), range(45, 81), range(81, 90)]


class FakeBot:
    """It notes what it is asked. Each game has a cause for which it forfeits, or else "" for it to play."""

    def __init__(self, causes=("",)):
        self.causes = iter(causes)
        self.asked = []

    def new_game(self):
        self.cause = next(self.causes)

    def __call__(self, position, budget, _rng, search=None):
        self.asked.append((budget.seconds, search))
        if self.cause:
            raise Forfeit(self.cause)
        return Decision(position.legal_moves()[0], Basis.FILE)

    def load(self, _seed):
        pass

    def close(self):
        pass


def results_of(bot, games=1, own_seconds=None):
    contestant = SimpleNamespace(player=Player("mine.py", BOT, file="mine.py"), new_bot=lambda: bot)
    seatings = list(enumerate(field_seatings(CLASSIC.rules, 1, games)))
    return [result for result, _ in play_batch(CLASSIC.rules, contestant, own_seconds, seatings)]


@pytest.mark.parametrize(("own_seconds", "asked"), [(0.02, (0.02, None)), (None, (1, one_round_with))])
def test_in_the_field_a_search_has_its_seconds_and_an_evaluation_one_round(own_seconds, asked):
    bot = FakeBot()
    results_of(bot, own_seconds=own_seconds)
    assert set(bot.asked) == {asked}


SLOW = "it took too long"


@pytest.mark.parametrize(
    ("causes", "plays_on"),
    [([SLOW] * 3, False), ([SLOW] * 2, True), ([SLOW, SLOW, "", SLOW], True), (["ZeroDivisionError"] * 3, True)],
)
def test_only_three_broken_limits_in_a_row_forfeit_the_rest_of_a_batch(causes, plays_on):
    last = results_of(FakeBot(causes=[*causes, ""]), games=len(causes) + 1)[-1]
    assert (not last.forfeits) == plays_on


def test_in_the_field_every_move_is_evaluated_and_the_best_twelve_are_followed_for_a_round():
    seen = []

    def evaluate(position, _me):
        seen.append(position.moves[1:])
        row, col = position.moves[1]
        return 9 * row + col

    one_round_with(evaluate, START, Budget())
    assert sorted(line[0] for line in seen if len(line) == 1) == sorted(START.legal_moves())
    assert sorted(line[0] for line in seen if len(line) == 3) == sorted(START.legal_moves())[-12:]


def test_an_evaluation_too_slow_to_see_every_move_is_pointed_out():
    clock = iter(range(99)).__next__
    depth = one_round_with(lambda _position, _me: 0, START, Budget(seconds=1, clock=clock)).depth
    assert Tally.of([ArenaResult(None, 9, depths={0: depth})], place=0, seats=3).met_the_clock


def test_outside_the_field_an_evaluation_chooses_among_all_the_moves():
    assert with_evaluation(lambda position, me: position[8, 8] == me, START, Budget(depth=1)).move == (8, 8)


def test_a_block_that_falls_to_a_bot_is_made_whatever_its_evaluation_says():
    #  X X .
    #  . O .
    #  . . .
    threatened = Position(CLASSIC.rules).play((0, 0)).play((1, 1)).play((0, 1))
    assert with_evaluation(lambda position, me: position[2, 2] == me, threatened, Budget(depth=1)).move == (0, 2)


@pytest.mark.parametrize(
    ("seconds", "nodes", "budget"), [(None, None, Budget(0.05)), (2, None, Budget(2)), (None, 500, Budget(nodes=500))]
)
def test_where_a_bot_takes_part_a_move_has_a_twentieth_of_a_second_unless_a_flag_says(seconds, nodes, budget):
    assert budget_of(Namespace(seconds=seconds, nodes=nodes), has_bots=True) == budget


@pytest.mark.parametrize(
    ("winner", "forfeits", "word"), [(0, {}, "won"), (None, {}, "drawn"), (1, {}, "lost"), (None, {0: SLOW}, "lost")]
)
def test_a_kept_game_is_named_after_its_result(winner, forfeits, word):
    assert _result_word(ArenaResult(winner, 9, forfeits)) == word


def test_what_a_contestant_prints_is_dropped(write, capfd):
    path = write("import sys\nprint('out')\nprint('error', file=sys.stderr)\ndef evaluate(position, me): return 0")
    bot = Contestant(Player("mine.py", BOT, file=str(path))).new_bot()
    bot.load()
    bot.close()
    assert capfd.readouterr() == ("", "")
