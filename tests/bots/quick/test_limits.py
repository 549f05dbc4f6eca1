"""What a bot may use, and whose fault a failure is. The bot's process is a fake, which uses what a test tells it to."""

import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import Position
from game.ai import Budget
from game.bots import runner
from game.bots.bot import Bot
from game.bots.failures import CannotRun, Forfeit
from game.bots.limits import MEGABYTE, Usage
from game.bots.process import WAITING_STEP
from game.bots.scratch import Quarantine
from game.core.modes import CLASSIC

START = Position(CLASSIC.rules).play((0, 0))
PATH = Path("mine.py").absolute()
STACK = f'  File "{PATH}", line 3 in choose_move\n'
ENDED = b""
AT_REST = Usage(0)


def answer(result=(1, 1, 0, 0), usage=AT_REST):
    return [(json.dumps({"result": result}).encode(), usage)]


def computes(seconds):
    return [(None, Usage(seconds))]


def sleeps(seconds):
    return [(None, Usage(0, is_idle=True))] * round(seconds / WAITING_STEP)


def says(text):
    return [(line, AT_REST) for line in text.encode().splitlines(keepends=True)]


class FakeProcess:
    """It stands for every process of one bot. Its script has each line, with what was used while waiting for it."""

    def __init__(self):
        self.script = []
        self.usage = AT_REST
        self.jobs = []
        self.starts = 0
        self.stops = 0
        self.written = 0
        self.has_children = False
        self.is_killed = False
        self.shortage = ""

    def start(self, _path, _shows_prints, quarantine):
        self.starts += 1
        self.scratch = SimpleNamespace(bytes_written=lambda: self.written) if quarantine else None
        return self

    def send(self, message):
        self.jobs.append(message[1])

    def next_line(self):
        line, self.usage = self.script.pop(0) if self.script else (ENDED, AT_REST)
        return line

    def read_usage(self):
        return self.usage

    def last_stack(self):
        return STACK

    def was_killed(self):
        return self.is_killed

    def stop(self):
        self.stops += 1


@pytest.fixture
def process(monkeypatch):
    process = FakeProcess()
    monkeypatch.setattr(runner, "BotProcess", process.start)
    monkeypatch.setattr(runner.ShortageWatch, "shortage", lambda _watch: process.shortage)
    return process


def loaded(process, player, script=()):
    process.script = [*script, *answer(True)]
    player.load()
    return player


@pytest.fixture
def bot(process):
    return loaded(process, Bot(PATH))


@pytest.fixture
def entry(process, tmp_path):
    return loaded(process, Bot(PATH, quarantine=Quarantine(tmp_path, tmp_path)))


@pytest.fixture
def play(process):
    """Asks for a move while the process follows a script. Returns the move, or why it was forfeited."""

    def play(player, script, **budget):
        process.script = list(script)
        try:
            return player(START, Budget(**{"seconds": 4} | budget), random.Random(0)).move
        except Forfeit as forfeit:
            return str(forfeit)

    return play


def test_each_move_may_overrun_its_time_by_a_quarter(bot, play):
    assert {play(bot, computes(5) + answer()) for _ in range(9)} == {(1, 1)}


def test_time_beyond_that_adds_up_to_three_seconds_a_game(bot, play):
    moves = [play(bot, computes(seconds) + answer()) for seconds in (7, 6, 5.1)]
    assert moves == [(1, 1), (1, 1), "mine.py, line 3: it took too long: a move has 4 s"]


def test_a_quick_move_saves_no_time_for_a_later_one(bot, play):
    play(bot, answer())
    assert "too long" in play(bot, computes(4) + computes(4.1) + answer())


def test_a_new_game_has_its_spare_seconds_again(bot, play, process):
    play(bot, computes(8) + answer())
    bot.new_game()
    assert play(loaded(process, bot), computes(8) + answer()) == (1, 1)


def test_an_answer_that_comes_too_late_does_not_count(bot, play):
    assert play(bot, answer(usage=Usage(9))) == "mine.py: it took too long: a move has 4 s"


def test_a_bot_may_sleep_for_ten_seconds_a_game_beyond_its_moves_time(bot, play):
    moves = [play(bot, sleeps(seconds) + answer()) for seconds in (11, 8.9, 5.2)]
    assert moves == [(1, 1), (1, 1), "mine.py, line 3: it took too long, while it slept or waited"]


def test_a_busy_computer_costs_a_bot_nothing(bot, play):
    kept_waiting = [(None, Usage(0, is_idle=False))] * 1000
    assert play(bot, kept_waiting + answer()) == (1, 1)


@pytest.mark.parametrize("spends", [computes, sleeps])
def test_loading_has_ten_seconds(process, spends):
    loaded(process, Bot(PATH), spends(9.9))
    with pytest.raises(Forfeit, match="it took too long"):
        loaded(process, Bot(PATH), spends(10.1))


def test_a_move_without_a_clock_has_a_second(bot, play):
    assert play(bot, computes(5) + answer(), seconds=float("inf"), nodes=500).endswith("a move has 1 s")


