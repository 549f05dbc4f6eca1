"""The opponents that the player gets to know."""

from dataclasses import dataclass

from game.core.player import Player, character


@dataclass(frozen=True)
class Character:
    player: Player
    style: str
    habit: str


PIP = Character(character("Pip"), "Dreamer", "Plays wherever looks nice.")
MOSS = Character(character("Moss"), "Watcher", "Sees one move ahead, and no further.")
DASH = Character(character("Dash"), "Racer", "Grabs the best cell now, and never minds your lines.")
BRICK = Character(character("Brick"), "Blocker", "Would rather spoil your line than build one.")
LUCKY = Character(character("Lucky"), "Gambler", "Saves every three for one big triple threat.")
TORO = Character(character("Toro"), "Attacker", "Makes a threat whenever he safely can.")
VIX = Character(character("Vix"), "Schemer", "Keeps an open three, and waits for a free move.")
MAX = Character(character("Max"), "Master", "Notices every line, and stops every forced win.")
MIN = Character(character("Min"), "Master", "Turns any slip of yours into a win.")
DOT = Character(character("Dot"), "Wanderer", "Scurries to any cell at all.")
BAO = Character(character("Bao"), "Napper", "Wakes up just in time to block.")
HOOT = Character(character("Hoot"), "Scholar", "Knows every trick that Vix does, but nods off too.")
CHARACTERS = (PIP, DOT, MOSS, BAO, VIX, HOOT, MAX, MIN, DASH, BRICK, LUCKY, TORO)
