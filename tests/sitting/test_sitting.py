import subprocess
import sys

import pytest

from game import IllegalMove
from game.ai import Budget, Watch
from game.core.match import Match
from game.core.modes import CLASSIC, TRIO
from game.core.rank import Standing
from game.core.series import HouseRules, Series
from game.players.lineup import players_labelled
from game.players.roster import strategy_of
from game.sitting.free import FreeSitting
from game.sitting.sitting import Ended, Moved, Sitting, TakenBack
from game.sitting.turns import Turns
from game.storage.documents import Choices
from game.storage.profile import Profile
from game.storage.store import Store
from tests.arcade.playing import DRAW, LOSS, WIN_BY_FORK, sitting_at, stage_of
from tests.helpers import ROOT, InlineThinker


@pytest.fixture
def profile(home):
    return Profile(Store(home))


def match_between(*labels, moves=()):
    return Match(TRIO.rules if len(labels) == 3 else CLASSIC.rules, players_labelled(labels), moves=moves)


def play(sitting, moves):
    return [event for cell in moves for event in sitting.submit(sitting.match.position.turn, cell)]


def test_a_move_out_of_turn_changes_nothing():
    sitting = Sitting(match_between("human", "human"), Budget())
    with pytest.raises(IllegalMove, match="X's turn"):
        sitting.submit(1, (0, 0))
    assert sitting.match.position.moves == ()


def test_every_change_gives_its_events():
    sitting = Sitting(match_between("human", "human"), Budget())
    assert sitting.undo() == []
    assert [type(event) for event in play(sitting, [(1, 1)]) + sitting.undo()] == [Moved, TakenBack]
    assert [type(event) for event in play(sitting, LOSS)] == [Moved] * 6 + [Ended]


def test_a_computer_is_asked_on_its_turn_and_told_where_people_sit():
    sitting = Sitting(match_between("human", "tricky:1"), Budget())
    assert sitting.question() is None
    play(sitting, [(1, 1)])
    question = sitting.question()
    (moved,) = sitting.answer(question(Watch()))
    assert moved.moment.move.cell == sitting.decisions[1].move
    assert question.args[0].args == strategy_of("tricky", 1, people=[0]).args


def test_an_answer_to_an_older_position_is_never_played():
    sitting, thinker = Sitting(match_between("human", "easy"), Budget()), InlineThinker()
    turns = Turns(sitting, thinker)
    play(sitting, [(1, 1)])
    turns.poll(0, pause=1)
    thinker.poll()
    assert turns.poll(0.5, pause=1) == []
    sitting.undo()
    play(sitting, [(0, 0)])
    assert turns.poll(2, pause=1) == []
    thinker.poll()
    assert len(turns.poll(3, pause=1)) == 1


def test_the_depth_grows_while_a_computer_thinks_and_ends_as_that_of_its_decision():
    thinker = InlineThinker()
    turns = Turns(Sitting(match_between("textbook", "human"), Budget(depth=2)), thinker)
    turns.poll(0, pause=1)
    depths = [turns.depth]
    for reported in (1, 3, 1):
        thinker.tasks[0].progress = reported
        turns.poll(0, pause=1)
        depths.append(turns.depth)
    thinker.poll()
    depths.append(turns.depth)
    turns.poll(2, pause=1)
    assert [*depths, turns.depth] == [0, 1, 3, 3, 2, 0]


@pytest.mark.parametrize(
    ("winners", "rank"),
    [([0], 3), ([1], 1), ([1, 1], 1), ([None], 2), ([None, None], 1), ([0, None, 0, None], 4), ([0] * 12, 10)],
)
def test_a_win_raises_the_rank_and_a_loss_or_a_repeated_draw_lowers_it(winners, rank):
    standing = Standing(2)
    for winner in winners:
        standing = standing.after(0, winner)
    assert standing.rank == rank


def test_the_rank_is_kept_for_each_mode_and_the_rematch_is_played_at_the_new_one(profile, home):
    sitting = FreeSitting(profile, match_between("human", "tricky"), 1.0)
    play(sitting, WIN_BY_FORK)
    sitting.rematch(seed=1)
    assert sitting.match.labels == ("tricky:2", "human")
    assert [Profile(Store(home)).standing(mode.rules).rank for mode in (CLASSIC, TRIO)] == [2, 1]


@pytest.mark.parametrize(("moves", "rank"), [(WIN_BY_FORK, 1), (LOSS, 3)])
def test_after_a_rematch_the_rank_follows_the_person_to_their_new_seat(profile, moves, rank):
    sitting = FreeSitting(profile, match_between("human", "tricky"), 1.0)
    play(sitting, WIN_BY_FORK)
    sitting.rematch(seed=1)
    play(sitting, moves)
    assert profile.standing(CLASSIC.rules).rank == rank


