import random
from dataclasses import replace

import pygame
import pytest

from game.activity.road import pitch
from game.ai import Budget
from game.ai.levels import STYLES, Style
from game.coach.chatter import voices
from game.coach.school import lessons
from game.core.lines import no_line_possible
from game.core.modes import CAPTURE, MODES, TRIO
from game.core.outcome import Outcome, Reason
from game.core.position import Position
from game.players.roster import ROSTER, Character
from game.players.standins import tactician
from game.players.tables import HARDS_TABLE, TABLES
from game.players.worker import Thinker
from game.storage.results import Results, Statistics, Totals
from game.ui.scenes.starting import play_from
from tests.ui.driver import at_rank_two


def seasoned(game):
    """So that no game is the first of its mode."""
    with game.app.profile.store.editing(Statistics) as statistics:
        statistics.results += [Results(mode.rules, ["human"], Totals(games=1)) for mode in MODES.values()]
    return game


HOT_SEAT = ["human"] * 3
DEAD_GAME = [(0, 0), (0, 1), (0, 2), (1, 1), (1, 0), (1, 2), (2, 1), (2, 0)]


def test_a_whole_game_with_the_mouse_alone_and_the_real_worker(launch):
    game = launch(thinker=Thinker())
    game.app.screen.is_visible = False  # waiting for the worker takes many frames, and none need drawing
    game.click("Play")
    assert game.scene.match.labels == ("human", "tricky:1", "tricky:1")
    game.play_to_the_end(game.click_cell)
    assert game.where == "FreeResult"
    first_seed = game.scene.match.seed
    game.click("Rematch")
    assert game.scene.match.labels == ("tricky:1", "human", "tricky:1")
    assert game.scene.match.seed != first_seed and "You are B, and move second." in game.written()
    assert sum(game.activity.sitting.series.wins) == 1


@pytest.mark.parametrize("mode", ["trio", "blitz", "classic", "gomoku", "custom"])
def test_a_whole_game_with_the_keyboard_alone(launch, mode):
    game = launch(mode=mode)
    game.keys("return")
    game.play_to_the_end(game.key_cell)
    assert game.scene.match.is_over
    game.keys("return")
    assert game.where == "Play"
    game.keys("escape")
    assert game.where == "Menu"


def test_the_menu_is_remembered(launch):
    game = launch()
    game.keys("up", "up", "right", "up", "right")
    game = launch()
    game.keys("return")
    assert (game.scene.match.rules.captures, game.scene.match.labels) == (5, ("human", "hard", "hard"))


def test_a_custom_game_is_set_up_one_step_further_in(launch):
    game = launch(mode="custom")
    game.click("boards")
    game.click(*["Rows", "Columns"] * 5, "Players", "Seat O", "Human", across=0.1)
    game.click("Play")
    match = game.scene.match
    assert (match.rules.rows, match.rules.cols, match.rules.line, match.labels) == (3, 3, 3, ("human", "human"))


def test_only_a_left_click_that_starts_and_ends_in_one_free_cell_places_a_marker(launch):
    game = launch(seats=HOT_SEAT)
    play = game.widget("Play").rect.inflate(0, -20).midtop
    game.click_at(play)
    game.click_at(play)
    game.wait()
    board = game.widget("board")
    assert board.part_at(play)
    for button in (2, 3, 4, 5):
        game.click_at(board.centre((0, 0)), button=button)
    game.click_at(board.centre((0, 0)), release_at=board.centre((0, 1)))
    assert game.moves == ()
    game.click_cell((0, 0))
    game.click_cell((0, 0))
    assert game.moves == ((0, 0),)


def test_a_held_enter_counts_once(launch):
    game = launch()
    for _ in range(3):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN)
    game.wait()
    assert (game.where, game.moves) == ("Play", ())


def test_while_a_computer_thinks_clicks_place_nothing_and_undo_drops_its_answer(launch):
    game = launch()
    game.keys("return", "return")
    game.app.thinker.is_held = True
    game.click_cell((0, 0))
    assert game.moves == ((4, 4),)
    game.keys("u")
    game.app.thinker.is_held = False
    game.wait(5)
    assert game.moves == ()


