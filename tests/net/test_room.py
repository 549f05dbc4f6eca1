"""A room's decisions, with no socket."""

import pytest

from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, CLASSIC, TRIO
from game.core.position import Position
from game.core.series import HouseRules
from game.net.protocol import Answer, Ask, Claim, Command, Computer, Configure, Join, Move, Refused
from game.net.room import Room
from game.net.saved_room import SavedRoom, key_of
from game.net.view import state_of
from game.players.lineup import players_labelled
from tests.net.helpers import FIRST_SEAT_WINS


@pytest.fixture
def away():
    return set()


@pytest.fixture
def room(away):
    """Ann, Bo and Cy have begun a game of Blitz."""
    room = Room(SavedRoom("id", BLITZ.rules, HouseRules(first_to=2), [None] * 3), lambda member: member not in away)
    for place, name in enumerate(("Ann", "Bo", "Cy")):
        room.join(room.enter(None, most_watchers=1)[0], Join(name, place))
    room.command(Command("start"))
    return room


def play(room, cells):
    for cell in cells:
        room.move(room.members.at(room.place_at(room.sitting.match.position.turn)), Move(room.saved.at, *cell))


def test_a_newcomer_alone_with_tricky_gets_the_free_moves_tip_early_in_trio():
    def account(rules, level, house):
        room = Room(SavedRoom("id", rules, house, [None, level, level]), lambda _member: True)
        room.join(room.enter(None, most_watchers=1)[0], Join("Ann", 0))
        room.command(Command("start"))
        return state_of(room, None).game.account

    assert account(TRIO.rules, "tricky", HouseRules()) == "Keep an open three until Hoot makes a four. Then make yours!"
    assert account(TRIO.rules, "hard", HouseRules()) == account(CAPTURE.rules, "tricky", HouseRules()) == ""
    assert account(TRIO.rules, "tricky", HouseRules(allows_help=False)) == ""


def ask(room, place, what):
    room.ask(room.members.at(place), Ask(room.saved.at, what))


@pytest.mark.parametrize(
    "meddle",
    [
        lambda room: room.command(Command("start")),
        lambda room: room.configure(Configure(BLITZ.rules, HouseRules())),
        lambda room: room.seat_computer(Computer(1, "easy")),
        lambda room: room.join(room.members.at(1), Join("Bo", None)),
        lambda room: ask(room, 0, "rematch"),
        lambda room: ask(room, 0, "undo"),
        lambda room: ask(room, 0, "hint"),
    ],
)
def test_nobody_disturbs_a_live_game(room, meddle):
    play(room, FIRST_SEAT_WINS[:2])
    before = state_of(room, None)
    with pytest.raises(Refused):
        meddle(room)
    assert state_of(room, None) == before


def test_a_rematch_takes_the_vote_of_everybody_who_is_there(room, away):
    play(room, FIRST_SEAT_WINS)
    away.add(room.members.at(2).id)
    for _ in range(2):
        ask(room, 0, "rematch")
    ask(room, 1, "rematch")
    for now in (0, 9):  # Cy may only be reloading
        room.update_absences(now, 30)
    assert room.sitting.match.is_over
    assert room.update_absences(11, 30)
    assert [player.name for player in room.sitting.match.players] == ["Cy", "Ann", "Bo"]
    assert (room.sitting.match.moves, room.ready) == ([], set())


def test_a_win_is_credited_to_the_player_and_not_the_seat(room):
    for _ in range(2):
        play(room, FIRST_SEAT_WINS)
        room.command(Command("start"))
    assert {seat.name: seat.wins for seat in state_of(room, None).seats} == {"Ann": 1, "Bo": 0, "Cy": 1}


def test_the_state_tells_the_end_to_each_reader_also_after_a_restart(room):
    play(room, FIRST_SEAT_WINS)
    game = state_of(room, None).game
    assert state_of(Room(room.as_saved(), room.members.is_present), None).game == game
    assert game.board[0] == "AAAA....."
    assert [story.split()[0] for story in game.stories] == ["You", "Ann", "Ann", "Ann"]


