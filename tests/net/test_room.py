"""A room's games and what it shows of them, with no socket."""

import pytest

from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, CLASSIC, TRIO
from game.core.position import Position
from game.core.series import HouseRules
from game.net.limits import Limits
from game.net.protocol import Configure, Join, Refused
from game.net.room import KeepPriority
from game.players.lineup import players_labelled
from tests.net.helpers import CLASSIC_DRAW, FIRST_SEAT_WINS
from tests.net.table import Table


def alone(level, rules=BLITZ.rules, **house):
    table = Table("Ann", rules=rules, house=HouseRules(**house))
    for place in range(1, rules.players):
        table.computer(place, level)
    return table.command("start")


def test_somebody_alone_with_tricky_is_sent_a_tip_for_each_degree_of_help():
    tips = alone("tricky", TRIO.rules).state.game.tips
    assert [(tip.wins, tip.cell) for tip in tips] == [(0, [4, 4]), (1, [])]


def test_there_are_no_tips_against_hard_or_without_help():
    tables = alone("hard", TRIO.rules), alone("tricky", TRIO.rules, allows_help=False)
    assert [table.state.game.tips for table in tables] == [[], []]


@pytest.mark.parametrize(
    "meddle",
    [
        lambda table: table.command("start"),
        lambda table: table.command("dance"),
        lambda table: table.room.configure(Configure(BLITZ.rules, HouseRules())),
        lambda table: table.computer(1, "easy"),
        lambda table: table.room.join(table["Bo"], Join("Bo", None)),
        lambda table: table.room.remove(table.ids["Ann"]),
        lambda table: table.ask("Ann", "rematch"),
        lambda table: table.ask("Ann", "undo"),
        lambda table: table.ask("Ann", "hint"),
        lambda table: table.ask("Cy", "dance"),
    ],
)
def test_nobody_disturbs_a_live_game(table, meddle):
    table.play(FIRST_SEAT_WINS[:2])
    before = table.state
    with pytest.raises(Refused):
        meddle(table)
    assert table.state == before


def test_a_person_can_take_back_their_move_until_another_person_has_moved():
    table = Table("Ann", "Bo").command("start")
    assert table.state.game.may_undo is None
    table.play([(0, 0)])
    assert table.state.game.may_undo == 0
    table.play([(1, 1), (2, 2)])
    table.ask("Bo", "undo")
    assert table.state.game.moves == [[0, 0, 0]]


def test_a_finished_game_has_no_undo(table):
    table.play()
    assert table.state.game.may_undo is None


def test_after_an_undo_the_state_tells_of_the_move_that_is_now_last(table):
    table.play(FIRST_SEAT_WINS[:7])
    threatening = table.state.game
    table.play([(0, 3)])
    assert table.state.game.kind == "block"
    table.ask("Bo", "undo")
    assert (table.state.game.kind, table.state.game.threats) == (threatening.kind, [[0, 3]])


def test_a_game_that_nobody_can_win_ends_at_once_as_a_draw():
    table = Table("Ann", "Bo", rules=CLASSIC.rules).command("start")
    table.play(CLASSIC_DRAW)
    game = table.state.game
    assert (game.turn, game.winner, game.draws) == (None, None, 1)


def test_the_state_tells_the_end_to_each_reader_also_after_a_restart(table):
    table.play()
    game = table.state.game
    table.restart_the_server()
    assert table.state.game == game
    assert game.board[0] == "AAAA....."
    assert [story.split()[0] for story in game.stories] == ["You", "Ann", "Ann", "Ann"]


def test_a_seats_status_says_who_is_there_and_what_they_have_won():
    table = Table("Ann", "Bo").command("start")
    table.play()
    assert table.state.game.statuses[1] == ["1 win", "You, 0 wins", "Tricky, 0 wins"]
    table.ask("Ann", "rematch")
    table.drop("Bo")
    assert table.state.game.statuses[0][:2] == ["Ready, 1 win", "Away, 0 wins"]


def test_only_a_match_that_is_won_has_a_champion():
    for first_to, headlines in ((2, []), (1, ["You win the match!", *["The match goes to Ann!"] * 3])):
        table = Table("Ann", "Bo", "Cy", house=HouseRules(first_to)).command("start")
        table.play()
        assert table.state.game.match_headlines == headlines


def test_a_game_that_is_given_up_keeps_the_tally_and_the_seats(table):
    table.play()
    table.command("again")
    table.play(FIRST_SEAT_WINS[:2])
    table.command("again")
    assert (table.state.game.moves, list(table.tally.items())) == ([], [("Cy", 0), ("Ann", 1), ("Bo", 0)])


@pytest.mark.parametrize("what", ["restart", "lobby"])
def test_a_new_match_has_no_tally_and_the_first_seats(table, what):
    table.play()
    table.command("again").command(what)
    assert list(table.tally.items()) == [("Ann", 0), ("Bo", 0), ("Cy", 0)]


