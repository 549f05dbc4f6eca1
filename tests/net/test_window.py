"""A window's part in a room, with no window and no socket: states go in, and a view and requests come out."""

from dataclasses import replace
from unittest.mock import create_autospec

import pytest

from game.activity.activity import Said, Updated, Window
from game.activity.view import Tone
from game.core.modes import CAPTURE, CLASSIC
from game.core.player import HUMAN, STRANGER
from game.core.series import HouseRules
from game.net.client import Trouble
from game.net.joined_room import JoinedRoom
from game.net.protocol import (
    RUSHED,
    VERSION,
    Answer,
    Ask,
    Computer,
    Hello,
    Hint,
    Leave,
    Move,
    Notice,
    Reaction,
    Resume,
    Wait,
    Welcome,
)
from game.net.room_activity import RoomGame
from game.net.room_controls import RoomControls
from game.sitting.sitting import Ended, Moved, TakenBack
from game.storage.documents import Settings
from game.storage.profile import Profile
from game.storage.store import Store
from tests.activity.helpers import action, action_names
from tests.net.helpers import CLASSIC_DRAW, FIRST_SEAT_TAKES_FIVE_PAIRS, FIRST_SEAT_WINS
from tests.net.table import Table

LINK = f"http://room.invalid/#{'a' * 22}"


class Wire:
    """It stands for the window's socket."""

    def __init__(self, _address, greeting):
        self.sent = [greeting]
        self.arriving = []
        self.send = self.sent.append

    def poll(self):
        arrived, self.arriving = self.arriving, []
        return arrived


class Stay:
    """The window of one member of a table."""

    def __init__(self, home, table, name, coach=True):
        self.table = table
        self.profile = Profile(Store(home))
        self.room = JoinedRoom(self.profile, LINK)
        self.wire = self.room._client
        self.window = create_autospec(Window, instance=True)
        self.controls = RoomControls(self.window, self.room, show_guests=None)
        self.wire.arriving = [Welcome(VERSION, "id", "secret", table.ids[name], LINK, [], []), table.state]
        self.controls.poll(now=100)
        self.game = RoomGame(self.controls, Settings(coach=coach)) if self.controls.is_playing else None

    def hear(self, *messages, after=0):
        """With no messages, the table's present state arrives."""
        self.wire.arriving = list(messages or [self.table.state])
        return self.game.poll(100 + after)

    def do(self, name):
        action(self.game, name).do()
        return self.wire.sent[-1]

    @property
    def view(self):
        return self.game.view()


@pytest.fixture
def stay(home, monkeypatch):
    monkeypatch.setattr("game.net.joined_room.Client", Wire)
    return lambda table, name, **options: Stay(home, table, name, **options)


def changed_game(table, **fields):
    state = table.state
    return replace(state, game=replace(state.game, **fields))


def test_the_window_and_the_page_have_the_same_words_all_through_a_game(stay):
    table = Table("Ann", "Bo", rules=CAPTURE.rules).command("start")
    table.enter("Di")
    windows = {0: stay(table, "Ann"), 1: stay(table, "Bo"), -1: stay(table, "Di")}
    for cell in FIRST_SEAT_TAKES_FIVE_PAIRS:
        table.play([cell])
        page = table.state.game
        for reader, window in windows.items():
            window.hear()
            view = window.view
            assert (view.headline or view.turn) == page.headlines[reader]
            assert [seat.status for seat in view.seats] == page.statuses[reader]
            assert view.caption.words == (page.stories or page.warnings)[reader]
            assert view.account.words == (page.account if reader == page.turn else "")
    assert page.headlines == ["You win!", *["Ann wins"] * 3]


def test_a_window_comes_back_with_the_secret_of_that_link(stay, table):
    assert stay(table, "Bo").wire.sent == [Hello(VERSION, "a" * 22, None)]
    assert stay(table, "Bo").wire.sent == [Hello(VERSION, "a" * 22, "secret")]


def test_a_move_is_sent_only_in_turn_and_is_shown_until_the_server_answers(stay, table):
    ann, bo = stay(table, "Ann"), stay(table, "Bo")
    for window in (ann, bo):
        window.game.submit((4, 4))
    assert (ann.wire.sent[1:], bo.wire.sent[1:]) == ([Move(table.state.at, 4, 4)], [])
    assert (ann.view.turn, ann.view.marks.hint) == ("Sending your move", (4, 4))
    ann.hear(Notice("No move."))
    assert (ann.view.turn, ann.view.marks.hint) == ("Your turn", None)
    ann.window.notify.assert_called_once_with("No move.")


def test_each_state_is_told_as_what_led_to_it(stay, table):
    def kinds():
        return [type(event) for event in bo.hear() if not isinstance(event, Updated)]

    bo = stay(table, "Bo")
    assert kinds() == []
    table.play(FIRST_SEAT_WINS[:2])
    assert kinds() == [Moved]
    table.ask("Bo", "undo")
    assert kinds() == [TakenBack]
    table.play(FIRST_SEAT_WINS[1:])
    assert kinds() == [Moved, Ended]


