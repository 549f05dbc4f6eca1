"""What the lab and `analyze` need to show a bot's own `choose_move` beside our search."""

import traceback
from bdb import BdbQuit
from contextlib import closing
from functools import partial
from pathlib import Path

from game.ai import DEFAULT_SECONDS, Budget, Watch
from game.bots.bot import Bot
from game.bots.source import BadAnswer, BotFile
from game.bots.stacks import location_of
from game.core.position import Position, markers_of
from game.core.rules import Cell
from game.players.worker import Task, wait_for
from game.records.arrange import set_up
from game.system.plain import plain

THINKING_SECONDS = 60.0  # A plain, full-width minimax takes tens of seconds, and that is no error.
LONGEST_CAUSE = 160  # letters
INSTEAD = "so our search uses the game's evaluation"


def why_not_its_evaluation(file: BotFile, name: str, position: Position) -> str:
    """Why our search cannot use the `evaluate` of a bot that searches for itself, if it cannot.

    Such a bot may have a helper of that name, which takes a board of its own. So no failure here is an error.
    """
    if not file.has_evaluation:
        return f"It has no evaluate(position, me), {INSTEAD}."
    try:
        file.evaluation(position, position.turn)
    except BdbQuit:
        raise
    except BadAnswer as fault:
        where = location_of(name, [(fault.filename, fault.lineno, "")])
        cause = str(fault)
    except Exception as error:
        where = failed_at(name, error)
        cause = f"{type(error).__name__}: {error}"
    else:
        return ""
    return plain(f"Its evaluate does not work on a position, {INSTEAD} ({where}: {cause[:LONGEST_CAUSE]}).")


def failed_at(name: str, error: BaseException) -> str:
    frames = reversed(traceback.extract_tb(error.__traceback__))
    return location_of(name, [(frame.filename, frame.lineno, frame.name) for frame in frames])


def last_saved(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:  # loading it will say why
        return None
    return status.st_mtime_ns, status.st_size


class OwnSearch:
    """Asks a bot for its move in a process of its own, again whenever the position or the file changes."""

    def __init__(self) -> None:
        self.exists = False  # whether the file had a `choose_move` when it last loaded
        self._subject: object = None
        self._position: Position | None = None
        self._task: Task[Cell | None] | None = None

    def move_in(self, position: Position) -> Cell | None:
        return self._task.result if self._task and position == self._position else None

    @property
    def fault(self) -> str:
        return self._task.error if self._task else ""

    @property
    def is_thinking(self) -> bool:
        return self._task is not None and not self._task.done

    def follow(self, path: Path | None, position: Position) -> None:
        subject = (path, last_saved(path), position) if path else None
        if subject != self._subject:
            self.stop()
            self._subject = subject
            self._position = position
            self._task = wait_for(partial(self._ask, path, position)) if path else None
        if not path:
            self.exists = False

    def stop(self) -> None:
        """An answer that has come is kept."""
        if self._task and not self._task.done:
            self._task.cancel()
            self._task = None
            self._subject = None

    def _ask(self, path: Path, position: Position, watch: Watch) -> Cell | None:
        with closing(Bot(path)) as bot:
            bot.load()
            if watch.cancelled():
                return None
            self.exists = bot.searches_itself
            if position.is_over or not bot.searches_itself:
                return None
            row, col = bot.run(partial(_move_of, _with_moves(position)), THINKING_SECONDS, watch.cancelled)
        return row, col


def _move_of(position: Position, file: BotFile) -> Cell:
    return file.decide(position, Budget(DEFAULT_SECONDS), seed=0).move


def _with_moves(position: Position) -> Position:
    """The lab's positions have no moves, and many a bot takes that for an empty board. This gives them some."""
    captured = list(position.captured) if position.rules.captures else None
    played, moves, _ = set_up(position.rules, markers_of(position), position.turn, captured)
    for move in moves:
        played = played.play(move)
    return played
