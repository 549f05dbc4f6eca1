"""The two ways in which a bot fails to move: by its own fault, or by one that must never be held against it."""


class Forfeit(Exception):
    """Why a bot has lost its game: the file, the line and the cause."""


class CannotRun(Exception):
    """Why we could not run a bot. The fault is ours or the computer's."""