def test_a_draw_that_the_server_calls_early_is_shown_and_counted(stay):
    table = Table("Ann", "Bo", rules=CLASSIC.rules).command("start")
    bo = stay(table, "Bo")
    assert bo.view.title == "First to 2"
    table.play(CLASSIC_DRAW)
    bo.hear()
    assert (bo.view.headline, bo.view.title) == ("Draw", "First to 2, 1 draw")


@pytest.mark.parametrize(("name", "kinds"), [("Bo", [[STRANGER, HUMAN, "tricky"]]), ("Di", [])])
def test_a_finished_game_is_kept_once_and_only_by_those_who_played(stay, name, kinds):
    table = Table("Ann", "Bo").command("start")
    table.enter("Di")
    window = stay(table, name)
    table.play()
    window.hear(table.state, table.state)
    library = window.profile.library
    games = map(library.past_game, library.past_names())
    assert [[player.kind for player in game.match.players] for game in games] == kinds


@pytest.mark.parametrize(
    "forge",
    [
        lambda table: changed_game(table, threats=[[9, 9]]),
        lambda table: changed_game(table, story_cells=[[9, 9]]),
        lambda table: changed_game(table, kind="../sound"),
        lambda table: changed_game(table, tactic="../sound"),
        lambda table: changed_game(table, stories=["one"]),
        lambda table: changed_game(table, seconds_left=5),
        lambda table: changed_game(table, turn=None),
        lambda table: replace(table.state, seats=table.state.seats[:2]),
        lambda table: replace(table.state, waits=[Wait("host", "", float("nan"))]),
    ],
)
def test_a_state_that_breaks_the_rules_ends_the_stay(stay, table, forge):
    bo = stay(table, "Bo")
    bo.hear(forge(table))
    assert bo.controls.is_over and "breaks the rules" in bo.window.notify.call_args.args[0]


def test_a_lost_connection_is_told_under_the_board_and_takes_no_move(stay, table):
    table.drop("Ann")
    table.play(FIRST_SEAT_WINS[:1])
    bo = stay(table, "Bo")
    bo.hear(Trouble("Trying again..."))
    assert (bo.view.caption.words, bo.view.caption.tone, bo.view.takes_a_move) == (
        "Trying again...",
        Tone.WARNING,
        False,
    )
    assert not bo.window.notify.called and not bo.window.back.called


@pytest.mark.parametrize("rules", [None, CAPTURE.rules], ids=["the lobby", "another game"])
def test_the_game_gives_way_to_the_lobby_or_to_a_game_of_other_rules(stay, table, rules):
    bo = stay(table, "Bo")
    bo.hear(Table("Ann", "Bo", rules=rules).command("start").state if rules else table.command("lobby").state)
    bo.window.back.assert_called_once()


def test_only_a_hint_for_this_board_is_shown_and_only_until_a_move(stay, table):
    ann = stay(table, "Ann")
    at = table.state.at
    assert ann.do("hint") == Ask(at, "hint")
    ann.hear(Hint(at - 1, 1, 1, "Late."), Hint(at, 99, 1, "Off the board."))
    assert ann.view.marks.hint is None
    ann.hear(Hint(at, 4, 4, "The middle."))
    assert (ann.view.marks.hint, ann.view.caption.words) == ((4, 4), "The middle.")
    table.play([(4, 4)])
    ann.hear()
    assert ann.view.marks.hint is None


def test_hint_and_undo_are_offered_to_players_where_help_is_allowed(stay, table):
    table.play([(4, 4)])
    table.enter("Di")
    for name, enabled in (("Ann", [False, True]), ("Bo", [True, False])):
        assert [one.is_enabled for one in stay(table, name).view.actions[:2]] == enabled
    strict = Table("Ann", house=HouseRules(allows_help=False)).command("start")
    assert action_names(stay(table, "Di").game)[0] == action_names(stay(strict, "Ann").game)[0] == "guests"


def test_a_players_reaction_is_said_at_the_table_and_a_watchers_is_a_notice(stay, table):
    table.enter("nameless")
    table.enter("Di").name = "Di"
    ann = stay(table, "Ann")
    assert Said(1, "Nice!") in ann.hear(*(Reaction(table.ids[name], "Nice!") for name in ("Bo", "Di", "nameless")))
    assert [call.args[0] for call in ann.window.notify.call_args_list] == ["Di: Nice!", "A guest: Nice!"]


def test_the_turn_clock_runs_between_states(stay):
    table = Table("Ann", house=HouseRules(turn_seconds=30)).command("start")
    ann = stay(table, "Ann")
    assert not ann.game.is_waiting and ann.view.title == "Friends"
    ann.hear(changed_game(table, seconds_left=20), after=50)
    ann.game.poll(155)
    assert ann.game.is_waiting and ann.view.turn == "Your turn: 15 s"


