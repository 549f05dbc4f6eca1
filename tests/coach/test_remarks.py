import re

import pytest

from game.ai import Watch
from game.coach.pairs import last_pair_warning
from game.coach.remarks import Advice, Reader, listed, say
from game.coach.review import review
from game.coach.tactics import tactical_advice
from game.coach.threats import warning
from game.core.match import Match
from game.core.modes import TRIO
from game.core.player import Player
from game.core.rules import Rules
from game.players.lineup import players_labelled
from tests.coach.audit import seeded_game
from tests.helpers import in_letters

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


@pytest.mark.parametrize(("sees_marks", "words"), [(True, "at the marked cells"), (False, "at (1, 1) or (1, 3)")])
def test_several_cells_are_pointed_at_or_listed(sees_marks, words):
    assert Reader("ABC", sees_marks=sees_marks).words(say("{cells}", cells=[(0, 0), (0, 2)])) == words


def test_a_cell_can_be_named_even_to_a_reader_who_sees_it_marked():
    assert Reader("ABC").words(say("Play {cell:name}.", cell=(0, 2))) == "Play (1, 3)."


def test_a_given_seat_is_the_reader_even_if_the_only_person_sits_elsewhere():
    assert Reader.of(Match(TRIO.rules, players_labelled(["easy", "human", ""])), 2).seat == 2


def test_the_only_person_is_the_reader():
    assert Reader.of(Match(TRIO.rules, players_labelled(["easy", "human", ""]))) == Reader(["Pip", "You", "C"], 1)


def test_no_two_players_are_called_alike():
    twins = Match(TRIO.rules, [Player("Ann"), Player("Ann"), Player("Bo")])
    assert Reader.of(twins) == Reader(["Ann (A)", "Ann (B)", "Bo"], None)


def test_a_player_who_is_named_you_among_other_people_is_called_by_their_letter():
    match = Match(TRIO.rules, [Player("You"), Player("Ann"), Player("Bo")])
    assert Reader.of(match, 1).words(MISSED) == "A has to block your four here."
    assert Reader.of(match, 0).words(MISSED) == "You have to block Ann's four here."


def remarks_of(match):
    """Yields each remark with the seats that may read it."""
    found = review(match, Watch())
    everybody = range(match.rules.players)
    yield found.story, everybody
    for number, verdict in found.verdicts.items():
        yield verdict.remark, everybody
        yield say("{seat} {label}", seat=match.moves[number].seat, label=found.label(number)), everybody
    for position in match.positions[:-1]:
        yield warning(position).remark, [position.turn]
        yield (tactical_advice(position) or Advice()).remark, [position.turn]
        yield from ((last_pair_warning(position, seat).remark, [seat]) for seat in everybody)


@pytest.mark.parametrize("captures", [0, 2])
def test_every_verb_agrees_with_you(captures):
    rules = Rules(rows=6, cols=6, line=4, players=3, captures=captures)
    remarks = (one for number in range(4) for one in remarks_of(seeded_game(rules, 1, number)))
    said = " ".join(in_letters(remark, you=seat) for remark, seats in remarks for seat in seats)
    assert "You set up a win" in said
    assert re.findall(r"\b[Yy]ou(?:'s| (?:now |already )?\w+s)\b", said) == []


def test_three_players_are_listed_with_one_and():
    assert [in_letters(listed(range(count))) for count in range(4)] == ["", "A", "A and B", "A, B and C"]
