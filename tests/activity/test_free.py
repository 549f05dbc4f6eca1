"""A free game and its result, with no window."""

import pytest

from game.activity.view import Picture, Sign
from game.cli import main
from game.core.match import Match
from game.core.modes import CAPTURE, CLASSIC, TRIO
from game.core.outcome import Reason
from game.core.rank import Standing
from game.core.series import FRIENDS_HOUSE_RULES, Series
from game.players.lineup import players_labelled
from game.records import text
from game.sitting.sitting import Ended, Moved
from game.storage.results import Ranks
from tests.activity.helpers import action, action_names, free_game, match_at, row_of, wait

DRAW_WITH_A_MISSED_WIN = [(1, 1), (0, 1), (2, 1), (0, 0), (0, 2), (2, 0), (1, 0), (1, 2), (2, 2)]
FIRST_SEAT_WINS = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]
SECOND_SEAT_WINS = [(2, 2), *FIRST_SEAT_WINS]


def new_game(services, players=("human", "tricky", "tricky"), rules=TRIO.rules):
    return free_game(services, Match(rules, players_labelled(players)))


def result_of(services, moves, players=("human", "tricky"), rank=3):
    with services.profile.store.editing(Ranks) as ranks:
        ranks.modes[CLASSIC.name] = Standing(rank)
    game = new_game(services, players, CLASSIC.rules)
    for cell in moves:
        game.sitting.submit(game.match.position.turn, cell)
    return game.result()


def test_a_chosen_cell_is_played_and_told_at_the_next_poll(services):
    game = new_game(services)
    game.submit((4, 4))
    assert [event.moment.move.cell for event in wait(game, services) if isinstance(event, Moved)] == [(4, 4)]


def test_a_second_click_does_not_move_for_the_computer(services):
    game = new_game(services)
    game.submit((4, 4))
    game.submit((4, 5))
    assert game.match.position.moves == ((4, 4),)


def test_the_computers_answer_as_time_passes(services):
    game = new_game(services)
    game.submit((4, 4))
    wait(game, services, seconds=6)
    assert (len(game.match.moves), game.view().takes_a_move, game.is_waiting) == (3, True, False)


def test_a_computer_says_that_it_thinks(services):
    game = new_game(services)
    game.submit((4, 4))
    assert [seat.status.rstrip(".") for seat in game.view().seats] == ["Rank 1", "Thinking", "Scholar"]


def test_the_winning_move_ends_the_game_and_is_logged(services, logged):
    game = free_game(services, match_at(row_of(0, 4)))
    game.submit((0, 4))
    assert isinstance(wait(game, services)[-1], Ended) and logged == ["A 1 5 (human)", "A wins"]


def test_a_first_game_welcomes_its_player_and_shows_the_rule(services):
    caption = new_game(services, ["human", "easy", "easy"]).view().caption
    assert caption.words.startswith("You are A, and move first. Get 5 in a row") and caption.picture is Picture.RULE


def test_a_game_between_computers_has_no_tip(services):
    assert new_game(services, ["easy"] * 3).view().caption.words == ""


def test_a_hint_marks_its_cell_and_unranks_the_game(services):
    game = new_game(services)
    action(game, "hint").do()
    wait(game, services)
    assert game.view().marks.hint in game.match.position.legal_moves() and not game.sitting.is_ranked


def test_a_ranked_game_hides_the_player_s_own_win(services):
    views = [new_game(services, ["human", level, level]).view() for level in ("tricky", "easy")]
    assert [view.marks.hidden_seat for view in views] == [0, None]


def test_undo_waits_for_a_move_of_one_s_own(services):
    game = new_game(services)
    was_enabled = action(game, "undo").is_enabled
    game.submit((4, 4))
    assert (was_enabled, action(game, "undo").is_enabled) == (False, True)


def test_friends_have_neither_help_nor_the_lab(services):
    match = Match(TRIO.rules, players_labelled(["human"] * 3))
    game = free_game(services, match, Series(list(match.players), house=FRIENDS_HOUSE_RULES))
    game.open_lab()
    assert not {"hint", "undo", "end"} & set(action_names(game)) and not services.window.lab.called


