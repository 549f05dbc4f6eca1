from dataclasses import replace

import pytest

from game import Position
from game.ai import built_in_weights, evaluate
from game.core.modes import BLITZ, CAPTURE, CLASSIC
from game.core.position import markers_of
from game.lab.state import LabState, sample
from game.records.files import read_file
from tests.helpers import ROOT


def test_it_starts_on_the_documented_sample():
    assert LabState().position == sample() == read_file(ROOT / "docs" / "sample.txt").match.position


def test_every_edit_can_be_undone():
    lab, seen = LabState(), [sample()]
    for edit in (
        lambda: lab.put((0, 0), 2),
        lambda: lab.put((4, 4), None),
        lambda: lab.set_turn(2),
        lambda: lab.set_rules(replace(BLITZ.rules, rows=5, players=2)),
        lab.clear,
    ):
        edit()
        seen.append(lab.position)
    assert markers_of(seen[-2]) == {(2, 3): 1, (3, 4): 1, (4, 2): 0, (4, 3): 0, (4, 5): 1}
    for position in reversed(seen[:-1]):
        lab.undo()
        assert lab.position == position
    assert not lab.can_undo


def test_a_second_winner_is_refused():
    lab = LabState()
    lab.load(Position.arranged(CLASSIC.rules, {(0, 0): 0, (0, 1): 0, (0, 2): 0, (1, 0): 1, (1, 1): 1}, 1))
    with pytest.raises(ValueError, match="two winners"):
        lab.put((1, 2), 1)
    assert lab.position[1, 2] is None


def test_the_sliders_change_the_labs_value_and_nobody_elses():
    lab = LabState()
    lab.set_worth(2, 100)
    lab.set_share(10)
    assert evaluate(lab.position, 0, lab.weights) == 138 - 322 - 28
    assert evaluate(lab.position, 0) == 55.4


def test_capture_keeps_weights_of_its_own():
    lab = LabState()
    lab.set_worth(2, 100)
    tried = lab.weights
    lab.set_rules(CAPTURE.rules)
    assert lab.weights == built_in_weights(CAPTURE.rules)
    lab.set_worth(1, 64)
    lab.put((0, 0), 0)
    assert lab.weights.worth[1] == 64
    lab.undo()
    lab.undo()
    assert lab.weights == tried
