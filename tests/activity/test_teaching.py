"""How the guide fades over a newcomer's first games, and what is offered to somebody who does not win."""

import pytest

from game.activity.free import FreeGame
from game.activity.next_step import fitting_lesson, games_without_a_win
from game.ai import Watch
from game.coach.review import review
from game.coach.school import lessons
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO
from game.core.outcome import Reason
from game.players.lineup import players_labelled
from game.sitting.free import FreeSitting
from game.storage.results import Ranks, Results, Statistics, Totals
from tests.activity.helpers import action, free_game, wait
from tests.coach.test_guide import B_FOUR, B_IDLE, C_FOUR, C_IDLE, OPEN_THREE, OWN_IDLE, game

CHANCE = game([*OPEN_THREE, (2, 2)], of_c=C_FOUR).position.moves
WIN = [*CHANCE, (4, 2), (8, 4), (4, 1), (4, 6)]
LOSS = [*game(OWN_IDLE, B_FOUR).position.moves, (3, 6), (0, 4)]


def played(services, moves, wins=0, level="tricky", rules=TRIO.rules):
    """The moves are made for everybody, by a player who has won so many games against Tricky."""
    if wins:
        with services.profile.store.editing(Statistics) as statistics:
            statistics.results = [Results(rules, ["human", "tricky", "tricky"], Totals(wins, 0, {"human": wins}))]
    activity = free_game(services, Match(rules, players_labelled(["human", level, level])))
    for cell in moves:
        activity._take(activity.sitting.submit(activity.match.position.turn, cell))
    return activity


@pytest.mark.parametrize(
    ("wins", "opening", "cells"), [(0, "Your chance!", ((4, 2),)), (1, "Hoot has made", ()), (2, "", ())]
)
def test_the_cell_is_shown_then_only_the_chance_and_then_nothing(services, wins, opening, cells):
    caption = played(services, CHANCE, wins).view().caption
    assert (caption.words[:13].strip(), caption.cells) == (opening, cells)


def test_a_win_against_easy_does_not_fade_the_help(services):
    played(services, WIN, level="easy")
    assert played(services, CHANCE).view().caption.cells


@pytest.mark.parametrize(("wins", "headline"), [(0, "You win!"), (1, "You win!"), (2, "You win, all by yourself!")])
def test_the_result_says_when_a_win_was_the_player_s_own(services, wins, headline):
    assert played(services, WIN, wins).result().view().headline == headline


def test_help_is_not_forgotten_when_the_game_is_continued(services):
    played(services, WIN[:-3])
    assert FreeGame(services, FreeSitting.continued(services.profile)).match.was_coached


def test_somebody_who_sends_the_guide_off_wins_all_by_themselves(services):
    activity = played(services, WIN[:3])
    action(activity, "no tips").do()
    assert activity.view().caption.cells == ()
    for cell in WIN[3:]:
        activity._take(activity.sitting.submit(activity.match.position.turn, cell))
    assert activity.result().view().headline == "You win, all by yourself!"


def test_a_hint_takes_the_tip_s_place(services):
    activity = played(services, [])
    action(activity, "hint").do()
    wait(activity, services)
    assert activity.view().caption.words.startswith("The marked move")


def test_threats_name_no_tactic_in_a_ranked_game(services):
    services.profile.settings.show_threats = True
    assert played(services, CHANCE, wins=2).view().caption.cell_label == ""


@pytest.mark.parametrize(("wins", "warns"), [(0, True), (2, False)])
def test_a_ranked_game_of_capture_warns_of_pairs_only_while_the_guide_lasts(services, wins, warns):
    assert played(services, [], wins, rules=CAPTURE.rules).view().marks.warns_of_pairs is warns


@pytest.mark.parametrize(("wins", "words"), [(0, ""), (1, "You have a free move!")])
def test_a_game_against_medium_uses_no_term_before_it_has_been_shown(services, wins, words):
    assert played(services, CHANCE, wins, level="medium").view().caption.words[:21] == words


def offers_after_losses(services, count):
    offers = [played(services, LOSS).result().view().caption.offer for _ in range(count)]
    return [offer.label if offer else "" for offer in offers]


def test_somebody_who_keeps_losing_is_offered_a_lesson_and_medium_in_turn(services):
    assert offers_after_losses(services, 4) == ["", "Take a lesson", "Try Medium", "Take a lesson"]


def test_a_win_ends_the_offers(services):
    offers_after_losses(services, 2)
    assert played(services, WIN).result().view().caption.offer is None
    assert offers_after_losses(services, 1) == [""]


def test_medium_is_one_click_away_and_stays_on_the_menu(services):
    offers_after_losses(services, 2)
    action(played(services, LOSS).result(), "medium").do()
    match = services.window.new_game.call_args.args[0]
    assert (match.labels, services.profile.choices.level) == (("human", "medium", "medium"), "medium")


def test_a_missed_block_leads_to_the_task_on_the_block_that_is_needed(services):
    match = played(services, LOSS).match
    index, task = fitting_lesson(match, review(match, Watch()))
    assert (lessons()[index].name, task) == ("leave-the-block", 1)


@pytest.mark.parametrize(("mode", "name"), [(TRIO, "free-move"), (CAPTURE, "capture-a-pair")])
def test_a_draw_without_a_slip_leads_to_the_lesson_on_how_the_game_is_won(mode, name):
    match = game(OWN_IDLE, B_IDLE, C_IDLE, mode.rules)
    match.call_draw(Reason.AGREEMENT)
    assert lessons()[fitting_lesson(match, None)[0]].name == name


@pytest.mark.parametrize(("wins", "has_a_note"), [(0, False), (1, True)])
def test_a_first_game_has_only_the_tip_to_read(services, wins, has_a_note):
    assert [bool(played(services, moves, wins).view().corner) for moves in ([], [(4, 4)])] == [has_a_note] * 2


def test_a_loss_without_help_is_no_win_of_one_s_own(services):
    assert played(services, LOSS, wins=2).result().view().headline == "Vix wins"


def test_a_series_with_a_win_in_it_is_no_run_of_losses(services):
    sitting = played(services, WIN, level="medium").sitting
    sitting.rematch(seed=1)
    sitting.submit(0, (4, 4))
    sitting.match.call_draw(Reason.AGREEMENT)
    sitting.series.count(None)
    assert games_without_a_win(sitting, Ranks()) == 0


@pytest.mark.parametrize(("wins", "is_told"), [(0, False), (1, True)])
def test_the_round_is_not_told_beside_a_tip_with_a_cell(services, wins, is_told):
    assert bool(played(services, CHANCE, wins).view().account.words) is is_told


def test_a_second_game_says_which_letter_is_the_player_s(services):
    assert played(services, [], wins=1).view().caption.words.startswith("You are A, and move first. Keep an open")
