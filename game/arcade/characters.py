"""The opponents that the player gets to know."""

from dataclasses import dataclass

from game.player import Player


@dataclass(frozen=True)
class Character:
    player: Player
    style: str
    habit: str


PIP = Character(Player("Pip", "easy", face="chick"), "Dreamer", "Plays wherever looks nice.")
MOSS = Character(Player("Moss", "medium", face="frog"), "Watcher", "Sees one move ahead, and no further.")
DASH = Character(
    Player("Dash", "racer", face="rabbit"), "Racer", "Grabs the best cell now, and never minds your lines."
)
BRICK = Character(Player("Brick", "blocker", face="bear"), "Blocker", "Would rather spoil your line than build one.")
LUCKY = Character(Player("Lucky", "gambler", face="cat"), "Gambler", "Saves every three for one big triple threat.")
TORO = Character(Player("Toro", "attacker", face="bull"), "Attacker", "Makes a threat whenever he safely can.")
VIX = Character(Player("Vix", "tricky", face="fox"), "Schemer", "Keeps an open three, and waits for a free move.")
MAX = Character(Player("Max", "hard", face="robot"), "Master", "Notices every line, and stops every forced win.")
MIN = Character(Player("Min", "hard", face="android"), "Master", "Turns any slip of yours into a win.")
