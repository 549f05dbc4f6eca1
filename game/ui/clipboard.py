"""Games as text on the clipboard."""

import pygame

from game.core.match import Match
from game.records import text
from game.records.common import RecordError
from game.records.files import LARGEST_FILE


def copy_game(match: Match) -> str:
    return copy_text(text.write(match), "Game copied as text")


def copy_text(words: str, done: str) -> str:
    """Copies the words, and returns what to tell the player."""
    try:
        pygame.scrap.put_text(words)
    except pygame.error as error:
        return f"Copying failed: {error}"
    return done


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()[: LARGEST_FILE + 1]
    except (pygame.error, UnicodeError) as error:
        raise RecordError(f"The clipboard: {error}") from None
