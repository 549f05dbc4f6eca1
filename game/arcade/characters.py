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
DASH = Character("Dash", "racer", "rabbit", "Racer", "Builds fast and rarely looks round.")
BRICK = Character("Brick", "blocker", "bear", "Blocker", "Would rather spoil your line than build one.")
LUCKY = Character("Lucky", "gambler", "cat", "Gambler", "Bets that you will play the obvious move.")
TORO = Character("Toro", "attacker", "bull", "Attacker", "Chains threats, and blocks at the last moment.")
VIX = Character("Vix", "tricky", "fox", "Racer", "Plans three moves ahead, but only for herself.")
MAX = Character("Max", "hard", "robot", "Master", "Looks far ahead and blocks in time.")
MIN = Character("Min", "hard", "android", "Master", "Punishes every move that she saw coming.")

# Who stands for a level in free play.
FACES = {character.player: character.face for character in (PIP, MOSS, VIX, MAX)}
