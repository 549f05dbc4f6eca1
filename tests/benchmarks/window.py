"""The real window's start-up, frame pacing, idle load and memory. Needs a display, such as Xvfb's.

Name the parts that you want, or none for them all: memory, pacing, idle, drawing, reviewing.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import pygame

from game.ai import DEFAULT_SECONDS, Budget
from game.ai.lines.jit import is_available
from game.coach.draws import is_dead
from game.core.match import Match
from game.core.modes import CAPTURE, GOMOKU, TRIO
from game.core.player import HUMAN
from game.players.lineup import players_labelled
from game.players.standins import learner
from game.storage.profile import Profile
from game.storage.store import Store
from game.ui.app import App
from game.ui.display import start_pygame
from game.ui.scenes.starting import play_on
from tests.benchmarks.common import megabytes, percentile, use_scratch_home
from tests.helpers import COMMAND, ROOT

THINKING_SECONDS = 2  # for each move of the person
FIRST_FRAME = """
import os, game.cli
from game.ui.app import App
def first_frame(app):
    app.frame(0)
    os._exit(0)
App.run = first_frame
game.cli.main([])
"""


def start_up():
    with tempfile.TemporaryDirectory() as home:
        fresh, started = os.environ | {"TIC_TAC_TRIO_HOME": home}, time.perf_counter()
        subprocess.run([sys.executable, "-c", FIRST_FRAME], cwd=ROOT, env=fresh, check=True, capture_output=True)
        print(f"first frame: {time.perf_counter() - started:.2f} s")
        started = time.perf_counter()
        with subprocess.Popen(
            [*COMMAND, "console"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=fresh
        ) as console:
            console.stdout.read(len("Input command: "))
            prompted = time.perf_counter()
            console.communicate(b"start hard user\n")
        print(f"console: prompt {prompted - started:.2f} s, Hard's first move {time.perf_counter() - prompted:.2f} s")


def run_for(app, seconds, each_frame=lambda: None):
    """The intervals between frames."""
    clock, times = pygame.Clock(), [time.perf_counter()]
    while times[-1] - times[0] < seconds:
        clock.tick(app.frame_rate)
        each_frame()
        times.append(time.perf_counter())
        app.frame(times[-1] - times[-2])
    return [later - earlier for earlier, later in pairwise(times)]


def pacing(app):
    for label, mode, player in (
        ("nobody", GOMOKU, HUMAN),
        ("Hard in Capture", CAPTURE, "hard"),
        ("Hard", GOMOKU, "hard"),
    ):
        play_on(app.go, app.profile, Match(mode.rules, players_labelled([player] * mode.rules.players), 1))
        intervals = run_for(app, 12, app.screen.redraw)
        print(f"frame interval, {label} thinking: p99 {1000 * percentile(intervals, 0.99):.1f} ms")
    sizes = []
    run_for(app, 12, lambda: sizes.append(megabytes()) if app.screen.now % 0.25 < 0.02 else None)
    print(f"most memory while Hard thinks for the default second: {max(sizes):.0f} MB")


def idle(app):
    play_on(app.go, app.profile, Match(TRIO.rules, players_labelled([HUMAN] * 3), 1))
    for label in ("a game that waits, with its music", "minimised"):
        run_for(app, 4)  # until the last scene's motion has ended
        started = time.process_time()
        run_for(app, 5)
        print(f"{label}: {(time.process_time() - started) / 5:.1%} of a core")
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))


def drawing(app):
    """Whole games at the quickest pace, with the threats shown, through to the confetti and the replay."""
    times, draw = [], app.draw

    def timed_draw():
        started = time.perf_counter()
        draw()
        times.append(time.perf_counter() - started)

    size, app.window.size = app.window.size, (1920, 1080)
    app.screen.settings.show_threats, app.screen.settings.pace = True, "quick"
    run_for(app, 1)
    app.draw = timed_draw
    for mode in (TRIO, CAPTURE):
        times.clear()
        play_on(app.go, app.profile, Match(mode.rules, players_labelled(["tricky", "easy", "tricky"]), 1))
        while not app.go.scene.match.is_over:
            run_for(app, 1)
        run_for(app, 7)
        median, slow = (f"{1000 * percentile(times, share):.1f} ms" for share in (0.5, 0.99))
        print(f"drawing {mode.title} at 1920x1080: median {median}, p99 {slow} over {len(times)} frames")
    app.draw, app.window.size = draw, size


def play_as_a_person(app, match):
    """The learner plays, and takes a draw when it is offered."""
    rng = random.Random(match.seed)
    play_on(app.go, app.profile, match)
    game = app.go.scene.activity
    while not match.is_over:
        if not match.awaits_person:
            run_for(app, 0.02)
            continue
        run_for(app, THINKING_SECONDS)
        if is_dead(match.position):
            game.view().caption.offer.do()
        else:
            game.submit(learner(match.position, Budget(), rng).move)


def reviewing(app):
    """The wait from the end of a game until its whole review is there."""
    for mode in (TRIO, CAPTURE):
        for seed in range(3):
            match = Match(mode.rules, players_labelled([HUMAN, "tricky:5", "tricky:5"]), seed)
            play_as_a_person(app, match)
            ended = time.perf_counter()
            whole = app.go.services.reviews.of(match).whole
            while not whole.done:
                run_for(app, 0.02)
            print(f"review of {len(match.moves)} moves of {mode.title}: {time.perf_counter() - ended:.2f} s")


def memory(app):
    app.profile.choices.seconds = DEFAULT_SECONDS / 50
    for number in range(1, 201):
        play_on(app.go, app.profile, Match(TRIO.rules, players_labelled(["hard", "tricky", "tricky"]), number))
        while not (app.go.scene.match.is_over or is_dead(app.go.scene.match.position)):
            app.frame(0.5)
        if number in (20, 100, 200):
            print(f"window and worker after {number} games: {megabytes():.0f} MB", flush=True)
    app.profile.choices.seconds = DEFAULT_SECONDS


if __name__ == "__main__":
    use_scratch_home()
    sys.modules["__main__"].__spec__ = None  # with its file hidden too, workers import only what the game's would
    del sys.modules["__main__"].__file__
    start_up()
    shutil.rmtree(os.environ["TIC_TAC_TRIO_HOME"], ignore_errors=True)  # the worker compiles, as on a first launch
    start_pygame()
    with tempfile.TemporaryDirectory() as folder:
        app = App(Profile(Store(Path(folder)), seed=1))
        app.screen.speaker.start()
        app.thinker.speed_up()
        peak = [0]
        while is_available() and not app.thinker.is_compiled:
            run_for(app, 1, lambda: peak.append(megabytes()) if app.screen.now % 0.25 < 0.02 else None)
        print(f"most memory while the compiled search gets ready: {max(peak):.0f} MB")
        for benchmark in (memory, pacing, idle, drawing, reviewing):
            if benchmark.__name__ in sys.argv[1:] or not sys.argv[1:]:
                benchmark(app)
        app.close()
