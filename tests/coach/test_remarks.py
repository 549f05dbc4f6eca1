import pytest

from game.coach.remarks import Reader, say
from game.core.match import Match
from game.core.modes import TRIO
from game.core.player import Player
from game.players.lineup import players_labelled

MISSED = say("{seat} {seat:has|have} to block {rival:'s} four {cell}.", seat=0, rival=1, cell=(2, 7))


@pytest.mark.parametrize(
    ("reader", "words"),
    [
        (Reader(["Ann", "Vix", "Hoot"], 0), "You have to block Vix's four here."),
        (Reader(["Ann", "Vix", "Hoot"], 1), "Ann has to block your four here."),
        (Reader(["mine.py", "{cell} (1, 1)", "Hoot"]), "mine.py has to block {cell} (1, 1)'s four here."),
        (Reader("ABC", sees_marks=False), "A has to block B's four at (3, 8)."),
    ],
)
def test_a_remark_is_worded_for_its_reader_and_keeps_its_cell(reader, words):
    assert (reader.words(MISSED), MISSED.cells) == (words, [(2, 7)])


def test_a_remark_can_keep_its_cell_to_itself():
    assert Reader("ABC").words(MISSED.without_cells()) == "A has to block B's four."


def test_the_only_person_is_the_reader_and_no_two_players_are_called_alike():
    assert Reader.of(Match(TRIO.rules, players_labelled(["easy", "human", ""]))) == Reader(["Pip", "You", "C"], 1)
    twins = Match(TRIO.rules, [Player("Ann"), Player("Ann"), Player("Bo")])
    assert Reader.of(twins) == Reader(["Ann (A)", "Ann (B)", "Bo"], None)
