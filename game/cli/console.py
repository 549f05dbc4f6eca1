"""The text game. Programs read its output, so every word is part of a format: see docs/console.md."""

import argparse
import random
import re
import sys
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from game.ai import DEFAULT_SECONDS, Budget, Watch, has_compiled_search
from game.bots.failures import CannotRun, Forfeit
from game.cli.arguments import chosen_mode, player_typed, rules_for, seat_counts
from game.cli.terminal import is_terminal, read_line, shows_colour
from game.core.drawing import as_text
from game.core.match import Match
from game.core.modes import CLASSIC, MARKERS, TRIO, Mode, marker
from game.core.player import HUMAN
from game.core.position import Position, owners_of
from game.core.rules import Cell, on_board
from game.players.lineup import is_bot_file, players_typed
from game.players.roster import levels

if TYPE_CHECKING:
    from game.players.worker import Thinker
    from game.sitting.sitting import Sitting

USER = "user"
COORDINATES = re.compile(r"[(\[]?\s*([+-]?[0-9]+)(?:\s*[,;]\s*|\s+)([+-]?[0-9]+)\s*[)\]]?")
WORD = re.compile(r'"([^"]+\.py)"|(\S+)', re.IGNORECASE)  # a file's name may be in quotes
SEAT_COLOURS = ("1;33", "1;35", "1;36")
REVERSED = "7"


class InputEnded(Exception):
    """The input has ended, or said "exit"."""


def run(arguments: argparse.Namespace) -> None:
    modes = [chosen_mode(arguments, default) for default in (CLASSIC, TRIO)]
    console = Console(modes, Budget(arguments.seconds or DEFAULT_SECONDS), arguments.seed)
    try:
        while True:
            console.obey([quoted or word for quoted, word in WORD.findall(ask("Input command: "))])
    except InputEnded:
        pass
    finally:
        console.close()


def ask(prompt: str) -> str:
    print(prompt, end="", flush=True)
    line = read_line()
    text = line.strip()
    if not line and is_terminal(sys.stdout):
        print()  # Ctrl+D leaves the cursor behind the prompt
    if not line or text.lower() == "exit":
        raise InputEnded
    return text


class Console:
    def __init__(self, modes: Sequence[Mode], budget: Budget, seed: int | None) -> None:
        """A game is of the first of `modes` that seats its players."""
        self._modes = modes
        self._budget = budget
        self._seeds = random.Random(seed)
        self._thinker: Thinker | None = None

    def obey(self, words: list[str]) -> None:
        try:
            players = [player_typed(name, (USER, *levels())) for name in words[1:]]
        except ValueError as error:
            players = []
            if any(map(is_bot_file, words)):
                print(error, file=sys.stderr)
        mode = next((mode for mode in self._modes if len(players) in seat_counts(mode)), None)
        if mode and words[0].lower() == "start":
            seated = players_typed([HUMAN if name == USER else name for name in players])
            self._play(Match(rules_for(mode, players), seated, self._seeds.getrandbits(32)))
        else:
            print("Bad parameters!")
            if is_terminal(sys.stdout):
                example = " ".join(["start", USER, *["tricky"] * (self._modes[0].rules.players - 1)])
                print(f'Try "{example}", or "exit". Moves are row, then column.', file=sys.stderr)

    def close(self) -> None:
        if self._thinker:
            self._thinker.close()

    def _play(self, match: Match) -> None:
        # These are slow to load, and the first prompt does not need them.
        from game.activity.plain import result_remark
        from game.coach.remarks import Reader
        from game.sitting.sitting import Announcement, Sitting

        if (
            any(player.kind == "hard" for player in match.players)
            and match.rules != CLASSIC.rules
            and has_compiled_search(match.rules)
            and self._thinker is None
        ):
            from game.players.worker import Thinker  # only here is the compiled search worth a process

            self._thinker = Thinker()
            self._thinker.speed_up()
        print(draw(match.position))
        with closing(Sitting(match, self._budget)) as sitting:
            while not match.is_over:
                try:
                    self._move(sitting)
                    print(draw(match.position))
                except (Forfeit, CannotRun) as forfeit:
                    notices = (
                        event.text for event in sitting.answer_failed(str(forfeit)) if isinstance(event, Announcement)
                    )
                    print(*notices, file=sys.stderr)
        letters = Reader(MARKERS[match.rules.players])
        print(letters.words(result_remark(match)), end="\n\n")

    def _move(self, sitting: "Sitting") -> None:
        match = sitting.match
        if question := sitting.question():
            print(f'Making move level "{"easy" if match.mover.forfeit else match.mover.label}"', flush=True)
            thinker = None if match.awaits_bot else self._thinker
            sitting.answer(thinker.run_now(question) if thinker else question(Watch()))
        else:
            sitting.submit(match.position.turn, ask_move(match.position))


def ask_move(position: Position) -> Cell:
    rules = position.rules
    while True:
        typed = COORDINATES.fullmatch(ask("Enter the coordinates: "))
        if typed is None:
            print("You should enter numbers!")
        elif not on_board(rules, cell := (_index(typed[1]), _index(typed[2]))):
            columns = "" if rules.rows == rules.cols else f" and from 1 to {rules.cols}"
            print(f"Coordinates should be from 1 to {rules.rows}{columns}!")
        elif position[cell] is not None:
            print("This cell is occupied! Choose another one!")
        else:
            return cell


def _index(number: str) -> int:
    """Counts from 0. Three digits are off every board already, and Python refuses to convert thousands."""
    return -1 if number.startswith("-") else int(number.lstrip("+0")[:3] or 0) - 1


def draw(position: Position) -> str:
    rules = position.rules
    if rules == CLASSIC.rules:
        seats = [[position[row, col] for col in range(3)] for row in range(3)]
        rows = [" ".join(" " if seat is None else marker(rules, seat) for seat in row) for row in seats]
        return "\n".join(["-" * 9, *(f"| {row} |" for row in rows), "-" * 9])
    if not shows_colour():
        return str(position)

    def coloured(cell: Cell, letter: str) -> str:
        emphasis = f";{REVERSED}" if cell in position.moves[-rules.players :] else ""
        return f"\x1b[{SEAT_COLOURS[position[cell] or 0]}{emphasis}m{letter}\x1b[0m"

    return as_text(rules, owners_of(position), position.captured, coloured)
