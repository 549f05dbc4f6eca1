"""Games as text on the clipboard."""

import pygame

from game.match import Match
from game.records import text
from game.records.common import Record, RecordError
from game.records.files import read_text


def copy_game(match: Match) -> str:
    """Returns what to tell the player."""
    try:
        pygame.scrap.put_text(text.write(match))
    except pygame.error as error:
        return f"Copying failed: {error}"
    return "Game copied as text"


def pasted_game() -> Record:
    try:
        return read_text(pygame.scrap.get_text())
    except (RecordError, pygame.error, UnicodeError) as error:
        raise RecordError(f"The clipboard: {error}") from None
