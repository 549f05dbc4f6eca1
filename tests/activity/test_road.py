import random

import pytest

from game.activity.greetings import greet
from game.activity.prospect import Prospect
from game.activity.road import standing_words
from game.activity.view import Pitch
from game.coach.chatter import voices
from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, CLASSIC, TRIO
from game.core.player import YOU
from game.core.position import Position
from game.core.rank import RANKS, Standing
from game.core.series import FRIENDS_HOUSE_RULES, Series
from game.players.lineup import cast, players_typed
from game.players.tables import HARDS_TABLE, TABLES, table_of
from game.sitting.free import FreeSitting
from game.storage.documents import Choices
from game.storage.games import SavedGame
from game.storage.results import Ranks
from game.storage.rivals import ENDINGS, Rivalry, Rivals
from game.storage.store import Store
from game.ui.ambience import looks
from tests.activity.helpers import action, free_game
from tests.grids import arranged, match_from

TRICKY = players_typed(["human", "tricky", "tricky"])
SCATTERED = [(row, col) for row in (0, 2, 6, 8) for col in (0, 2, 4, 6, 8)]


def game_at(services, standing, mode=TRIO, players=TRICKY, series=None):
    with services.profile.store.editing(Ranks) as ranks:
        ranks.modes[mode.name] = standing
    return free_game(services, Match(mode.rules, players), series)


def finish(sitting, winner="You"):
    """The winner makes a row, and the others look away."""
    match = sitting.match
    line = iter((4, col) for col in range(5))
    elsewhere = iter(SCATTERED)
    while not match.is_over:
        sitting.submit(match.position.turn, next(line if match.mover.name == winner else elsewhere))


def names(match):
    return [player.name for player in match.players]


def test_each_rank_has_a_place_and_a_tune_of_its_own():
    assert [table.rank for table in TABLES] == list(RANKS)
    assert len({looks()[table.look]["music"] for table in (*TABLES, HARDS_TABLE)}) == len(RANKS) + 1


@pytest.mark.parametrize("mode", [TRIO, CAPTURE])
def test_tricky_is_played_at_the_table_of_the_players_rank(services, mode):
    view = game_at(services, Standing(6), mode).view()
    assert (view.title, view.look, view.match.labels) == ("6. The Wall", "wall", ("human", "blocker:6", "attacker:6"))
    assert [seat.status for seat in view.seats] == ["Rank 6", "Blocker", "Attacker"]


def test_another_mode_keeps_vix_and_hoot(services):
    view = game_at(services, Standing(6), BLITZ).view()
    assert (view.title, names(view.match)) == ("Blitz", ["You", "Vix", "Hoot"])


def test_a_match_that_starts_from_friends_is_at_no_table(services):
    view = game_at(services, Standing(10), series=Series(list(TRICKY), house=FRIENDS_HOUSE_RULES)).view()
    assert (view.title, view.look) == ("First to 3", "")


@pytest.mark.parametrize(
    "lineup", [["human", "human", "tricky:1"], ["tricky:1"] * 3, ["human", "tricky:2", "tricky:2"]]
)
def test_other_line_ups_are_at_no_table(lineup):
    assert table_of(TRIO.rules, players_typed(lineup)) is None


def test_a_table_says_how_far_its_rivals_look_until_the_game_is_under_way(services):
    game = game_at(services, Standing(8))
    corner = game.view().corner
    assert isinstance(corner, Pitch) and corner.words.startswith("They look 5 moves ahead, and can see a free move")
    for cell in SCATTERED[:12]:
        game.match.play(cell)
    assert game.view().corner is None


def test_a_rank_up_leads_to_the_next_table_where_the_same_rival_moves_before_the_player(services):
    game = game_at(services, Standing(1))
    game.match.was_coached = True
    finish(game.sitting)
    onward = action(game.result(), "onward")
    assert (onward.label, game.result().view().title) == ("To the Meadow", "1. The Garden")
    assert game.result().view().corner.note == "Next: Dash and Toro."
    onward.do()
    assert (names(game.sitting.match), game.sitting.is_ranked) == (["Toro", "You", "Dash"], True)