def test_an_instant_computer_move_waits_a_moment(launch):
    game = launch(seats=["easy"] * 3)
    game.keys("return")
    game.wait(0.3, frames=10)
    assert len(game.moves) == 0
    game.wait(0.3, frames=10)
    assert len(game.moves) == 1


def test_restart_asks_first_and_the_game_stays_among_the_past_ones(launch):
    game = launch(seats=HOT_SEAT)
    game.keys("return", "return", "e", "escape")
    assert game.moves == ((4, 4),)
    game.click("End game", "Give up")
    assert game.moves == ()
    assert len(game.app.profile.library.past_names()) == 1


def test_a_stray_enter_after_e_plays_on(launch):
    game = launch(seats=HOT_SEAT)
    game.keys("return", "return", "e")
    assert game.default_answer == "Play on"
    game.keys("return")
    assert (game.where, game.moves) == ("Play", ((4, 4),))


def test_a_game_that_could_not_be_saved_is_left_and_continued_like_any_other(launch, home):
    home.write_text("a file, where the folder should be")
    game = launch(seats=HOT_SEAT)
    game.keys("return", "return", "escape")
    assert game.toasts.count("Saving failed") == 1 and "is saved" not in game.toasts
    game.click("Continue")
    assert game.moves == ((4, 4),)


def test_a_closed_game_is_continued(launch):
    game = launch()
    game.keys("return", "return")
    game.await_turn()
    moves = game.moves
    game = launch()
    game.keys("return", "escape")  # starting a game by mistake costs nothing
    game.click("Continue")
    assert game.moves == moves


def test_a_dead_game_can_be_finished_at_once(launch):
    game = launch(mode="classic", seats=HOT_SEAT)
    game.keys("return")
    for cell in DEAD_GAME:
        if not game.view.caption.offer:
            game.click_cell(cell)
    game.click("Take the draw")
    assert game.scene.match.outcome == Outcome.of(None, Reason.NO_LINE)


def test_hard_takes_a_draw_only_when_it_has_no_chances_and_holding_it_is_an_achievement(launch):
    game = launch(seats=["human", "hard", "hard"])
    game.keys("return", "return")
    game.click("End game", "Offer a draw")
    assert "Max still has chances" in game.toasts
    game.await_turn()
    while "Take the draw" not in game.written():
        game.click_cell(tactician(game.scene.match.position, Budget(), random.Random(1)).move)
        game.await_turn()
    assert not no_line_possible(game.scene.match.position)
    game.keys("d")
    assert "You held Hard!" in game.written() and "Take a lesson" not in game.written()
    library = game.app.profile.library
    kept = library.past_game(library.past_names()[0]).match
    assert (kept.is_over, kept.outcome) == (True, Outcome.of(None, Reason.AGREEMENT))
    game.click("capture")
    assert game.scene.match.rules == CAPTURE.rules


@pytest.mark.parametrize("way", [("End game",), ("Menu", "Play"), ("Menu", "Friends", "Play here")], ids=str)
def test_giving_up_a_ranked_game_after_its_opening_is_a_loss_and_says_so_first(launch, way):
    game = at_rank_two(launch(), TRIO)
    with game.app.profile.store.editing(Statistics) as statistics:
        statistics.streak = 6
    game.keys("return")
    for _ in range(4):
        game.click_cell(tactician(game.scene.match.position, Budget(), random.Random(1)).move)
        game.await_turn()
    game = launch()  # closing the window costs nothing
    game.click("Continue", *way)
    assert "counts as a loss" in game.written() and game.app.profile.standing(TRIO.rules).rank == 2
    game.click("Give up")
    assert (game.moves, game.app.profile.standing(TRIO.rules).rank, game.app.profile.store.get(Statistics).streak) == (
        (),
        1,
        0,
    )


def test_capture_warns_at_the_pointer_and_of_the_last_pair(launch):
    game = launch()
    markers = {(4, 4): 1, (4, 5): 0, (0, 0): 2}
    play_from(game.app.go, game.app.profile, Position.arranged(CAPTURE.rules, markers, 0, (0, 0, 4)))
    game.wait()
    assert "Hoot needs only one more pair!" in game.written()
    game.keys("right", "right")
    assert "This leaves a pair" in game.written()
    play_from(game.app.go, game.app.profile, Position.arranged(CAPTURE.rules, markers, 0, (0, 4, 0)))
    game.keys("right", "right")
    assert "This opens a win" in game.written()