def test_the_hosts_role_passes_to_a_player_who_is_there(room, away):
    away.update((1, 2, 3))
    assert not any(room.update_absences(now, 30) for now in (0, 100))
    away.remove(3)
    for now in (200, 219, 221, 229):
        room.update_absences(now, 30)
    assert (room.saved.host, room.news) == (1, ["The host is away. In 9 seconds, Cy takes over."])
    assert room.update_absences(231, 30)
    assert (state_of(room, None).host, room.news[1:]) == (3, ["The host is away, so Cy is the host now."])


def test_a_lobby_waits_longer_for_its_maker_who_gets_the_role_back_even_after_being_removed(room, away):
    room.command(Command("lobby"))
    room.saved.members[0].key = key_of("Ann's")
    away.add(1)
    assert [(room.update_absences(now, 30), room.saved.host)[1] for now in (0, 33, 299, 301)] == [1, 1, 1, 2]
    room.remove(1)
    assert room.enter("Ann's", most_watchers=1)[0].name == "Ann" and room.saved.host == 1
    assert room.news[-1] == "Ann is back, and is the host again."


def test_a_game_that_is_given_up_keeps_the_tally(room):
    play(room, FIRST_SEAT_WINS)
    room.command(Command("again"))
    play(room, FIRST_SEAT_WINS[:2])
    room.command(Command("again"))
    state = state_of(room, None)
    assert (state.game.moves, {seat.name: seat.wins for seat in state.seats}) == ([], {"Ann": 1, "Bo": 0, "Cy": 0})


def test_one_idle_player_does_not_hold_up_the_next_game(room):
    play(room, FIRST_SEAT_WINS)
    ask(room, 0, "rematch")
    assert [(room.update_absences(now, 30), room.sitting.match.is_over)[1] for now in (0, 44, 45)] == [
        True,
        True,
        False,
    ]


def test_each_asker_has_a_name_and_a_code_and_a_late_friend_takes_a_computers_seat(room):
    play(room, FIRST_SEAT_WINS[:4])
    room.remove(3)
    late, stranger = (room.enter(None, most_watchers=2)[0] for _ in range(2))
    late.key, stranger.key = key_of("late"), key_of("stranger")
    room.claim(stranger, Claim(2))
    room.claim(late, Claim(2, "Cy"))
    first, second = state_of(room, None).claims
    assert (first.name, second.name, len(second.code)) == ("Guest 5", "Cy", 4) and first.code != second.code
    room.answer(Answer(late.id, agrees=True))
    state = state_of(room, None)
    assert (state.seats[2].name, state.seats[2].computer, len(state.game.moves), state.claims) == ("Cy", None, 4, [])
    assert room.news[-1] == "Cy takes a computer's seat. So Guest 5 cannot have it."


def test_a_request_that_nobody_could_answer_is_refused_and_so_is_the_name_you(room, away):
    guest, _ = room.enter(None, most_watchers=1)
    with pytest.raises(Refused, match="would mislead"):
        room.join(guest, Join(" you ", None))
    away.update((1, 2, 3))
    with pytest.raises(Refused, match="Nobody is here who could agree"):
        room.claim(guest, Claim(1))


def capture_state(room, markers, pairs, level=None):
    players = room.lineup() if level is None else players_labelled(["human", level, level])
    room.saved.rules, room.sitting.allows_help = CAPTURE.rules, True
    room.sitting.match = Match(CAPTURE.rules, players, start=Position.arranged(CAPTURE.rules, markers, 0, pairs))
    return state_of(room, None).game


