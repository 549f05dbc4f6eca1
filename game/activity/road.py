"""What a game at one of the road's tables shows: the place, how its rivals play, and the tally against each."""

from dataclasses import replace

from game.activity.view import Pitch, TableView
from game.ai import rank_depth
from game.coach.wording import counted
from game.core.player import Player
from game.core.rules import Rules
from game.players.lineup import character_of
from game.players.tables import RoadTable
from game.sitting.free import FreeSitting


def pitch(table: RoadTable, rules: Rules) -> str:
    """Says in one sentence how far a table's rivals look, and what beats them."""
    ahead = counted(rank_depth(table.rank, rules), "move") if table.rank else "far"
    return f"They look {ahead} ahead, {table.in_capture if rules.captures else table.in_trio}."


def at_its_table(view: TableView, sitting: FreeSitting) -> TableView:
    """Sets a view in the place of its table, if it has one. The pitch hangs there until the game is under way."""
    table = sitting.table
    if table is None:
        return view
    match = view.match
    number = f"{table.rank}. " if table.rank else ""
    view = replace(view, title=f"{number}The {table.name}", look=table.look)
    if match.is_over or match.is_past_its_opening:
        return view
    return replace(view, corner=Pitch(pitch(table, match.rules)))


def standing_words(sitting: FreeSitting, player: Player) -> str:
    """Words a plate: the person's rank, or the tally against a rival, or until there is one the rival's title."""
    character = character_of(player)
    if character is None:
        rank = f"Rank {sitting.standing.earned}"
        return f"{rank}, visiting" if sitting.standing.pinned else rank
    rivalry = sitting.rivals.of(player.name)
    if not rivalry.wins and not rivalry.losses:
        return character.title
    return f"You won {rivalry.wins}, lost {rivalry.losses}"