def test_a_tally_stays_with_its_face(services):
    sitting = game_at(services, Standing(1)).sitting
    finish(sitting)
    sitting.rematch(1)
    statuses = {player.name: standing_words(sitting, player) for player in sitting.match.players}
    assert (statuses, sitting.series.wins) == (
        {"Vix": "You won 1, lost 0", "You": "Rank 3", "Lucky": "Gambler"},
        [0, 0, 0],
    )


def test_a_series_at_one_table_keeps_its_tally(services):
    sitting = game_at(services, Standing(1)).sitting
    finish(sitting, winner="Hoot")
    sitting.rematch(1)
    assert sitting.series.wins == [0, 0, 1]


def test_a_visit_moves_no_rank(services):
    game = game_at(services, Standing(2, pinned=7))
    finish(game.sitting)
    view = game.result().view()
    assert (view.title, view.corner.title) == ("7. The Den", "Still rank 2")
    assert view.seats[0].status == "Rank 2, visiting"
    assert action(game.result(), "onward").label.startswith("Rematch")


@pytest.mark.parametrize(
    ("mode", "was_coached", "ranks"),
    [
        (TRIO, False, [1, 3, 5, 7, 8]),
        (CAPTURE, False, [1, 3, 5, 7, 8]),
        (TRIO, True, [1, 2, 3, 4, 5]),
        (BLITZ, False, [1, 2, 3, 4, 5]),
    ],
)
def test_only_early_wins_without_the_coach_skip_a_table(mode, was_coached, ranks):
    stored = Ranks()
    for _ in range(4):
        stored.count(mode.rules, 0, 0, was_coached)
    assert stored.history[mode.name] == ranks


def test_the_result_says_why_a_table_was_skipped(services):
    game = game_at(services, Standing(1))
    finish(game.sitting)
    sign = game.result().view().corner
    assert (sign.ranks, sign.note) == ((1, 3), "You needed no help, so you skip a rank.")


def test_a_leap_ends_at_the_top():
    assert Standing(9).after(0, 0, step_up=2).earned == 10


def test_a_game_from_before_the_tables_goes_on_with_its_own_rivals_and_still_counts(services):
    profile = services.profile
    with profile.store.editing(Ranks) as ranks:
        ranks.modes["trio"] = Standing(6)
    match = Match(TRIO.rules, players_typed(["human", "tricky:6", "tricky:6"]), moves=[(1, 1)])
    profile.library.save("old.json", SavedGame.of(match, 1, Series(list(TRICKY)), is_ranked=True))
    sitting = FreeSitting.continued(profile)
    finish(sitting, winner="Vix")
    assert (names(sitting.match), sitting.next_table.rank) == (["You", "Vix", "Hoot"], 5)


@pytest.mark.parametrize(
    ("choices", "standing", "heading", "stakes"),
    [
        (Choices(), Standing(3), "The Pond: Lucky and Vix", "After this comes the Library."),
        (Choices(), Standing(10), "The Peak: Vix and Hoot", "After this comes the Circuit."),
        (Choices(), Standing(3, pinned=2), "The Meadow: Dash and Toro", "stays 3. Click 3 to go back."),
        (Choices(mode="classic"), Standing(3), "Vix", "3 of 10. It follows your results."),
        (Choices(seats=["human", "easy", "easy"]), Standing(3), "Pip and Dot", "3, moves only against Tricky."),
    ],
)
def test_the_menu_names_the_rivals_and_what_is_at_stake(choices, standing, heading, stakes):
    prospect = Prospect(choices, standing)
    assert prospect.heading == heading
    assert prospect.stakes.endswith(stakes)


# What the rivals remember.


def test_rivals_count_only_the_games_that_one_of_the_two_won(services):
    for winner in ("Vix", "Hoot", "Vix"):
        finish(game_at(services, Standing(1)).sitting, winner)
    assert services.profile.store.get(Rivals).by_name == {"Vix": Rivalry(0, 2, "won"), "Hoot": Rivalry(0, 1, "")}


