from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game import Rules
from game.activity.lesson import LessonExercise
from game.ai import ranked_moves
from game.arcade.powers import POWERS
from game.arcade.records import Arcade, HighScore
from game.arcade.run import Run
from game.arcade.stages import STEPS
from game.arcade.unlocks import ALL_FEATS
from game.coach.school import lessons
from game.core.modes import MODES
from game.ui.draw import fonts, lettering
from game.ui.draw.layout import View
from game.ui.draw.painter import Painter
from game.ui.draw.scripts import directed_runs
from game.ui.draw.theme import luminance, themes
from game.ui.toasts import Toasts
from tests.arcade.playing import power
from tests.net.helpers import Guest
from tests.ui.driver import screen_names
from tests.ui.test_friends import host, my_move, typed
from tests.ui.test_play import DEAD_GAME, HOT_SEAT
from tests.ui.test_scenes import BLUNDER, best_move


def contrast(first, second):
    low, high = sorted((luminance(first), luminance(second)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("name", themes())
def test_text_has_enough_contrast_and_players_differ_in_grey(name):
    theme = themes()[name]
    grounds = (theme.backdrop, theme.light, theme.panel, theme.raised, theme.hover, theme.cell)
    inks = map(theme.legible, (theme.text, theme.muted, theme.accent, theme.danger))
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(theme.ink_on(ground), ground) for ground in (theme.accent, theme.danger, theme.text, *theme.seats)]
    pairs += [(theme.legible(seat), ground) for seat in theme.seats for ground in (theme.light, theme.cell)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert min(contrast(*pair) for pair in combinations(theme.seats, 2)) > 1.3


@pytest.mark.parametrize("name", themes())
def test_every_marker_stands_out_from_its_cell(launch, name):
    theme = themes()[name]
    launch()
    for seat in range(3):
        surface = pygame.Surface((60, 60))
        surface.fill(theme.cell)
        Painter(surface, View(1, 60, (0, 0)), theme).marker(MODES["trio"].rules, seat, (30, 30), 50)
        assert max(contrast(tuple(surface.get_at((x, 42))), theme.cell) for x in range(60)) > 4.5


def test_text_in_a_bright_colour_is_written_darker_on_white(launch):
    theme = themes()["light"]
    launch()
    surface = pygame.Surface((60, 60))
    surface.fill(theme.panel)
    Painter(surface, View(1, 60, (0, 0)), theme).heading("H", pygame.FRect(0, 0, 60, 60), colour=theme.seats[0])
    assert max(contrast(tuple(surface.get_at((x, 30))), theme.panel) for x in range(60)) > 4.5


def test_the_players_have_the_same_colours_by_day_and_by_night():
    assert themes()["light"].seats == themes()["dark"].seats


def tour_of_the_lab(game):
    game.keys("l")
    game.click("Save")
    yield
    for button in ("Open", "Size", "Test them", "Step through the search"):
        game.click(button)
        yield
        game.keys("escape")
    game.keys("s", "home")
    for _ in range(8):
        game.keys("s", "right", "right")
        yield
    game.click("method", across=0.9)
    game.keys("end")
    yield
    game.keys("escape")
    game.scene.lab.set_rules(Rules(rows=20, cols=20, line=6, players=3))
    game.scene.lab.set_worth(5, 500)
    yield
    game.keys("escape")
    game.app.go.open(Path("mine.py"))
    yield
    game.click("Seat B", "Play")
    game.app.profile.bots_allowed.clear()
    game.keys("e")
    yield
    game.keys("escape", "escape")
    game.app.profile.change_choices(seats=["human", "tricky", "tricky"])


def tour_of_a_room(game):
    game.click("Friends", "You")
    yield
    typed(game, "W" * 8)
    yield
    game.keys("escape")
    room = host(game)
    game.wait(31)
    yield
    guest = Guest(room.hosting.port, room=room.id)
    guest.send("join", name="Guest", place=1)
    game.wait_until(lambda: len(room.state.people) == 2)
    game.click("Guests")
    yield
    game.click("Back", "Start")
    my_move(game, (4, 4))
    guest.close()
    game.wait_until(lambda: room.state.seats[1].is_away)
    yield
    game.click("Close room", "Close it")
    game.wait_until(lambda: game.where == "Friends")
    game.keys("escape")


def tour(game):
    """Stops at every scene, in its fullest states."""
    with game.app.profile.store.editing(Arcade) as arcade:
        arcade.high_scores = [HighScore("WWW", 123_456, STEPS, "2030-01-01")] * 9
    for path in (
        "More",
        "More/Settings",
        "More/Keys",
        "More/Games",
        "More/My record",
        "Puzzles",
        "Puzzles/My games",
        "Puzzles/Rush",
        "School/Bots",
        "boards/Seat B",
        "School",
    ):
        game.click(*path.split("/"))
        yield
        game.keys("escape", "escape")
    yield from tour_of_the_lab(game)
    yield from tour_of_a_room(game)
    for index, lesson in enumerate(lessons()):
        for number in range(len(lesson.tasks)):
            game.app.go.begin(LessonExercise(game.app.go.services, index, number))
            yield
    game.keys("escape")
    for mode in MODES:
        game.app.profile.change_choices(mode=mode)
        yield
    game.app.profile.change_choices(custom=Rules(rows=20, cols=20, line=6, players=3))
    game.click("boards")
    yield
    game.click("Play")
    for cell in ((9, 9), (0, 0), (19, 19), (0, 19)):
        yield
        game.click_cell(cell)
        game.await_turn()
    for key in ("h", "r", "n", "r", "e", "escape", "escape"):
        game.keys(key)
        yield
    game.app.profile.change_choices(mode="classic", seats=HOT_SEAT)
    game.click("Play")
    for cell in DEAD_GAME:
        game.click_cell(cell)
    for key in ("t", "d", "r", "escape", "escape"):
        game.keys(key)
        yield
    game.app.profile.change_choices(seats=["human", "tricky", "tricky"])
    game.click("Play")
    yield
    game.play_to_the_end(game.click_cell, best_move)
    yield
    for key in ("r", "home", "right", "right", "n"):
        game.keys(key)
        yield
    game.keys("escape", "escape")
    game.click("More", "My record")
    yield
    game.keys("escape")
    game.click("More", "Games")
    yield
    game.paste(BLUNDER)
    yield
    for buttons in (["moment 3"], ["again"]):
        game.click(*buttons)
        yield
    game.keys("escape", "escape", "escape")
    game.click("Today's puzzle")
    yield
    game.click_cell(game.scene.match.position.legal_moves()[0])
    yield
    names = sorted(POWERS, key=lambda name: -len(power(name, 3).words))
    for step in range(STEPS):
        build = (names * 4)[4 * step :][:4] * (1 + step % 3)
        run = Run(seed=step, stage=step, picks=step, lives=1, score=98_760, build=build, level=step % 4)
        game.open_arcade(replace(run, picks=step - 1, build=build[:-1], known=ALL_FEATS))
        yield
        game.open_arcade(run)
        yield
        game.click("stage 0")
        yield
    game.open_arcade(Run(seed=1, stage=2, picks=2, lives=1, build=["Glide", "Leap", "Leap", "Leap"]))
    game.click("stage 0", "Leap")
    yield
    game.keys("escape")
    game.play_to_the_end(game.click_cell, lambda position: ranked_moves(position)[0])
    yield
    run = game.app.profile.store.get(Arcade).run
    points = dict.fromkeys(
        ["Before the update", "Captures", "Chains", "Strikes stopped", "Turns to spare", "Cleared", "Hearts left"],
        14_100,
    )
    game.open_arcade(replace(run, stage=STEPS, score=98_700, points=points, feats=ALL_FEATS))
    yield
    game.keys("return")
    yield


@pytest.mark.parametrize(
    ("size", "packaged_fonts"),
    [((640, 480), True), ((641, 900), False), ((1152, 720), True), ((2560, 1080), False)],
    ids=str,
)
def test_no_text_is_clipped_or_overlaps(launch, monkeypatch, size, packaged_fonts):
    if not packaged_fonts:
        monkeypatch.setattr(fonts, "_files", lambda _face: (lettering.BUILT_IN,) * 2)
    for cached in (lettering.font, fonts.width_of, fonts.outlined, fonts.rendered, fonts.fitted):
        cached.cache_clear()
    game, written, visited = launch(), [], set()

    def note(paint, line, image, where):
        if line.strip():
            written.append((paint.surface, line, image.get_bounding_rect(40).move(where.topleft)))

    monkeypatch.setattr(Painter, "put_text", note)
    game.resize(*size)
    game.app.screen.is_visible = False
    for _ in tour(game):
        game.wait(3, frames=4)
        game.app.screen.toasts = Toasts()
        written.clear()
        game.app.draw()
        visited.add(game.where)
        assert written
        for surface, line, rect in written:
            assert surface.get_rect().contains(rect), (game.where, line)
            assert not line.endswith(fonts.ELLIPSIS) or line.startswith("Thinking"), (game.where, line)
        for first, second in combinations(written, 2):
            assert first[0] is not second[0] or not first[2].colliderect(second[2]), (game.where, first, second)
    assert visited >= screen_names()


def has_glyphs(font, letters):
    """A font's name says nothing: pygame answers "segoeui" with DejaVu Sans."""
    missing, *shapes = (pygame.image.tobytes(font.render(one, False, "white"), "P") for one in "\ufdd0" + letters)
    return missing not in shapes


@pytest.mark.parametrize(
    "name", ["\u0418\u0432", "\u5929\u5143", "\u3042\u30ab"], ids=["Russian", "Chinese", "Japanese"]
)
def test_a_name_in_another_script_is_not_a_row_of_boxes(launch, name):
    launch()
    installed = (pygame.Font(path, 30) for path in map(pygame.font.match_font, lettering.SYSTEM_FONTS) if path)
    if name > "\u3000" and not any(has_glyphs(font, name) for font in installed):
        pytest.skip("no installed font has these letters")
    first, second = (fonts.rendered(letter, fonts.Face.DISPLAY, 30, "#ffffff") for letter in name)
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(second, "RGBA")


@pytest.mark.parametrize("name", ["\U0001f600", "\U00013000", "\u3164", "\u0633\u0644\u0627\u0645", "\U0010fffd"])
def test_no_name_is_drawn_blank_even_with_no_font_for_it(launch, monkeypatch, name):
    launch()
    monkeypatch.setattr(pygame.font, "match_font", lambda _name: None)
    lettering._file_for.cache_clear()
    image = lettering.render_with_fallbacks.__wrapped__(name, (lettering.BUILT_IN,), 30, "#ffffff")
    lettering._file_for.cache_clear()
    assert image.get_bounding_rect().width > 8


def test_a_name_that_runs_leftwards_keeps_its_place_in_the_sentence_and_its_number_its_order():
    seen = [
        ("".join(letters), is_leftwards) for letters, is_leftwards in directed_runs("Go \u05d0 12 \u05d1\u05bc wins")
    ]
    assert seen == [("Go ", False), (" \u05d1\u05bc", True), ("12", False), ("\u05d0 ", True), (" wins", False)]


@pytest.mark.parametrize("number", ["1,200", "0.5", "12:30", "3/4"])
def test_a_number_after_such_a_name_stays_in_one_piece(number):
    assert directed_runs(f"\u05d0 {number}")[0] == (list(number), False)


def test_two_such_names_do_not_swap_where_two_sentences_meet():
    assert [letters[0] for letters, is_leftwards in directed_runs("To \u05d0! \u05d1 lost") if is_leftwards] == [
        "\u05d0",
        "\u05d1",
    ]


def test_stored_text_that_no_font_takes_is_drawn_all_the_same(launch):
    game = launch()
    with game.app.profile.store.editing(Arcade) as arcade:
        arcade.scores = [HighScore("\ud800\0A", 100, 1)]
    game.click("Arcade", "High scores")
    assert game.where == "Scores"
