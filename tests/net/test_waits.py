"""A room's waits: for the host, for the next game, and for a move."""

import pytest

from game.net.limits import Limits
from game.net.protocol import Join, Refused
from tests.net.helpers import FIRST_SEAT_WINS
from tests.net.table import Table

BO_TAKES_OVER = "The host is away. Bo takes over in"
NEXT_GAME = "The next game starts in"


def test_after_30_seconds_the_hosts_role_passes_to_a_player_who_is_there(table):
    table.drop("Ann", "Bo")
    assert not table.wait(29)
    assert table.waits == [("The host is away. Cy takes over in", 1)]
    assert table.wait(1)
    assert (table.host, table.waits, table.room.notices) == ("Cy", [], ["The host is away, so Cy is the host now."])


def test_a_lobby_waits_five_minutes_for_its_host():
    table = Table("Ann", "Bo")
    table.drop("Ann")
    assert table.waits == [(BO_TAKES_OVER, 300)]
    table.wait(300)
    assert table.host == "Bo"


def test_the_wait_for_the_host_begins_only_when_a_player_is_kept_waiting(table):
    table.drop("Ann", "Bo", "Cy")
    table.enter("a watcher")
    table.wait(100)
    table.enter("Bo")
    assert table.waits == [(BO_TAKES_OVER, 30)]


def test_the_wait_for_the_host_runs_on_while_a_guests_phone_is_locked():
    table = Table("Ann", "Bo")
    table.drop("Ann")
    table.wait(100)
    table.drop("Bo")
    table.wait(100)
    table.enter("Bo")
    assert table.waits == [(BO_TAKES_OVER, 100)]


def test_a_host_who_was_back_in_between_is_waited_for_afresh(table):
    table.drop("Ann")
    table.wait(20)
    table.enter("Ann")
    assert table.waits == []
    table.drop("Ann")
    assert table.waits == [(BO_TAKES_OVER, 30)]


def test_a_host_who_leaves_the_lobby_frees_the_seat_and_hands_over_at_once():
    table = Table("Ann", "Bo")
    table.room.leave(table["Ann"])
    assert (table.host, table.names) == ("Bo", ["", "Bo", ""])
    assert table.room.notices == ["The host has left, so Bo is the host now."]


def test_a_host_who_leaves_a_game_keeps_the_seat_and_hands_over_at_once(table):
    table.room.leave(table["Ann"])
    assert (table.host, table.names) == ("Bo", ["Ann", "Bo", "Cy"])


def test_a_guest_who_leaves_changes_no_host(table):
    table.room.leave(table["Cy"])
    assert table.host == "Ann"


def test_after_the_host_has_left_the_first_to_sit_down_hosts():
    table = Table("Ann")
    table.room.leave(table["Ann"])
    table.drop("Ann")
    table.restart_the_server()
    table.room.join(table.enter("Bo"), Join("Bo", 1))
    assert table.host == "Bo"


def test_a_host_who_left_an_empty_room_and_came_back_stays_the_host():
    table = Table("Ann")
    table.room.leave(table["Ann"])
    table.enter("Ann")
    table.room.join(table.enter("Bo"), Join("Bo", 1))
    assert table.host == "Ann"


def test_a_window_that_hosts_keeps_its_role():
    table = Table("Ann", "Bo", limits=Limits(host_seconds=None)).command("start")
    table.room.leave(table["Ann"])
    table.drop("Ann")
    table.wait(10_000)
    assert (table.host, table.waits) == ("Ann", [])


def test_the_rooms_maker_gets_the_role_back_even_after_being_removed(table):
    table.drop("Ann")
    table.wait(30)
    table.room.remove(table.ids["Ann"])
    table.enter("Cy")
    assert table.host == "Bo"
    table.enter("Ann")
    assert (table.host, table.room.notices[-1]) == ("Ann", "Ann is back, and is the host again.")


def test_the_next_game_starts_when_every_person_is_ready():
    table = Table("Ann", "Bo").command("start")
    table.play()
    for _ in range(2):
        table.ask("Ann", "rematch")
    assert [seat.is_ready for seat in table.state.seats] == [True, False, False]
    table.ask("Bo", "rematch")
    assert (table.state.game.moves, table.names, table.waits) == ([], ["Vix", "Ann", "Bo"], [])
    assert not any(seat.is_ready for seat in table.state.seats)


def test_the_next_game_waits_10_seconds_for_a_player_who_is_away(table):
    table.play()
    table.drop("Cy")
    table.ask("Ann", "rematch")
    table.ask("Bo", "rematch")
    table.wait(9)
    assert table.waits == [(NEXT_GAME, 1)]
    assert table.wait(1) and table.room.is_under_way


def test_the_next_game_waits_45_seconds_from_the_first_vote_for_a_player_who_is_there(table):
    table.play()
    table.wait(100)
    table.ask("Ann", "rematch")
    table.wait(40)
    table.ask("Bo", "rematch")
    assert table.waits == [(NEXT_GAME, 5)]
    assert table.wait(5) and table.room.is_under_way


def test_no_game_starts_for_a_voter_who_has_gone(table):
    table.play()
    table.ask("Bo", "rematch")
    table.drop("Bo")
    table.wait(100)
    assert not table.room.is_under_way


def stand_in_for_bo(table):
    table.play(FIRST_SEAT_WINS[:1])
    table.wait(20)
    table.computer(1, "medium")


def test_a_computer_may_play_for_somebody_who_has_not_moved_for_20_seconds(table):
    table.wait(100)
    table.move("Ann", (0, 0))
    assert not table.wait(19)
    with pytest.raises(Refused, match="Bo has that seat"):
        table.computer(1)
    assert table.wait(1)
    assert [seat.may_stand_in for seat in table.state.seats] == [False, True, False]
    table.computer(1)
    assert table.room.sitting.match.mover.name == "Vix for Bo"
    assert not table.state.seats[1].may_stand_in


def test_turns_that_the_clock_played_add_up_to_being_idle(table):
    table.play(FIRST_SEAT_WINS[:1])
    table.wait(10)
    table.play(FIRST_SEAT_WINS[1:4])
    table.wait(10)
    assert table.state.seats[1].may_stand_in


def test_a_move_ends_being_idle(table):
    table.play(FIRST_SEAT_WINS[:1])
    table.wait(20)
    table.move("Bo", (5, 5))
    assert not table.state.seats[1].may_stand_in


def test_no_computer_stands_in_for_the_host_or_in_the_lobby(table):
    table.wait(20)
    assert not table.state.seats[0].may_stand_in
    table.drop("Bo")
    assert not table.command("lobby").state.seats[1].may_stand_in


def test_somebody_for_whom_a_computer_plays_moves_again_after_taking_the_seat_back(table):
    stand_in_for_bo(table)
    with pytest.raises(Refused, match="Take your seat back"):
        table.move("Bo", (5, 5))
    table.room.resume(table["Bo"])
    assert not table.state.seats[1].may_stand_in
    table.move("Bo", (5, 5))
    assert table.names == ["Ann", "Bo", "Cy"]


def test_the_next_game_does_not_wait_for_somebody_for_whom_a_computer_plays(table):
    stand_in_for_bo(table)
    table.play(FIRST_SEAT_WINS[1:])
    table.ask("Ann", "rematch")
    table.ask("Cy", "rematch")
    assert table.names == ["Cy", "Ann", "Moss for Bo"]


def test_asking_for_the_next_game_takes_the_seat_back(table):
    stand_in_for_bo(table)
    table.play(FIRST_SEAT_WINS[1:])
    table.ask("Bo", "rematch")
    assert table.names == ["Ann", "Bo", "Cy"]