def test_a_game_of_two_people_is_not_remembered(services):
    finish(game_at(services, Standing(1), players=players_typed(["human", "human", "vix"])).sitting, "Vix")
    assert services.profile.store.get(Rivals).by_name == {}


@pytest.mark.parametrize(
    ("grid", "moves", "ending"),
    [
        (". A A A / A A / A . A / A . . A", [(0, 0), (0, 4), (4, 0), (4, 4)], "triple threat"),
        (". . A A A / . / . / . / C C C C . B", [(0, 1), (4, 4), (0, 0), (0, 5)], "free move"),
        (". . A A A", [(0, 1), (8, 8), (8, 0), (0, 5)], "beaten"),
        (". A A A A", [(0, 0)], "beaten"),
    ],
)
def test_a_rival_names_only_the_way_in_which_the_player_really_won(grid, moves, ending):
    rivals = Rivals()
    rivals.add(match_from(arranged(grid, rules=TRIO.rules), *moves, players=["human", "tricky", "tricky"]))
    assert rivals.of("Vix") == Rivalry(wins=1, ending=ending)


def test_a_rival_remembers_a_win_on_pairs():
    start = Position.arranged(CAPTURE.rules, {(0, 1): 1, (0, 2): 1, (0, 3): 0}, 0, captured=(4, 0, 0))
    rivals = Rivals()
    rivals.add(Match(CAPTURE.rules, TRICKY, moves=[(0, 0)], start=start))
    assert rivals.of("Hoot").ending == "pairs"


@pytest.mark.parametrize("fields", [{"wins": -1}, {"losses": -1}, {"ending": "a bribe"}])
def test_a_rivalry_that_makes_no_sense_is_refused(fields):
    with pytest.raises(ValueError, match="no sense"):
        Rivalry(**fields)


@pytest.mark.parametrize(
    ("wins", "losses", "tally"),
    [(2, 1, "You lead 2-1, I note."), (1, 2, "My ledger has me 2-1 up."), (1, 1, "The ledger says 1 all.")],
)
def test_one_rival_recalls_the_last_game_and_the_other_the_tally(home, wins, losses, tally):
    with Store(home).editing(Rivals) as rivals:
        rivals.by_name = {name: Rivalry(wins, losses, "free move") for name in ("Vix", "Hoot")}
    assert greet(Store(home), Match(TRIO.rules, TRICKY)) == {1: "No free move this time, dear.", 2: tally}


def test_a_rival_recalls_nothing_to_two_people(home):
    with Store(home).editing(Rivals) as rivals:
        rivals.by_name["Vix"] = Rivalry(1, 0, "beaten")
    greetings = greet(Store(home), Match(TRIO.rules, players_typed(["human", "human", "vix"])))
    assert greetings[2] in voices()["Vix"]["hello"]


def test_nobody_greets_in_the_middle_of_a_game(home):
    assert greet(Store(home), Match(TRIO.rules, TRICKY, moves=[(0, 0)])) == {}


@pytest.mark.parametrize("name", cast())
def test_no_line_opens_two_games_in_a_row(home, name):
    rng = random.Random(name)
    last = ""
    for ending in ("", "", "", *ENDINGS, *ENDINGS[-1:] * 3):
        with Store(home).editing(Rivals) as rivals:
            rivalry = rivals.of(name)
            rivalry.ending = ending
            rivalry.wins = rng.randrange(3) if ending else 0
            rivalry.losses = 1 if ending else 0
        greeting = greet(Store(home), Match(CLASSIC.rules, [YOU, cast()[name]], seed=rng.randrange(2)))[1]
        assert greeting != last and len(greeting) <= 30
        last = greeting


def test_a_game_without_the_cast_stores_no_greeting(home):
    greet(Store(home), Match(CLASSIC.rules, players_typed(["human", "human"])))
    assert not (home / Rivals.FILE).exists()
