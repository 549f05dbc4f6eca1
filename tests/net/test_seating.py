"""A player is the same player all through a match."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from game.core.modes import BLITZ, CLASSIC
from game.core.series import HouseRules
from game.net.limits import Limits
from game.net.protocol import Answer, Claim, Configure, Join, Refused
from tests.net.helpers import FIRST_SEAT_WINS
from tests.net.table import Table


def test_a_win_is_credited_to_the_player_and_not_the_seat(table):
    for _ in range(2):
        table.play()
        table.command("start")
    assert table.tally == {"Ann": 1, "Bo": 0, "Cy": 1}


def test_a_friend_who_takes_a_computers_seat_changes_no_other_computer():
    table = Table("Ann").command("start")
    table.play()
    table.command("start")
    table.play()
    table.give_seat("Di", 1)
    assert [(seat.name, seat.face, seat.wins) for seat in table.state.seats] == [
        ("Hoot", "owl", 1),
        ("Ann", "", 1),
        ("Di", "", 0),
    ]


def test_a_new_level_starts_with_no_wins_and_the_old_one_keeps_its_own():
    table = Table("Ann", house=HouseRules()).command("start")
    for _ in range(2):
        table.play()
        table.command("start")
    table.computer(2, "hard")
    assert table.tally == {"Ann": 1, "Vix": 0, "Max": 0}
    table.computer(2, "tricky")
    assert table.tally == {"Ann": 1, "Vix": 0, "Hoot": 1}


def test_somebody_who_was_removed_by_mistake_gets_their_wins_back(table):
    table.play()
    table.command("start").play()
    table.room.remove(table.ids["Cy"])
    assert table.tally == {"Ann": 1, "Bo": 0, "Vix": 0}
    table.give_seat("Cy", 2)
    assert table.tally == {"Ann": 1, "Bo": 0, "Cy": 1}


def test_a_new_friend_in_an_absent_players_seat_has_her_own_name_and_tally(table):
    table.drop("Ann")
    table.play()
    table.wait(30)
    table.give_seat("Di", 0)
    assert table.tally == {"Di": 0, "Bo": 0, "Cy": 0}
    assert table.room.notices[-1] == "Di takes Ann's seat."


def test_a_newcomer_is_not_told_that_she_won_a_game_that_she_never_played(table):
    table.play()
    table.give_seat("Di", 0)
    state = table.state
    assert state.game.headlines == ["Ann wins"] * 4
    assert [statuses[0] for statuses in state.game.statuses] == ["You play next", *["Di plays next"] * 3]
    assert state.game.players[0].name == "Ann" and state.game.stories[0].startswith("Ann")


def test_a_match_stays_won_when_its_champion_leaves():
    table = Table("Ann", "Bo", "Cy", house=HouseRules(first_to=1)).command("start")
    table.play()
    table.give_seat("Di", 0)
    assert (table.state.game.news, table.state.game.onward) == ("The match goes to Ann!", "Rematch")


def test_the_same_person_on_another_device_keeps_their_name_tally_role_and_games(table):
    table.play()
    table.give_seat("tablet", 0, is_new=False)
    state = table.state
    assert (table.tally["Ann"], state.seats[0].member, state.seats[0].has_played) == (1, table.ids["tablet"], True)
    assert state.host == table.room.saved.maker == state.game.finished.members[0] == table.ids["tablet"]
    assert table.room.notices[-1] == "Ann now plays on another device."


@pytest.mark.parametrize(
    "unseat",
    [
        lambda table: table.give_seat("Di", 1),
        lambda table: table.give_seat("tablet", 1, is_new=False),
        lambda table: table.room.remove(table.ids["Bo"]),
    ],
    ids=["a new friend", "another device", "removal"],
)
def test_somebody_who_loses_a_seat_loses_its_secret(table, unseat):
    old_id = table.ids["Bo"]
    unseat(table)
    stranger = table.enter("Bo")
    assert stranger.id != old_id and stranger.name == ""


def test_a_host_who_gives_their_seat_to_a_friend_stays_to_host(table):
    assert table.give_seat("Di", 0) is None
    assert (table.host, table.names[0]) == ("Ann", "Di")


def test_a_seat_moves_only_when_it_is_asked_for_and_the_host_agrees(table):
    guest = table.enter("Di")
    with pytest.raises(Refused, match="asks for no seat"):
        table.room.answer(Answer(guest.id, agrees=True))
    table.claim("Di", 1)
    assert table.room.answer(Answer(guest.id, agrees=False)) is None
    assert (table.names, table.state.claims) == (["Ann", "Bo", "Cy"], [])


def test_only_a_watcher_asks_and_only_for_a_seat_that_is_taken():
    table = Table("Ann", "Bo")
    for name, place in (("Bo", 0), ("Di", 2)):
        with pytest.raises(Refused, match="Only a watcher"):
            table.claim(name, place, is_new=False)


def test_a_request_needs_the_host_or_a_player_to_be_there(table):
    table.drop("Ann", "Bo", "Cy")
    with pytest.raises(Refused, match="Nobody is here who could agree"):
        table.claim("Di", 1)
    table.enter("Cy")
    table.claim("Di", 1)


def test_a_host_who_only_watches_can_be_asked():
    table = Table("Ann", "Bo")
    table.room.join(table["Ann"], Join("Ann", None))
    table.drop("Bo")
    table.claim("Di", 1)


def test_nobody_asks_for_the_seat_of_the_window_that_hosts():
    table = Table("Ann", "Bo", limits=Limits(host_seconds=None))
    table.claim("Di", 1)
    with pytest.raises(Refused, match="runs this room"):
        table.claim("Di", 0)


def test_each_asker_has_a_name_and_a_code_of_their_own(table):
    for name, key in (("one", "1" * 64), ("other", "2" * 64)):
        table.enter(name).key = key
        table.room.claim(table[name], Claim(1))
    first, second = table.state.claims
    assert (first.name, second.name, len(first.code)) == ("Guest 4", "Guest 5", 4) and first.code != second.code


@pytest.mark.parametrize(
    ("name", "place", "is_new", "notice", "question"),
    [
        ("Di", 2, False, "Vix's seat", "asks for the seat of Vix, a computer."),
        ("Di", 1, True, "Bo's seat", "asks to play instead of Bo, who is away and would lose the seat."),
        ("Ann", 0, False, "their seat on another device", "as Ann on another device. The first one is still here."),
        ("Annie", 0, False, "Ann's seat", "as Ann on another device. The first one is still here."),
    ],
)
def test_a_request_is_announced_once_and_the_host_reads_what_it_means(name, place, is_new, notice, question):
    table = Table("Ann", "Bo").command("start")
    table.drop("Bo")
    for _ in range(2):
        table.room.claim(table.enter("asker"), Claim(place, name, is_new))
    (claim,) = table.state.claims
    assert table.room.notices == [f"{name} asks the host for {notice}."]
    assert claim.question.startswith(f"{name} (code {claim.code})") and claim.question.endswith(question)


def test_a_request_that_was_lost_stays_lost_when_the_seat_is_free_again():
    table = Table("Ann", "Bo").command("start")
    table.claim("Ed", 2)
    table.claim("Flo", 1)
    table.give_seat("Di", 2)
    assert table.room.notices[-1] == "Di takes Vix's seat. So Ed cannot have it."
    table.room.remove(table.ids["Di"])
    assert [claim.name for claim in table.state.claims] == ["Flo"]


def test_a_request_outlasts_a_reload_and_a_restart_but_not_leaving(table):
    table.claim("Di", 1)
    table.drop("Di")
    assert table.state.claims == []
    table.restart_the_server()
    table.enter("Di")
    assert len(table.state.claims) == 1
    table.room.leave(table["Di"])
    assert table.state.claims == []


@pytest.mark.parametrize(("name", "words"), [("bo", "Somebody here"), ("hoot", "A computer at this table")])
def test_in_a_match_nobody_takes_another_players_name(name, words):
    table = Table("Bo").command("start")
    with pytest.raises(Refused, match=words):
        table.claim(name, 1)
    with pytest.raises(Refused, match=words):
        table.room.join(table.enter("Di"), Join(name, None))


def test_in_the_lobby_a_computer_gives_up_its_name_to_a_person():
    table = Table("Ann")
    table.computer(1, "hard")
    table.room.join(table["Ann"], Join("max", 0))
    assert table.command("start").names == ["max", "Min", "Vix"]


def test_there_is_a_name_for_every_stand_in():
    table = Table("Vix", "Hoot", "Vix II").command("start")
    table.drop("Hoot", "Vix II")
    for place in (1, 2):
        table.computer(place)
    assert table.names == ["Vix", "Vix III for Hoot", "Vix IV for Vix II"]


def test_in_the_lobby_a_person_changes_seats_and_the_host_opens_one_again():
    table = Table("Ann")
    table.computer(1, "easy")
    table.computer(2, "easy")
    table.room.join(table["Ann"], Join("Ann", 1))
    assert table.names == ["", "Ann", "Dot"]
    table.computer(2, None)
    assert table.names == ["", "Ann", ""]


def test_no_seat_is_opened_in_a_game():
    with pytest.raises(Refused, match="A computer is one of"):
        Table("Ann").command("start").computer(1, None)


def test_a_guest_who_is_removed_from_the_lobby_leaves_an_open_seat():
    table = Table("Ann", "Bo")
    table.room.remove(table.ids["Bo"])
    assert table.names == ["Ann", "", ""]


def test_a_stand_in_keeps_the_seat_of_somebody_who_is_removed(table):
    table.drop("Bo")
    table.computer(1, "medium")
    table.room.remove(table.ids["Bo"])
    assert table.room.sitting.match.players[1].name == table.names[1] == "Moss"


def test_a_stand_ins_win_counts_for_its_person_and_keeps_both_names():
    table = Table("Ann", "Bo", "Cy", house=HouseRules(first_to=1)).command("start")
    table.play(FIRST_SEAT_WINS[:-1])
    table.drop("Ann")
    table.wait(30)
    table.computer(0, "medium")
    table.play(FIRST_SEAT_WINS[-1:])
    table.enter("Ann")
    table.restart_the_server()
    game = table.state.game
    assert (game.news, game.champion, table.tally["Ann"]) == ("The match goes to Moss for Ann!", 0, 1)
    assert game.stories[0].startswith("Moss for Ann")


def test_a_smaller_table_says_who_must_watch_and_a_larger_one_seats_them_again():
    table = Table("Ann", "Bo", "Cy")
    table.room.configure(Configure(CLASSIC.rules, HouseRules()))
    assert table.room.notices == ["This game has 2 seats, so Cy watches until there is another."]
    table.room.configure(Configure(BLITZ.rules, HouseRules()))
    assert table.names == ["Ann", "Bo", "Cy"]


def test_somebody_whose_seat_goes_takes_a_computers():
    table = Table("Ann")
    table.computer(1, "easy")
    table.room.join(table.enter("Cy"), Join("Cy", 2))
    table.room.configure(Configure(CLASSIC.rules, HouseRules()))
    assert (table.names, table.room.notices) == (["Ann", "Cy"], [])


class Walk:
    """Does random things to a match, and keeps its own account of who sits where and has won what."""

    PEOPLE = ("Ann", "Bo", "Cy", "Di", "Ed")

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.table = Table(*self.PEOPLE[: 1 + seed % 3], house=HouseRules()).command("start")
        self.owners = self.shown_owners()  # the name and face of each place's player
        self.wins = Counter()
        self.asked = {}  # the place that each watcher has asked for

    def seats(self):
        return sorted(self.table.state.seats, key=lambda seat: seat.place)

    def shown_owners(self):
        return [(seat.person, "") if seat.member else (seat.name, seat.face) for seat in self.seats()]

    def hand_over(self, place, name=None):
        """With no name, a computer must have the place now."""
        owner = self.shown_owners()[place]
        assert owner == (name, "") if name else owner[1]
        self.owners[place] = owner
        self.asked = {asker: wanted for asker, wanted in self.asked.items() if wanted != place}

    def step(self):
        name = self.rng.choice(self.PEOPLE)
        place = self.rng.randrange(3)
        actions = self.come, self.go, self.ask, self.agree, self.agree, self.move_device, self.computer, self.remove
        with suppress(Refused):
            self.rng.choice([*actions, self.play, self.play, self.restart])(name, place)

    def come(self, name, _place):
        self.table.enter(name)

    def go(self, name, _place):
        if name in self.table.ids:
            self.table.drop(name)
        self.table.wait(self.rng.choice([1, 40]))

    def ask(self, name, place):
        self.table.claim(name, place)
        self.asked[name] = place

    def agree(self, _name, _place):
        for claim in self.table.state.claims[:1]:
            self.table.room.answer(Answer(claim.member, agrees=True))
            self.hand_over(claim.place, claim.name)

    def move_device(self, _name, place):
        if name := self.seats()[place].person:
            self.table.secrets.pop("tablet", None)
            self.table.give_seat("tablet", place, is_new=False)
            self.table.ids[name] = self.table.ids["tablet"]
            self.table.secrets[name] = self.table.secrets["tablet"]
            self.hand_over(place, name)

    def computer(self, _name, place):
        seat = self.seats()[place]
        level = self.rng.choice(["tricky", "tricky", "hard"])
        self.table.computer(place, level)
        if not seat.member and seat.computer != level:
            self.hand_over(place)

    def remove(self, _name, place):
        if member := self.seats()[place].member:
            self.table.room.remove(member)
            self.hand_over(place)

    def play(self, _name, _place):
        if self.table.room.is_under_way:
            self.wins[self.owners[self.table.state.seats[0].place]] += 1
            self.table.play()
        else:
            self.table.command("start")

    def restart(self, _name, _place):
        self.table.restart_the_server()


@pytest.mark.parametrize("seed", range(12))
def test_a_name_a_face_and_a_tally_stay_with_their_player_whatever_happens(seed):
    walk = Walk(seed)
    for _ in range(120):
        walk.step()
        state = walk.table.state
        assert walk.shown_owners() == walk.owners and len(set(walk.owners)) == 3
        assert [seat.wins for seat in walk.seats()] == [walk.wins[owner] for owner in walk.owners]
        assert all(walk.asked.get(claim.name) == claim.place for claim in state.claims)
        if walk.table.room.is_under_way:
            assert [player.name for player in state.game.players] == [seat.name for seat in state.seats]