def test_the_warning_names_whoever_can_win_in_the_order_of_play(room):
    four, double = {(0, col): 1 for col in range(4)}, {(4, 1): 2, (4, 2): 0, (4, 3): 0, (7, 4): 2, (6, 4): 1, (5, 4): 1}
    game = capture_state(room, four, (0, 0, 4))
    assert game.warnings[0] == "Bo threatens to win! Cy needs only one more pair!" and game.dangers == [[0, 4, 1]]
    game = capture_state(room, four | double, (0, 0, 3))
    assert (game.warnings[0], game.dangers) == ("Bo and Cy each threaten to win, Bo first!", [[0, 4, 1], [4, 4, 2]])


def test_a_winning_move_is_not_called_risky_and_a_busy_server_says_so(room):
    pair = {(0, 0): 1, (0, 1): 0}
    assert [0, 2] in capture_state(room, pair, (0, 4, 0), "easy").capturing.opening
    assert [0, 2] not in capture_state(room, pair | {(row, 2): 0 for row in range(1, 5)}, None, "easy").capturing.risky
    assert not state_of(room, None).game.is_rushed
    room.sitting.budget = room.sitting.budget.share(0.1)
    assert state_of(room, None).game.is_rushed


def test_a_computer_that_wins_for_somebody_is_named_with_them(room, away):
    room.sitting.series.wins[0] = 1
    play(room, FIRST_SEAT_WINS[:-1])
    away.add(1)
    room.seat_computer(Computer(0, "tricky"))
    room.apply_events(room.sitting.submit(0, FIRST_SEAT_WINS[-1]))
    assert state_of(room, None).game.news == "The match goes to Vix for Ann!"


def test_a_seat_moves_only_when_it_is_asked_for_and_the_host_agrees(room):
    play(room, FIRST_SEAT_WINS)
    guest, _ = room.enter(None, most_watchers=1)
    with pytest.raises(Refused, match="asks for no seat"):
        room.answer(Answer(guest.id, agrees=True))
    with pytest.raises(Refused, match="Only a watcher"):
        room.members.claim(room.members.at(1), 0)
    room.members.claim(guest, 0)
    assert room.answer(Answer(guest.id, agrees=False)) is None and guest.place is None
    room.members.claim(guest, 0)
    assert room.answer(Answer(guest.id, agrees=True)).id == 1
    state = state_of(room, None)
    assert (state.host, state.claims, state.game.finished.members) == (guest.id, [], [guest.id, 2, 3])
    assert (state.seats[0].name, state.seats[0].member, state.seats[0].wins) == ("Ann", guest.id, 1)


def test_a_result_keeps_its_names_when_a_replaced_guest_returns(room, away):
    room.sitting.series.wins[0] = 1
    play(room, FIRST_SEAT_WINS[:-1])
    away.add(1)
    room.seat_computer(Computer(0, "medium"))
    room.apply_events(room.sitting.submit(0, FIRST_SEAT_WINS[-1]))
    before = state_of(room, None)
    room.members.at(0).key = key_of("secret")
    room.enter("secret", most_watchers=1)
    for after in (state_of(room, None), state_of(Room(room.as_saved(), room.members.is_present), None)):
        assert (after.game.news, after.game.champion, after.seats[0].name) == (before.game.news, 0, "Moss for Ann")
    room.command(Command("start"))
    assert not any(player.is_computer for player in room.sitting.match.players)


def test_a_smaller_table_says_who_must_watch_and_a_larger_one_seats_them_again(room):
    play(room, FIRST_SEAT_WINS[:1])
    room.command(Command("lobby"))
    room.configure(Configure(CLASSIC.rules, HouseRules()))
    assert room.news == ["The host has ended the game.", "This game has 2 seats, so Cy watches until there is another."]
    room.configure(Configure(BLITZ.rules, HouseRules()))
    assert [seat.name for seat in state_of(room, None).seats] == ["Ann", "Bo", "Cy"]


def test_no_computer_has_a_guests_name(room):
    room.join(room.members.at(0), Join("vix", 0))
    room.remove(2)
    assert [player.name for player in room.lineup()] == ["vix", "Hoot", "Cy"]