@pytest.mark.parametrize(("player", "clock"), [("bot", "perf_counter"), ("entry", "process_time")])
def test_only_an_entrys_search_goes_by_its_own_cpu_time(request, play, process, player, clock):
    play(request.getfixturevalue(player), answer())
    assert process.jobs[-1].keywords["budget"].clock.__name__ == clock


def test_a_move_reports_how_long_it_took(bot, process, monkeypatch):
    monkeypatch.setattr("game.bots.bot.time", SimpleNamespace(perf_counter=iter([10, 12]).__next__))
    process.script = answer()
    assert bot(START, Budget(4), random.Random(0)).seconds == 2


@pytest.mark.parametrize(
    ("usage", "written", "cause"),
    [
        (Usage(0, processes=21), 0, "too many processes"),
        (Usage(0, memory=1025 * MEGABYTE), 0, "too much memory"),
        (AT_REST, 51 * MEGABYTE, "too much disk space"),
    ],
)
def test_an_entry_forfeits_beyond_its_three_further_limits(entry, play, process, usage, written, cause):
    process.written = written
    assert cause in play(entry, answer(usage=usage))


def test_an_entry_may_use_all_that_its_limits_allow(entry, play, process):
    process.written = 50 * MEGABYTE
    assert play(entry, answer(usage=Usage(0, processes=20, memory=1024 * MEGABYTE))) == (1, 1)


def test_a_file_that_is_named_has_only_the_limits_of_any_bot(bot, play):
    assert play(bot, answer(usage=Usage(0, processes=99, memory=9999 * MEGABYTE))) == (1, 1)


@pytest.mark.parametrize(("megabytes", "has_children", "starts"), [(25, False, 1), (26, False, 2), (0, True, 2)])
def test_a_new_game_keeps_the_process_unless_the_last_left_much_behind(entry, process, megabytes, has_children, starts):
    process.written = megabytes * MEGABYTE
    process.has_children = has_children
    entry.new_game()
    loaded(process, entry)
    assert process.starts == starts


def test_a_file_is_loaded_once_a_game(bot, play, process):
    play(bot, answer())
    bot.new_game()
    play(bot, answer(True) + answer())
    assert [job.func.__name__ for job in process.jobs] == ["load", "move", "load", "move"]


def test_a_forfeit_ends_the_process_and_the_next_move_starts_another(bot, play, process):
    play(bot, computes(99))
    assert (play(bot, answer(True) + answer()), process.stops, process.starts) == ((1, 1), 1, 2)


@pytest.mark.parametrize(
    "script",
    [answer([0, 0, 0, 0]), answer([1, 1, -1, 0]), answer([1, 1, 9, 0]), answer("1 1"), says("{"), says("hi\n" * 1001)],
    ids=["taken cell", "negative depth", "too deep", "no list", "no JSON", "endless text"],
)
def test_an_answer_is_checked(bot, play, script):
    assert play(bot, script) == "mine.py: it wrote into the game's own messages"


def test_a_crash_is_told_with_its_line_and_cause(bot, play):
    assert play(bot, says(f"Fatal Python error: Aborted\n{STACK}")) == "mine.py, line 3: aborted"


def test_a_process_that_ends_itself_forfeits(bot, play):
    assert play(bot, []) == "mine.py: it ended its process"


def test_a_process_that_kills_itself_forfeits(bot, play, process):
    process.is_killed = True
    assert play(bot, says(STACK)) == "mine.py, line 3: it ended its process"


@pytest.mark.parametrize(("shortage", "cause"), [("", "another program has killed"), ("no memory", "no memory")])
def test_a_process_that_is_killed_from_outside_is_excused(entry, play, process, shortage, cause):
    process.is_killed = True
    process.shortage = shortage
    with pytest.raises(CannotRun, match=cause):
        play(entry, [])


def test_an_entry_that_fails_while_the_computer_runs_short_is_excused(entry, play, process):
    process.shortage = "no memory"
    with pytest.raises(CannotRun, match="cannot be run: no memory"):
        play(entry, computes(99))


@pytest.mark.parametrize(("shortage", "cause"), [("", "it did not start"), ("no memory", "no memory")])
def test_a_process_that_does_not_start_is_excused_with_the_cause(process, monkeypatch, tmp_path, shortage, cause):
    def fail(*_arguments):
        raise CannotRun("it did not start")

    monkeypatch.setattr(runner, "BotProcess", fail)
    process.shortage = shortage
    with pytest.raises(CannotRun, match=f"cannot be run: {cause}"):
        Bot(PATH, quarantine=Quarantine(tmp_path, tmp_path)).load()


def test_no_move_is_asked_for_once_nobody_waits_for_it(bot, play, process):
    play(bot, answer(), cancelled=lambda: True)
    assert len(process.jobs) == 1


def test_a_job_of_the_labs_is_stopped_once_nobody_waits_for_it(bot, process):
    process.script = computes(1) + answer()
    with pytest.raises(Forfeit, match="nobody is waiting"):
        bot.run(repr, 10, cancelled=lambda: True)