def test_a_wait_is_counted_down_under_the_board(stay, table):
    table.drop("Ann")
    bo = stay(table, "Bo")
    bo.game.poll(112)
    assert bo.game.is_waiting and bo.view.caption.words == "The host is away. Bo takes over in 18 s."


def test_a_long_wait_is_told_in_minutes(stay):
    table = Table("Ann", "Bo")
    table.drop("Ann")
    bo = stay(table, "Bo")
    bo.controls.poll(now=155)
    assert bo.controls.countdown == "The host is away. Bo takes over in 4:05."


def test_only_the_host_is_offered_a_stand_in_and_only_at_that_players_turn(stay, table):
    table.drop("Bo")
    assert "stand in" not in action_names(stay(table, "Ann").game)
    table.play([(4, 4)])
    assert "stand in" not in action_names(stay(table, "Cy").game)
    assert stay(table, "Ann").do("stand in") == Computer(1, "tricky")


def test_somebody_for_whom_a_computer_plays_is_told_and_can_only_take_the_seat_back(stay, table):
    table.play([(4, 4)])
    table.wait(20)
    table.computer(1)
    bo = stay(table, "Bo")
    assert (bo.view.caption.words, bo.view.takes_a_move) == ("A computer is playing for you.", False)
    assert bo.do("resume") == Resume() and "resume" not in action_names(stay(table, "Cy").game)


def test_after_a_game_players_vote_for_the_next_and_the_host_can_end_the_match(stay, table):
    table.play()
    table.ask("Bo", "rematch")
    table.enter("Di")
    firsts = {name: stay(table, name).view.actions[:2] for name in ("Ann", "Bo", "Di")}
    assert [(one.label, one.is_enabled) for one in firsts["Ann"]] == [("Next game", True), ("New table", True)]
    assert [(one.label, one.is_enabled) for one in firsts["Bo"]] == [("Waiting", False), ("Guests", True)]
    assert (firsts["Di"][0].label, stay(table, "Ann").view.default_action) == ("Guests", "rematch")


def test_the_host_is_asked_about_a_seat_and_the_asker_sees_their_code(stay, table):
    table.claim("Di", 1)
    (claim,) = table.state.claims
    ann, bo, di = (stay(table, name) for name in ("Ann", "Bo", "Di"))
    assert claim.code in di.view.caption.words and not bo.view.caption.words
    assert (ann.view.actions[0].label, action(bo.game, "guests").label) == ("Seat asked", "Guests")
    ann.do("guests")
    question, answers = ann.window.ask.call_args.args
    for answer in answers:
        answer.do()
    assert (question, ann.wire.sent[1:]) == (claim.question, [Answer(claim.member, False), Answer(claim.member, True)])


def test_a_busy_server_is_mentioned_only_when_there_is_no_warning(stay):
    table = Table("Ann", "Bo", "Cy", rules=CAPTURE.rules).command("start")
    bo = stay(table, "Bo")
    assert not bo.view.caption.words
    bo.hear(changed_game(table, is_rushed=True))
    assert bo.view.caption.words == RUSHED
    table.play(FIRST_SEAT_TAKES_FIVE_PAIRS[:-4])
    bo.hear(changed_game(table, is_rushed=True))
    assert "one more pair" in bo.view.caption.words


@pytest.mark.parametrize(
    ("level", "coach", "warns"), [("easy", True, True), ("easy", False, False), ("hard", True, False)]
)
def test_only_a_learner_with_the_coach_on_is_warned_of_pairs(stay, level, coach, warns):
    table = Table("Ann", "Bo", rules=CAPTURE.rules)
    table.computer(2, level)
    assert stay(table.command("start"), "Ann", coach=coach).view.marks.warns_of_pairs == warns


def test_a_guest_leaves_with_no_question_and_tells_the_room(stay, table):
    bo = stay(table, "Bo")
    assert action(bo.game, "leave").label == "Leave"
    assert bo.do("leave") == Leave() and bo.controls.is_over and not bo.controls.is_playing


def at_the_first_rematch():
    table = Table("Ann", "Bo", "Cy").command("start")
    table.play()
    return table.command("again")


def test_in_a_rematch_the_page_is_told_the_shape_of_each_place_and_the_letter_of_each_seat():
    seats = at_the_first_rematch().state.seats
    assert [(seat.name, seat.marker, seat.shape) for seat in seats] == [
        ("Cy", "A", "c"),
        ("Ann", "B", "a"),
        ("Bo", "C", "b"),
    ]


def test_a_room_s_rematch_has_its_colours_in_the_window_and_later_among_the_games(stay):
    table = at_the_first_rematch()
    window = stay(table, "Ann")
    table.play()
    window.hear()
    library = window.profile.library
    (name,) = library.past_names()
    assert window.view.match.rotation == library.past_game(name).match.rotation == 1
