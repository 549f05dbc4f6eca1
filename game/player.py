"""Who a player is: one value that the cards, the tally, the saved game and the list of games all show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.ai.evaluation import Weights
from game.ai.players.attention import RANKS
from game.ai.players.levels import split_rank
from game.ai.players.roster import PLAYERS, RANKED, is_among
from game.plain import plain

HUMAN = "human"
STRANGER = ""  # the kind of somebody of whom a file gives only the name, or not even that
BOT = "bot"  # a student's file
TUNED = "tuned"  # the lab's search, with the lab's weights
LEVEL_FACES = {"easy": "chick", "medium": "frog", "tricky": "fox", "hard": "robot", "textbook": "android"}
FACES = (*LEVEL_FACES.values(), "bear", "bull", "cat", "rabbit")  # in assets/faces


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
        return f"{self.kind}:{self.rank}" if self.rank else self.kind

    def at_rank(self, rank: int) -> "Player":
        """With that rank, if its kind has ranks and it has none of its own."""
        return replace(self, rank=rank) if self.kind in RANKED and self.rank is None else self


YOU = Player("You")


def players_labelled(labels: Sequence[str]) -> tuple[Player, ...]:
    """The players behind their labels. Those of one kind are numbered."""
    kinds = [split_rank(label) if is_among(label, (HUMAN, *PLAYERS)) else (STRANGER, None) for label in labels]

    def player(index: int) -> Player:
        kind, rank = kinds[index]
        if kind == STRANGER:
            return Player(labels[index], kind)
        alike = [other for other in range(len(labels)) if kinds[other][0] == kind]
        alone, one_of_several = (YOU.name, "Player") if kind == HUMAN else (kind.capitalize(),) * 2
        numbers = "123" if kind == HUMAN else ("I", "II", "III")  # "Tricky 2" would read as a rank
        name = alone if len(alike) == 1 else f"{one_of_several} {numbers[alike.index(index)]}"
        return Player(name, kind, rank, LEVEL_FACES.get(kind, ""))

    return tuple(map(player, range(len(labels))))


def is_bot_file(name: str) -> bool:
    return name.lower().endswith(".py")


def players_typed(names: Sequence[str]) -> tuple[Player, ...]:
    """Like `players_labelled`, for what the user has typed or dropped. Only here does a name become a file to run."""

    def bot(path: Path) -> Player:
        twins = {name for name in names if Path(name).name == path.name}
        name = f"{path.parent.name}/{path.name}" if len(twins) > 1 else path.name
        return Player(plain(name), BOT, face="android", file=str(path))

    seated = zip(names, players_labelled(names), strict=True)
    return tuple(bot(Path(name).absolute()) if is_bot_file(name) else player for name, player in seated)
