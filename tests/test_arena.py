import json

import pytest

from game.ai import Budget
from game.arena.matches import Share, play_game
from game.core.modes import BLITZ
from game.players.lineup import players_labelled
from tests.helpers import run


def test_intervals_match_the_published_wilson_values():
    assert Share(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert Share(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_win_is_credited_to_the_player_whatever_the_seat():
    results = [
        play_game(BLITZ.rules, players_labelled(["easy", "careful", "easy"]), Budget(), 1, number)[0]
        for number in range(6)
    ]
    assert [result.winner for result in results] == [1] * 6


def test_the_command_is_repeatable_and_its_counts_add_up(without_numba):
    command = ("arena", "--mode", "classic", "--players", "medium,easy", "--games", 30, "--json")
    status, output, _ = run(*command)
    medium, easy = json.loads(output)["players"]
    assert status == 0
    assert medium["wins"] == easy["losses"] > medium["losses"]
    assert medium["wins"] + medium["draws"] + medium["losses"] == 30
    assert run(*command)[1] == output
    assert f"{medium['wins']} = " in run(*command[:-1])[1]