def test_only_a_game_under_way_is_said_to_be_ended_by_the_host(table):
    table.play()
    assert table.command("lobby").room.notices == []
    assert table.command("start").command("lobby").room.notices == ["The host has ended the game."]


def test_a_room_keeps_its_last_ten_games(table):
    ids = []
    for _ in range(11):
        table.play()
        ids.append(table.state.game.finished.id)
        table.command("start")
    assert [game.id for game in table.room.saved.finished] == ids[1:]


def test_only_one_person_with_no_match_to_win_is_alone():
    assert alone("easy").state.is_alone
    assert not alone("easy", first_to=2).state.is_alone
    assert not Table("Ann", house=HouseRules()).state.is_alone
    assert not Table("Ann", "Bo", house=HouseRules()).command("start").state.is_alone


@pytest.mark.parametrize(
    ("names", "first_to", "moves", "priority"),
    [
        (["Ann"], 2, 3, KeepPriority.LOW),
        (["Ann"], 2, 9, KeepPriority.MEDIUM),
        (["Ann"], 2, 10, KeepPriority.LOW),
        (["Ann", "Bo"], 2, 1, KeepPriority.LOW),
        (["Ann", "Bo"], 2, 9, KeepPriority.HIGH),
        (["Ann", "Bo"], 2, 10, KeepPriority.HIGH),
        (["Ann", "Bo"], 1, 10, KeepPriority.LOW),
    ],
)
def test_a_full_server_keeps_a_match_between_friends_longest(names, first_to, moves, priority):
    table = Table(*names, house=HouseRules(first_to)).command("start")
    table.play(FIRST_SEAT_WINS[:moves])
    assert table.room.keep_priority == priority


def test_a_watcher_who_has_left_makes_way_for_another():
    table = Table("Ann", "Bo", "Cy", limits=Limits(watchers=1))
    table.enter("Di")
    with pytest.raises(Refused, match="room is full"):
        table.enter("Ed")
    table.drop("Ann", "Bo", "Di")
    table.enter("Ed")
    assert [member.id for member in table.room.saved.members] == [table.ids[name] for name in ("Ann", "Bo", "Cy", "Ed")]


def test_nobody_may_be_called_you(table):
    with pytest.raises(Refused, match="would mislead"):
        table.room.join(table.enter("Di"), Join(" you ", None))


def capture_state(table, markers, pairs, level=None):
    players = table.room.sitting.match.players if level is None else players_labelled(["human", level, level])
    table.room.saved.rules = CAPTURE.rules
    start = Position.arranged(CAPTURE.rules, markers, 0, pairs)
    table.room.sitting.match = Match(CAPTURE.rules, players, start=start)
    return table.state.game


def test_the_warning_names_whoever_can_win_in_the_order_of_play(table):
    four = {(0, col): 1 for col in range(4)}
    double = {(4, 1): 2, (4, 2): 0, (4, 3): 0, (7, 4): 2, (6, 4): 1, (5, 4): 1}
    game = capture_state(table, four, (0, 0, 4))
    assert game.warnings[0] == "Bo threatens to win! Cy needs only one more pair!" and game.dangers == [[0, 4, 1]]
    game = capture_state(table, four | double, (0, 0, 3))
    assert (game.warnings[0], game.dangers) == ("Bo and Cy each threaten to win, Bo first!", [[0, 4, 1], [4, 4, 2]])


@pytest.mark.parametrize(("pairs", "wins"), [(3, 0), (4, 1)])
def test_an_offer_says_whether_its_capture_would_win(table, pairs, wins):
    game = capture_state(table, {(0, 0): 0, (0, 1): 1, (0, 2): 1}, (pairs, 0, 0))
    assert game.capturing.offers == [[0, 3, 0, wins]]


def test_with_help_off_no_danger_or_offer_is_sent():
    table = Table("Ann", "Bo", "Cy", house=HouseRules(allows_help=False)).command("start")
    game = capture_state(table, {(0, 0): 0, (0, 1): 1, (0, 2): 1}, (4, 0, 0))
    assert game.dangers == game.capturing.offers == []


def test_only_a_learner_is_warned_of_leaving_a_pair(table):
    pair = {(0, 0): 1, (0, 1): 0}
    assert [0, 2] not in capture_state(table, pair, None).capturing.risky
    capturing = capture_state(table, pair, None, "easy").capturing
    assert [0, 2] in capturing.risky and capturing.opening == []
    assert [0, 2] in capture_state(table, pair, (0, 4, 0), "easy").capturing.opening


def test_a_winning_move_is_not_called_risky(table):
    markers = {(0, 0): 1, (0, 1): 0} | {(row, 2): 0 for row in range(1, 5)}
    assert [0, 2] not in capture_state(table, markers, None, "easy").capturing.risky


@pytest.mark.parametrize(("share", "is_rushed"), [(0.5, False), (0.49, True)])
def test_a_server_says_when_its_computers_get_less_than_half_of_their_time(table, share, is_rushed):
    table.room.sitting.budget = table.room.sitting.budget.share(share)
    assert table.state.game.is_rushed == is_rushed