def test_a_controller_that_is_plugged_in_late_plays_and_reaches_the_buttons(launch):
    game = launch()

    def press(*names):
        for name in names:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                game.post(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"), instance_id=0)
            game.wait(0.01, frames=1)

    game.post(pygame.CONTROLLERDEVICEADDED, device_index=99)  # and pulled out again at once
    press("A", "DPAD_UP")
    for value in (25_000, 19_000, 30_000):
        game.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value, instance_id=0)
    game.wait(0.01, frames=1)
    game.wait(0.4, frames=1)
    game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    game.wait(2)
    press("A")
    assert game.moves == ((3, 6),)
    press("LEFTSHOULDER", "A")
    assert game.where == "Buttons"
    press("START", "START", *["DPAD_DOWN"] * 6, "A")
    assert game.where == "Menu"


def test_hint_review_and_threats(launch):
    game = launch(mode="classic", seats=["human", "easy", "easy"])
    game.keys("return", "t", "return")
    game.await_turn()
    game.keys("h")
    game.wait()
    row, col = game.view.marks.hint
    assert "The marked move" in game.written()
    assert game.board.cursor == (row, col)
    game.keys("r")
    game.wait()
    assert game.scene.review is None and "once the game is over" in game.written()
    assert "Play on" not in game.written()
    game.keys("r")
    assert game.where == "Play"
    assert launch().app.screen.settings.show_threats


def test_the_coach_names_a_tactic_and_the_threats_show_where_it_is(launch):
    game = launch()
    with game.app.profile.store.editing(Statistics) as statistics:
        statistics.results = [Results(TRIO.rules, ["human", "tricky", "tricky"], Totals(1, 0, {"human": 1}))]
    play_from(game.app.go, game.app.profile, lessons()[4].tasks[0].position)
    assert "A four now gives Vix a free move." in game.written()
    game.keys("t")
    assert "A four here now" in game.written() and game.written().count("not now") == 2
    game.keys("t")
    game.app.profile.change_setting("coach", False)
    assert "free move" not in game.written()
    game.app.profile.change_setting("coach", True)
    game.app.profile.pin_rank(TRIO.rules, 5)
    play_from(game.app.go, game.app.profile, lessons()[4].tasks[0].position)
    assert "free move" not in game.written()


def test_the_opponents_differ_speak_and_can_be_silenced(launch):
    game = launch()
    game.keys("return")
    assert [(player.name, player.face) for player in game.scene.match.players[1:]] == [("Vix", "fox"), ("Hoot", "owl")]
    assert any(line in game.written() for line in voices()["Hoot"]["hello"])
    game.app.profile.change_setting("chatter", False)
    game.keys("e")
    assert not any(line in game.written() for line in voices()["Hoot"]["hello"])


def test_any_of_the_cast_can_be_picked(launch):
    game = launch()
    game.click("boards", "Seat B", "Min", "Seat C", "Brick")
    game = launch()
    game.keys("return", "return")
    game.await_turn()
    assert [(player.name, player.kind) for player in game.scene.match.players[1:]] == [
        ("Min", "hard"),
        ("Brick", "blocker"),
    ]


@pytest.mark.parametrize(
    ("mode", "words"),
    [("trio", "They look 3 moves"), ("capture", "They look 1 move"), ("classic", "Minimax, looking 2 moves")],
)
def test_the_menu_tells_how_far_a_newcomers_opponents_look(launch, mode, words):
    assert f"{words} ahead" in launch(mode=mode).written()


def test_a_stop_on_the_road_can_be_visited_and_the_players_own_leads_back(launch):
    game = launch()
    game.click("road", across=0.5)
    assert (game.scene.ambience.look, "your rank stays 1" in game.written()) == ("wall", True)
    game.click("road", across=0.01)
    game.click("Play")
    assert (game.view.title, game.activity.sitting.is_ranked) == ("1. The Garden", True)


@pytest.mark.parametrize(("mode", "size"), [(TRIO, (640, 480)), (TRIO, (1040, 720)), (CAPTURE, (640, 480))])
def test_each_tables_sentence_is_shown_whole_on_the_menu_and_at_the_table(launch, mode, size):
    game = launch(mode=mode.name)
    game.app.profile.change_setting("coach", False)  # A first game shows only its tip.
    game.resize(*size)
    for stop, table in enumerate((*TABLES, HARDS_TABLE)):
        game.widget("road").click(stop)
        assert pitch(table, mode.rules) in game.written()
        game.scene.confirm()
        assert pitch(table, mode.rules) in game.written()
        game.scene.back()