@pytest.mark.parametrize("house", [HouseRules(first_to=3), HouseRules(turn_seconds=10), HouseRules(allows_help=False)])
def test_a_game_under_house_rules_moves_no_rank(profile, house):
    match = match_between("human", "tricky")
    play(FreeSitting(profile, match, 1.0, Series(list(match.players), house=house)), WIN_BY_FORK)
    assert profile.standing(CLASSIC.rules) == Standing()


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize(("aid", "rank"), [(FreeSitting.note_help, 1), (FreeSitting.undo, 1), (id, 2)])
def test_a_hint_or_an_undo_keeps_a_game_from_counting_even_after_closing(profile, aid, rank, reopened):
    sitting = FreeSitting(profile, match_between("human", "tricky"), 1.0)
    play(sitting, WIN_BY_FORK[:4])
    aid(sitting)
    sitting = FreeSitting.continued(profile) if reopened else sitting
    play(sitting, WIN_BY_FORK[len(sitting.match.position.moves) :])
    assert profile.standing(CLASSIC.rules).rank == rank


@pytest.mark.parametrize(("opponent", "given"), [("hard", 0), ("tricky:5", 0), ("human", 0), ("tricky", 2)])
def test_only_a_whole_game_against_the_following_rank_counts(profile, opponent, given):
    play(FreeSitting(profile, match_between("human", opponent, moves=WIN_BY_FORK[:given]), 1.0), WIN_BY_FORK[given:])
    assert profile.standing(CLASSIC.rules) == Standing()


def test_a_pinned_rank_is_played_at_and_leaves_the_earned_one_alone(profile):
    profile.pin_rank(CLASSIC.rules, 7)
    sitting = FreeSitting(profile, match_between("human", "tricky"), 1.0)
    play(sitting, WIN_BY_FORK)
    assert (sitting.match.labels[1], profile.standing(CLASSIC.rules)) == ("tricky:7", Standing(pinned=7))


def test_names_and_tally_survive_a_rematch_that_is_left_and_continued(profile):
    sitting = FreeSitting(profile, match_between("human", "human"), 1.0)
    for moves in (WIN_BY_FORK, DRAW, WIN_BY_FORK):
        play(sitting, moves)
        sitting.rematch(seed=1)
    sitting = FreeSitting.continued(profile)
    assert [player.name for player in sitting.match.players] == ["Player 2", "Player 1"]
    assert (sitting.series.wins, sitting.series.draws) == ([2, 0], 1)


def test_a_rematch_that_never_began_is_not_among_the_past_games(profile):
    sitting = FreeSitting(profile, match_between("human", "human"), 1.0)
    play(sitting, WIN_BY_FORK)
    sitting.rematch(seed=1)
    play(FreeSitting(profile, match_between("human", "easy"), 1.0), [(0, 0)])
    assert len(profile.library.past_names()) == 1


def test_an_arcade_game_scores_allows_no_undo_and_is_listed_with_its_characters(profile):
    sitting = sitting_at(profile, stage_of("A B B / . / A C C", turns=2))
    assert [event.points for event in play(sitting, [(0, 3), (8, 8), (6, 8)])] == [100, 0, 0]
    assert (sitting.score, sitting.undo()) == (100, [])
    play(sitting, [(2, 3)])
    listed = profile.library.past_game(profile.library.past_names()[0])
    assert [player.name for player in listed.match.players] == ["You", "Vix", "Hoot"]


def test_a_sitting_needs_no_screen():
    code = "import sys, game.sitting.free, game.sitting.arcade, game.sitting.turns; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "False"


def test_two_windows_that_continue_one_game_keep_both_endings(profile):
    first = FreeSitting(profile, match_between("human", "human"), 1.0)
    play(first, LOSS[:1])
    second = FreeSitting.continued(profile)
    play(first, LOSS[1:])
    play(second, WIN_BY_FORK[1:])
    assert sorted(profile.library.past_game(name).match.outcome.winner for name in profile.library.past_names()) == [
        0,
        1,
    ]
    assert profile.library.to_continue() is None


@pytest.mark.parametrize("looks_at_it_first", [False, True])
def test_a_live_game_leaves_no_stale_copy_when_another_window_starts_one(profile, looks_at_it_first):
    first = FreeSitting(profile, match_between("human", "human"), 1.0)
    play(first, LOSS[:1])
    if looks_at_it_first:
        FreeSitting.continued(profile)
    play(FreeSitting(profile, match_between("human", "easy"), 1.0), [(1, 1)])
    play(first, LOSS[1:2])
    assert profile.library.past_names() == []


def test_two_windows_keep_each_others_menu_choices(profile, home):
    other = Profile(Store(home))
    profile.change_choices(mode="blitz")
    other.change_choices(seconds=2.0)
    assert Profile(Store(home)).choices == Choices(mode="blitz", seconds=2.0)


def test_a_saved_game_knows_how_far_its_seats_had_rotated(profile):
    sitting = FreeSitting.started(profile, match_between("human", "human", "human"))
    for _ in range(3):
        play(sitting, [(2 * (number % 3), number // 3) for number in range(13)])
        sitting.rematch(seed=1)
    games = map(profile.library.past_game, profile.library.past_names())
    assert sorted(game.match.rotation for game in games) == [0, 1, 2]


def test_playing_on_from_a_rematch_keeps_everybody_s_seat_and_place(profile):
    game = match_between("easy", "human", "medium", moves=[(0, 0)])
    game.rotation = 1
    sitting = FreeSitting.started(profile, game.taken_up(1, game.players, seed=1))
    sitting.restart(seed=2)
    assert (sitting.match.labels, sitting.match.rotation) == (game.labels, 1)
