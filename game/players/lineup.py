"""From the names that are typed, picked and recorded to players, by the roster."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from game.ai import has_ranks
from game.core.match import Match
from game.core.player import BOT, HUMAN, STRANGER, TUNED, YOU, Player
from game.core.rank import NEWCOMER_RANK, RANKS
from game.core.rules import Rules
from game.players.roster import ROSTER, USUAL_LEVEL, Character, Role, kinds, levels
from game.system.plain import plain

LEARNERS_RANK = 4  # up to here the coach warns of slips
MACHINE_FACE = "android"  # for computers that are not characters


def cast() -> dict[str, Player]:
    """Every character as a player, by name."""
    return {who.name: Player(who.name, name, face=who.face) for name, kind in ROSTER.items() for who in kind.cast}


def character_of(player: Player) -> Character | None:
    if player.kind not in ROSTER:
        return None
    return next((who for who in ROSTER[player.kind].cast if who.face == player.face), None)


def faces() -> list[str]:
    return [player.face for player in cast().values()]


def seat_choices() -> list[str]:
    """What the menu and `--players` can put in a seat, besides a bot's file."""
    return [HUMAN, *levels(), *map(str.lower, cast())]


def check_known(player: Player) -> None:
    """Raises ValueError for a player that a file or a server has made up."""
    is_known = player.kind in (HUMAN, STRANGER, BOT, TUNED, *ROSTER) and player.face in ("", *faces())
    if not is_known or (player.rank and not has_ranks(player.kind)):
        raise ValueError("no such player")


def at_rank(player: Player, rank: int) -> Player:
    """The player with that rank, if its kind has ranks and it has none of its own."""
    return replace(player, rank=rank) if has_ranks(player.kind) and player.rank is None else player


def is_gentle(match: Match) -> bool:
    """Whether a match's computers are a learner's: Easy, Medium, or a low rank."""

    def is_for_a_learner(player: Player) -> bool:
        if has_ranks(player.kind):
            return (player.rank or NEWCOMER_RANK) <= LEARNERS_RANK
        return player.kind in ("easy", "medium")

    computers = [player for player in match.players if player.is_computer]
    return bool(computers) and all(map(is_for_a_learner, computers))


def kind_words(kind: str) -> str:
    """Names a level by its own name, and an arcade kind by its character."""
    if kind in kinds(Role.ARCADE):
        return ROSTER[kind].cast[0].name
    return {BOT: "A bot", TUNED: "Your weights", STRANGER: "Friends"}.get(kind, kind.capitalize())


def opponents_words(opponents: Sequence[str]) -> str:
    """Names some kinds of player. A level beside a character is named by its characters, as the player saw it."""
    characters = [kind for kind in opponents if kind in kinds(Role.ARCADE)]
    if list(opponents) == [USUAL_LEVEL] * 2:  # The whole road is Tricky's, so that name would mislead.
        return " and ".join(who.name for who in ROSTER[USUAL_LEVEL].cast)
    if not characters:
        return " and ".join(dict.fromkeys(map(kind_words, opponents)))
    names = dict.fromkeys(map(_cast_words, opponents))
    joint = " and " if len(characters) > 1 else " with "
    return joint.join(sorted(names, key=len))


def _cast_words(kind: str) -> str:
    if kind in ROSTER and ROSTER[kind].cast:
        return " or ".join(who.name for who in ROSTER[kind].cast)
    return kind_words(kind)


def split_rank(name: str) -> tuple[str, int | None]:
    """Reads "tricky:7" as ("tricky", 7). A name with no valid rank stays whole."""
    kind, _, digits = name.rpartition(":")
    return (kind, int(digits)) if kind and digits in map(str, RANKS) else (name, None)


def is_among(name: str, allowed: Collection[str]) -> bool:
    """Whether `name` is one of those `allowed`, with a rank only if that kind has ranks."""
    kind, rank = split_rank(name)
    return kind in allowed and (rank is None or has_ranks(kind))


def recorded_names(match: Match) -> list[str]:
    """The labels, marked where a person's name would be read back as a level."""
    return [
        f"{player.label} (human)" if player.kind == HUMAN and is_among(player.label, ROSTER) else player.label
        for player in match.players
    ]


def players_labelled(labels: Sequence[str], taken: Collection[str] = ()) -> tuple[Player, ...]:
    """The players behind their labels. No two have one name, nor a name that is `taken`."""
    players: list[Player] = []
    for label in labels:
        kind, rank = split_rank(label) if is_among(label, (HUMAN, *ROSTER)) else (STRANGER, None)
        if kind == STRANGER:
            players.append(Player(label, kind))
        elif kind == HUMAN:
            number = 1 + sum(player.kind == HUMAN for player in players)
            players.append(YOU if labels.count(HUMAN) == 1 else Player(f"Player {number}"))
        else:
            characters = [who for who in cast().values() if who.kind == kind]
            first, *others = characters or [Player(kind.capitalize(), kind, face=MACHINE_FACE)]
            others += [replace(first, name=f"{first.name} {number}") for number in ("II", "III")]
            used = {name.casefold() for name in (*taken, *(player.name for player in players))}
            free = next(who for who in (first, *others) if who.name.casefold() not in used)
            players.append(replace(free, rank=rank))
    return tuple(players)


def is_bot_file(name: str) -> bool:
    return name.lower().endswith(".py")


def players_typed(names: Sequence[str]) -> tuple[Player, ...]:
    """The players behind the names that the user has typed, picked or dropped.

    Only here does a name become one of the cast, or a file to run.
    """

    def bot(path: Path) -> Player:
        twins = {name for name in names if Path(name).name == path.name}
        name = f"{path.parent.name}/{path.name}" if len(twins) > 1 else path.name
        return Player(plain(name), BOT, face=MACHINE_FACE, file=str(path))

    picked = {name: who for name in names for who in cast().values() if who.name.lower() == name.lower()}
    picked |= {name: bot(Path(name).absolute()) for name in names if is_bot_file(name)}
    labelled = players_labelled(names, [player.name for player in picked.values()])
    return tuple(picked.get(name, player) for name, player in zip(names, labelled, strict=True))


def one_person_against(level: str, rules: Rules, seat: int) -> tuple[Player, ...]:
    return players_labelled([HUMAN if other == seat else level for other in range(rules.players)])