def test_hard_waits_at_the_end_of_the_road(launch):
    game = launch()
    game.click("road", across=0.99)
    assert (game.widget("level").value, game.widget("road").value) == ("hard", 11)
    game.click("Play")
    assert game.scene.ambience.look == "circuit"


def test_no_greeting_is_heard_again_when_the_window_is_opened_again(launch):
    greetings = []
    for _ in range(2):
        game = launch()  # Both games have the same seed.
        game.keys("return")
        greetings += [game.scene.table.figures.reaction(seat).words for seat in (1, 2)]
    assert len(set(greetings)) == 4


def test_a_new_character_is_an_entry_in_the_roster_and_one_in_the_levels(launch, monkeypatch):
    monkeypatch.setitem(STYLES, "mimic", Style(eagerness=5))
    monkeypatch.setitem(ROSTER, "mimic", replace(ROSTER["racer"], cast=(Character("Echo", "owl", "Mimic", "Copies."),)))
    game = launch()
    game.click("boards", "Seat B")
    game.keys("end")
    game.click("Echo", "Play")
    game.keys("return")
    game.await_turn()
    assert (game.scene.match.players[1].name, len(game.moves)) == ("Echo", 3)


def test_the_demo_plays_until_the_window_loses_focus_and_a_still_screen_is_not_drawn(launch, monkeypatch):
    game = launch()
    game.wait(10, frames=40)
    assert game.scene.demo.board.position.moves
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(2, frames=8)
    drawn = []
    monkeypatch.setattr(game.app, "draw", lambda: drawn.append(1))
    game.wait(10, frames=40)
    assert not drawn


def test_the_frame_after_a_resize_has_the_new_layout(launch):
    game = launch()
    game.app.window.size = (1600, 1200)
    game.wait(0.01, frames=1)
    assert game.app.screen.view.scale == 2


def test_the_rank_is_pinned_among_the_players(launch):
    game = launch()
    game.click("boards", "Rank", across=0.1)
    game = launch()
    game.keys("return")
    assert game.scene.match.labels == ("human", "tricky:10", "tricky:10")


def test_the_textbook_plays_and_is_explained(launch):
    game = launch()
    game.click("School", "Bots", "Paige", "Play")
    game.keys("return")
    game.await_turn()
    game.click("Review", "Earlier")
    assert "How Paige chose: it searched 4 moves ahead" in game.written()
    assert game.scene.match.labels[1] == "textbook"


def test_a_hint_keeps_the_game_from_counting(launch):
    game = launch()
    game.keys("return")
    assert game.activity.sitting.is_ranked
    game.keys("h")
    assert not game.activity.sitting.is_ranked


def test_letter_keys_go_by_their_place_on_a_russian_layout(launch):
    game = launch()
    game.keys("return")
    game.post(pygame.KEYDOWN, key=ord("\u0435"), scancode=pygame.KSCAN_T)
    game.post(pygame.KEYDOWN, key=ord("\u0441"), scancode=pygame.KSCAN_C, mod=pygame.KMOD_LCTRL)
    game.wait()
    assert (game.app.screen.settings.show_threats, "copied" in game.toasts) == (True, True)


def test_the_screensaver_is_allowed(launch):
    launch()
    assert pygame.display.get_allow_screensaver()


def test_a_first_game_is_won_by_clicking_where_the_guide_points(launch):
    game = launch()
    game.keys("return")
    while game.where == "Play":
        assert "here" in game.written()
        game.click_cell(game.view.caption.cells[0])
        game.await_turn()
    assert game.view.headline == "You win!"


@pytest.mark.parametrize(("opponent", "searches"), [("paige", True), ("nash", True), ("hard", True), ("medium", False)])
def test_the_card_shows_a_depth_only_for_a_player_who_searches(launch, opponent, searches):
    game = launch(seats=["human", opponent, "human"])
    game.click("Play")
    game.click_cell((4, 4))
    game.wait(0.03, frames=3)
    assert ("Thinking" in game.written(), "depth" in game.written()) == (True, searches)
