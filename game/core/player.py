"""Who a player is: one value that the cards, the tally, the saved game and the list of games all show."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.ai.evaluation import Weights
from game.ai.strategies.attention import RANKS
from game.ai.strategies.levels import split_rank
from game.players.roster import PLAYERS, RANKED, STYLES, is_among
from game.system.plain import plain

HUMAN = "human"
STRANGER = ""  # the kind of somebody of whom a file gives only the name, or not even that
BOT = "bot"  # a student's file
TUNED = "tuned"  # the lab's search, with the lab's weights
CAST = {  # by name: the kind and the face. Those of one kind play alike, and are seated in this order.
    "Pip": ("easy", "chick"),
    "Dot": ("easy", "mouse"),
    "Moss": ("medium", "frog"),
    "Bao": ("medium", "panda"),
    "Vix": ("tricky", "fox"),
    "Hoot": ("tricky", "owl"),
    "Max": ("hard", "robot"),
    "Min": ("hard", "android"),
    "Dash": ("racer", "rabbit"),
    "Brick": ("blocker", "bear"),
    "Lucky": ("gambler", "cat"),
    "Toro": ("attacker", "bull"),
}
FACES = tuple(face for _, face in CAST.values())  # in assets/faces
LONGEST_NAME = 16
MACHINE_FACE = "android"  # for computers that are not of the cast


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN  # or STRANGER, BOT, TUNED, or a computer in ai/players/roster.py
    rank: int | None = None  # for a kind that has ranks. Without one, it follows the person's results.
    face: str = ""
    file: str = ""  # a bot's, as an absolute path
    weights: Weights | None = None  # a tuned player's
    forfeit: str = ""  # why a bot has lost this game

    def __post_init__(self) -> None:
        known = self.kind in (HUMAN, STRANGER, BOT, TUNED, *PLAYERS) and self.face in ("", *FACES)
        fitting = (self.kind == BOT, self.kind == TUNED) == (bool(self.file), bool(self.weights))
        if not (known and fitting) or self.rank not in (None, *(RANKS if self.kind in RANKED else ())):
            raise ValueError("no such player")

    @property
    def is_computer(self) -> bool:
        return self.kind not in (HUMAN, STRANGER)

    @property
    def label(self) -> str:
        """As the player is typed and recorded: "human", "hard", "tricky:7", or else the name."""
        if self.kind in (STRANGER, BOT, TUNED):
            return self.name + " (forfeited)" * bool(self.forfeit)
        if self.kind == HUMAN and not re.fullmatch(r"You|Player \d|", self.name):
            return self.name + " (human)" * is_among(self.name, PLAYERS)  # or it would be read back as that level
        return f"{self.kind}:{self.rank}" if self.rank else self.kind

    def at_rank(self, rank: int) -> "Player":
        """With that rank, if its kind has ranks and it has none of its own."""
        return replace(self, rank=rank) if self.kind in RANKED and self.rank is None else self


YOU = Player("You")


def checked_name(text: str) -> str:
    """A person's name, on one line and of a length that fits a card."""
    name = plain(text[: 10 * LONGEST_NAME])[:LONGEST_NAME].strip()
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise ValueError("a name needs at least one letter")
    return name


def character(name: str) -> Player:
    kind, face = CAST[name]
    return Player(name, kind, face=face)


def kind_words(kind: str) -> str:
    """A level by its name, and a style by the one who plays it."""
    named = {kind: name for name, (kind, _) in CAST.items() if kind in STYLES} | {BOT: "A bot", TUNED: "Your weights"}
    return named.get(kind, kind.capitalize() or "Friends")


def players_labelled(labels: Sequence[str], taken: Collection[str] = ()) -> tuple[Player, ...]:
    """The players behind their labels. No two have one name, nor a name that is `taken`."""
    players: list[Player] = []
    for label in labels:
        kind, rank = split_rank(label) if is_among(label, (HUMAN, *PLAYERS)) else (STRANGER, None)
        if kind == STRANGER:
            players.append(Player(label, kind))
        elif kind == HUMAN:
            number = 1 + sum(player.kind == HUMAN for player in players)
            players.append(YOU if labels.count(HUMAN) == 1 else Player(f"Player {number}"))
        else:
            cast = [character(name) for name in CAST if CAST[name][0] == kind]
            cast = cast or [Player(kind.capitalize(), kind, face=MACHINE_FACE)]
            namesakes = [replace(cast[0], name=f"{cast[0].name} {number}") for number in ("II", "III")]
            used = {*taken, *(player.name for player in players)}
            players.append(replace(next(who for who in (*cast, *namesakes) if who.name not in used), rank=rank))
    return tuple(players)


def is_bot_file(name: str) -> bool:
    return name.lower().endswith(".py")


def players_typed(names: Sequence[str]) -> tuple[Player, ...]:
    """Like `players_labelled`, for what the user has typed, picked or dropped.

    Only here does a name become one of the cast, or a file to run.
    """

    def bot(path: Path) -> Player:
        twins = {name for name in names if Path(name).name == path.name}
        name = f"{path.parent.name}/{path.name}" if len(twins) > 1 else path.name
        return Player(plain(name), BOT, face=MACHINE_FACE, file=str(path))

    picked = {name: character(name.capitalize()) for name in names if name.capitalize() in CAST}
    picked |= {name: bot(Path(name).absolute()) for name in names if is_bot_file(name)}
    labelled = players_labelled(names, [player.name for player in picked.values()])
    return tuple(picked.get(name, player) for name, player in zip(names, labelled, strict=True))
