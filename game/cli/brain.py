"""Hard as a Gomocup brain: freestyle five in a row over stdin and stdout. See docs/brain.md."""

import argparse
import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from threading import Event

from game import __version__, warm_up
from game.ai import Budget, decide, jit, player
from game.cli.arguments import Refusal
from game.cli.brain_input import BrainInput
from game.core.position import Position
from game.core.rules import SIDES, Cell, Rules, on_board
from game.players.worker import Thinker
from game.records.common import quoted

FIVE = 5
# These are the protocol's own numbers.
OURS = 1
THEIRS = 2
UNLIMITED = 2**31 - 1
DEFAULT_INFO = {"timeout_turn": 1000, "timeout_match": 0, "time_left": UNLIMITED, "max_memory": 0, "rule": 0}

SHARE_OF_TURN = 0.85  # of its limit, since a move that is late loses the game
MOVES_TO_PLAN_FOR = 20  # each move takes one part in so many of the match's time that is left
SPARE_SECONDS = 0.045  # at least, for pipes and a busy machine
START_UP_SECONDS = 0.4  # the first move's clock may have run while Python was starting
COMPILED_BYTES = 300 * 2**20  # with less memory than this, the search stays interpreted


def run(arguments: argparse.Namespace) -> None:
    if arguments.warm_up:
        if not warm_up():
            cure = "repair or remove numba" if jit.is_available() else 'install the "fast" extra, which brings numba'
            raise Refusal(f"the search cannot be compiled: {cure}")
        print("The compiled search is ready.")
        return
    source = BrainInput()
    lines = iter(source)
    brain = Brain(lines, is_thinking=source.is_thinking)
    try:
        for line in lines:
            if line.upper() == "END":
                break
            reply = brain.answer(line)
            if reply is not None:
                print(reply, flush=True)
    finally:
        brain.close()


def _numbers(text: str, count: int) -> list[int]:
    parts = text.split(",")
    if len(parts) != count or not all(re.fullmatch(r"\s*-?[0-9]{1,18}\s*", part) for part in parts):
        wanted = "1 whole number" if count == 1 else f"{count} whole numbers, with commas"
        raise ValueError(f"expected {wanted}, not {quoted(text)}")
    return [int(part) for part in parts]