@pytest.mark.parametrize(("mode", "answers"), [(TRIO, ["Offer a draw", "Give up"]), (CAPTURE, ["Give up"])])
def test_ending_a_game_asks_first_and_capture_has_no_draw(services, mode, answers):
    game = new_game(services, rules=mode.rules)
    game.submit((4, 4))
    action(game, "end").do()
    assert [answer.label for answer in services.window.ask.call_args.args[1]] == answers


def test_a_game_without_a_move_of_one_s_own_starts_again_unasked(services):
    action(new_game(services), "end").do()
    assert services.window.play.called and not services.window.ask.called


@pytest.mark.parametrize(("cells", "is_told"), [([], False), ([(4, 4)], True)])
def test_leaving_says_that_a_begun_game_is_saved(services, cells, is_told):
    game = new_game(services)
    for cell in cells:
        game.submit(cell)
    game.back()
    assert services.window.notify.called is is_told


def test_the_window_and_the_terminal_tell_one_story_of_a_draw(services, tmp_path, capsys):
    result = result_of(services, DRAW_WITH_A_MISSED_WIN)
    wait(result, services)
    (tmp_path / "draw.txt").write_text(text.write(result.match))
    main(["review", str(tmp_path / "draw.txt")])
    assert result.view().caption.words == "Your move 2 missed a sure win here."
    assert "Draw. X's move 2 missed a sure win at" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("moves", "rank", "sign"),
    [
        (FIRST_SEAT_WINS, 3, Sign("Rank up!", "Tricky chooses more carefully now.", ranks=(3, 4))),
        (SECOND_SEAT_WINS, 3, Sign("Rank down", "A win takes you back up.", is_bad=True, ranks=(3, 2))),
        (DRAW_WITH_A_MISSED_WIN, 3, Sign("Still rank 3", "A second draw would lower it.")),
        (DRAW_WITH_A_MISSED_WIN, 1, Sign("Still rank 1", "A win takes you up.")),
        (FIRST_SEAT_WINS, 10, Sign("Still rank 10", "It is the top. Try Hard!")),
    ],
)
def test_the_result_tells_what_became_of_the_rank(services, moves, rank, sign):
    assert result_of(services, moves, rank=rank).view().corner == sign


def test_a_draw_against_hard_is_praised(services):
    view = result_of(services, DRAW_WITH_A_MISSED_WIN, ("human", "hard")).view()
    assert (view.headline, view.corner.title) == ("You held Hard!", "Be proud")


def test_a_draw_against_easy_is_only_a_draw(services):
    view = result_of(services, DRAW_WITH_A_MISSED_WIN, ("human", "easy")).view()
    assert (view.headline, view.corner, view.caption.offer) == ("Draw", None, None)


def test_the_result_shows_each_player_s_tally(services):
    assert [seat.status for seat in result_of(services, FIRST_SEAT_WINS).view().seats] == ["1 win", "0 wins"]


def test_enter_takes_the_rematch(services):
    result = result_of(services, FIRST_SEAT_WINS)
    assert action(result, result.view().default_action).label == "Rematch"


def test_a_drawn_game_of_trio_offers_capture(services):
    game = new_game(services)
    game.match.call_draw(Reason.AGREEMENT)
    action(game.result(), "capture").do()
    assert services.window.new_game.call_args.args[0].rules == CAPTURE.rules


def test_giving_up_a_ranked_game_warns_of_the_loss(services):
    game = new_game(services)
    for col in range(4):
        for seat, row in enumerate((0, 4, 8)):
            game.sitting.submit(seat, (row, 2 * col))
    action(game, "end").do()
    assert "counts as a loss" in services.window.ask.call_args.args[0]


def test_giving_up_says_where_the_game_has_gone(services):
    game = new_game(services)
    game.submit((4, 4))
    action(game, "end").do()
    services.window.ask.call_args.args[1][-1].do()
    assert "kept in Games" in services.window.notify.call_args.args[0]


def test_people_who_agree_on_a_draw_have_one(services):
    game = new_game(services, ["human"] * 3)
    game.submit((4, 4))
    action(game, "end").do()
    services.window.ask.call_args.args[1][0].do()
    assert game.match.outcome.reason is Reason.AGREEMENT


def test_a_cell_that_is_chosen_twice_before_the_board_is_drawn_takes_one_marker(services):
    game = free_game(services, match_at({}, players=["human"] * 3))
    game.submit((0, 0))
    game.submit((0, 0))
    assert game.match.position.moves == ((0, 0),)
