"""The road of Trio and Capture: a table for each rank, and Hard's at the end."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.match import rotated
from game.core.modes import CAPTURE, TRIO
from game.core.player import HUMAN, Player
from game.core.rules import Rules
from game.players.lineup import at_rank, cast


@dataclass(frozen=True)
class RoadTable:
    rank: int | None  # Hard's table has none
    name: str
    look: str  # in assets/looks.json, which also names its music
    rival_names: tuple[str, str]  # The second moves just before the person, so that rival's fours give the free moves.
    in_trio: str  # ends the sentence that begins with how far they look
    in_capture: str

    @property
    def rivals(self) -> list[Player]:
        players = [cast()[name] for name in self.rival_names]
        return [at_rank(player, self.rank) for player in players] if self.rank else players

    def seating(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Returns the one person among `players` in the same seat, with this table's rivals in the others."""
        seat = next(seat for seat, player in enumerate(players) if not player.is_computer)
        return rotated([players[seat], *self.rivals], seat)


TABLES = (
    RoadTable(
        rank=1,
        name="Garden",
        look="garden",
        rival_names=("Vix", "Hoot"),
        in_trio="and attack too soon, so win while one must block the other",
        in_capture="and are careless, so take the pairs that they leave",
    ),
    RoadTable(
        rank=2,
        name="Meadow",
        look="meadow",
        rival_names=("Dash", "Toro"),
        in_trio="and Toro loves a four, so strike while Dash must block it",
        in_capture="and Dash hardly guards his pairs, so hunt them",
    ),
    RoadTable(
        rank=3,
        name="Pond",
        look="pond",
        rival_names=("Lucky", "Vix"),
        in_trio="and Lucky saves his threes, so wait for a four from Vix",
        in_capture="and Lucky cares little for pairs, so collect them first",
    ),
    RoadTable(
        rank=4,
        name="Library",
        look="library",
        rival_names=("Toro", "Hoot"),
        in_trio="but Hoot still makes rash fours, so keep an open three ready",
        in_capture="and Toro grabs at pairs, so leave him none",
    ),
    RoadTable(
        rank=5,
        name="City",
        look="city",
        rival_names=("Lucky", "Dash"),
        in_trio="but Dash minds only his own lines, so build until he makes a four",
        in_capture="and both prefer lines, so take pairs out of them",
    ),
    RoadTable(
        rank=6,
        name="Wall",
        look="wall",
        rival_names=("Brick", "Toro"),
        in_trio="and Brick spoils threes, so have a spare one for Toro's next four",
        in_capture="and Brick guards his pairs, so go after Toro's",
    ),
    RoadTable(
        rank=7,
        name="Den",
        look="den",
        rival_names=("Toro", "Vix"),
        in_trio="and Vix has learnt patience, so hold your three until her four comes",
        in_capture="and seldom slip, so attack two pairs at once",
    ),
    RoadTable(
        rank=8,
        name="Storm",
        look="storm",
        rival_names=("Hoot", "Dash"),
        in_trio="and can see a free move coming, so build for a triple threat too",
        in_capture="but Dash still neglects his pairs, so aim at those",
    ),
    RoadTable(
        rank=9,
        name="Arena",
        look="arena",
        rival_names=("Toro", "Lucky"),
        in_trio="and Lucky seldom makes a four, so have an open three when he does",
        in_capture="and see your reply, so threaten a line and a pair at once",
    ),
    RoadTable(
        rank=10,
        name="Peak",
        look="peak",
        rival_names=("Vix", "Hoot"),
        in_trio="and can see a triple threat coming, so keep two plans alive",
        in_capture="and leave nothing to luck, so make every move a threat",
    ),
)
HARDS_TABLE = RoadTable(
    rank=None,
    name="Circuit",
    look="circuit",
    rival_names=("Max", "Min"),
    in_trio="and follow every threat, so a draw is a good result",
    in_capture="and punish a loose pair, so guard yours first",
)


def has_road(rules: Rules) -> bool:
    return rules in (TRIO.rules, CAPTURE.rules)


def table_at(rank: int) -> RoadTable:
    return next(table for table in TABLES if table.rank == rank)


def follows_rank(lineup: Sequence[Player]) -> bool:
    """Whether this is one person against nobody but Tricky, at the rank that goes with the person."""
    others = [player for player in lineup if player.is_computer]
    return len(others) == len(lineup) - 1 and {(player.kind, player.rank) for player in others} == {("tricky", None)}


def seated(rules: Rules, lineup: Sequence[Player], rank: int) -> tuple[Player, ...]:
    """Returns who plays a new game for a person of that rank. On the road, Tricky stands for that table's rivals."""
    if has_road(rules) and follows_rank(lineup):
        return table_at(rank).seating(lineup)
    return tuple(at_rank(player, rank) for player in lineup)


def table_of(rules: Rules, players: Sequence[Player]) -> RoadTable | None:
    """Returns the table whose rivals one person is playing, if there is one."""
    people = [player.kind for player in players if not player.is_computer]
    if not has_road(rules) or people != [HUMAN]:
        return None
    rivals = {player for player in players if player.is_computer}
    if rivals == set(HARDS_TABLE.rivals):
        return HARDS_TABLE  # Max and Min play alike, so their order does not matter.
    return next((table for table in TABLES if table.seating(players) == tuple(players)), None)
