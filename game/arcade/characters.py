"""The opponents that the player gets to know."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    name: str
    player: str  # in ai/roster.py
    face: str  # in assets/faces
    style: str
    habit: str


PIP = Character("Pip", "easy", "chick", "Dreamer", "Plays wherever looks nice.")
MOSS = Character("Moss", "medium", "frog", "Watcher", "Sees one move ahead, and no further.")
DASH = Character("Dash", "racer", "rabbit", "Racer", "Grabs the best cell now, and never minds your lines.")
BRICK = Character("Brick", "blocker", "bear", "Blocker", "Would rather spoil your line than build one.")
LUCKY = Character("Lucky", "gambler", "cat", "Gambler", "Saves every three for one big triple threat.")
TORO = Character("Toro", "attacker", "bull", "Attacker", "Makes a threat whenever he safely can.")
VIX = Character("Vix", "tricky", "fox", "Schemer", "Keeps an open three, and waits for a free move.")
MAX = Character("Max", "hard", "robot", "Master", "Notices every line, and stops every forced win.")
MIN = Character("Min", "hard", "android", "Master", "Turns any slip of yours into a win.")

# Who stands for a level in free play.
FACES = {character.player: character.face for character in (PIP, MOSS, VIX, MAX)}