class Brain:
    """A command that raises ValueError has changed nothing."""

    def __init__(
        self, lines: Iterator[str], clock: Callable[[], float] = time.perf_counter, is_thinking: Event | None = None
    ) -> None:
        self._is_thinking = is_thinking or Event()
        self._lines = lines
        self._clock = clock
        self._info = dict(DEFAULT_INFO)
        self._rules: Rules | None = None
        self._stones: dict[Cell, int] = {}
        self._thinker = Thinker()
        self._rng = random.Random()
        self._start_up = START_UP_SECONDS
        self._spent = 0.0  # seconds, since the start or since the manager last told the time left

    def answer(self, line: str) -> str | None:
        name, *rest = line.split(maxsplit=1)
        argument = "".join(rest)
        commands: dict[str, Callable[[], str | None]] = {
            "START": lambda: self._start(*_numbers(argument, 1) * 2),
            "RECTSTART": lambda: self._start(*_numbers(argument, 2)),
            "RESTART": lambda: self._start(self.rules.cols, self.rules.rows),
            "TAKEBACK": lambda: self._take_back(*_numbers(argument, 2)),
            "BEGIN": lambda: self._move(self._stones),
            "TURN": lambda: self._turn(*_numbers(argument, 2)),
            "BOARD": self._board,
            "SWAP2BOARD": self._swap2,
            "INFO": lambda: self._read_info(argument),
            "ABOUT": lambda: f'name="Tic-Tac-Trio", version="{__version__}"',
        }
        command = commands.get(name.upper())
        if command is None:
            return f"UNKNOWN command {quoted(name)}"
        try:
            return command()
        except ValueError as error:
            return f"ERROR {error}"

    def close(self) -> None:
        self._thinker.close()

    @property
    def rules(self) -> Rules:
        if self._rules is None:
            raise ValueError("START must come first")
        return self._rules

    def _start(self, width: int, height: int) -> str:
        if not all(FIVE <= side <= SIDES[-1] for side in (width, height)):
            raise ValueError(f"board sides must be from {FIVE} to {SIDES[-1]}")
        self._rules = Rules(rows=height, cols=width, line=FIVE, players=2)
        self._stones = {}
        self._spent = 0.0
        if not self._short_of_memory():
            self._thinker.speed_up()
        return "OK"

    def _read_info(self, argument: str) -> None:
        found = re.fullmatch(r"(\w+)\s+(-?[0-9]{1,18})", argument.lower())
        if found and found[1] in self._info:
            self._info[found[1]] = int(found[2])
            if found[1] == "time_left" and int(found[2]) != UNLIMITED:
                self._spent = 0.0
        if self._short_of_memory():
            self._thinker.close()

    def _short_of_memory(self) -> bool:
        return 0 < self._info["max_memory"] < COMPILED_BYTES

    def _take_back(self, x: int, y: int) -> str:
        if self._stones.pop((y, x), None) is None:
            raise ValueError(f"there is no stone on {x},{y}")
        return "OK"

    def _turn(self, x: int, y: int) -> str:
        return self._move(self._with_stone(self._stones, x, y, THEIRS))

    def _with_stone(self, stones: dict[Cell, int], x: int, y: int, owner: int) -> dict[Cell, int]:
        if not on_board(self.rules, (y, x)) or (y, x) in stones:
            raise ValueError(f"{x},{y} is occupied or off the board")
        if owner not in (OURS, THEIRS):
            raise ValueError(f"a stone belongs to {OURS} or {THEIRS}, not {owner}")
        return stones | {(y, x): owner}

    def _lines_until_done(self) -> list[str]:
        """The lines up to DONE: all of them, even after a bad one, or the rest would pass for commands."""
        entries = []
        for line in self._lines:
            if line.upper() == "END":
                sys.exit()
            if line.upper() == "DONE":
                break
            entries.append(line)
        return entries

    def _swap2(self) -> str:
        self._lines_until_done()
        return "UNKNOWN the swap2 opening is not supported"

    def _board(self) -> str:
        stones: dict[Cell, int] = {}
        for entry in self._lines_until_done():
            stones = self._with_stone(stones, *_numbers(entry, 3))
        return self._move(stones)

    def _move(self, stones: dict[Cell, int]) -> str:
        started = self._clock()
        if self._info["rule"]:
            raise ValueError("only freestyle (rule 0) is supported")
        markers = {cell: 0 if owner == OURS else 1 for cell, owner in stones.items()}
        position = Position.arranged(self.rules, markers, turn=0)
        if position.is_over:
            raise ValueError("the game is over")
        budget = Budget(max(0.0, self.seconds_for_move() - (self._clock() - started)))
        rng = random.Random(self._rng.getrandbits(32))
        self._is_thinking.set()
        row, col = self._thinker.run_now(partial(decide, player("hard"), position, budget, rng)).move
        self._is_thinking.clear()
        self._stones = stones | {(row, col): OURS}
        self._spent += self._clock() - started + self._start_up
        self._start_up = 0.0
        return f"{col},{row}"

    def seconds_for_move(self) -> float:
        info = self._info
        turn = info["timeout_turn"] / 1000
        limits = [turn, turn * SHARE_OF_TURN + SPARE_SECONDS]
        if info["time_left"] != UNLIMITED:  # the manager knows best, since increments may add to it
            limits.append((info["time_left"] / 1000 - self._spent) / MOVES_TO_PLAN_FOR)
        elif info["timeout_match"]:
            limits.append((info["timeout_match"] / 1000 - self._spent) / MOVES_TO_PLAN_FOR)
        return min(limits) - SPARE_SECONDS - self._start_up
