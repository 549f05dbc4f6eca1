"""The tip that tells a newcomer how Trio is won, and when not to follow it."""

from game.ai import has_ranks
from game.coach.remarks import Remark, say
from game.coach.threats import threats
from game.core.lines import forced_cells, winning_cells
from game.core.match import Match
from game.core.modes import TRIO
from game.core.position import turn_order
from game.players.lineup import is_gentle

TIP_TURNS = 6  # of the player's own. An open three takes three, and the four that it waits for comes soon after.
FREE_MOVE_TIP = "Keep an open three until {previous} makes a four. Then make yours!"


def free_move_tip(match: Match, seat: int) -> Remark:
    """The tip is given only early in a game, and while nobody threatens to win."""
    turns = match.moves_by(seat)
    if not _is_taught(match, seat) or turns >= TIP_TURNS or threats(match.position):
        return Remark()
    return say(FREE_MOVE_TIP, previous=(seat - 1) % match.rules.players)


def block_first(match: Match, seat: int) -> Remark:
    """Warns the mover when the four that the tip waits for has come, but a block falls to them all the same."""
    position = match.position
    if not _is_taught(match, seat) or position.turn != seat:
        return Remark()
    _, following, previous = turn_order(position)
    must_block = forced_cells(position) and not winning_cells(position, seat)
    if not (must_block and winning_cells(position, previous)):
        return Remark()
    if winning_cells(position, following):
        return say("No free move now. Block {following}, who moves next and would win.", following=following)
    return say("No free move now. {previous} has two threats, so block one.", previous=previous)


def _is_taught(match: Match, seat: int) -> bool:
    """Whether the game is Trio, on any board, against two ranks that walk into a free move."""
    rules = match.rules
    is_trio = (rules.players, rules.line, rules.captures) == (TRIO.rules.players, TRIO.rules.line, 0)
    others = (player for other, player in enumerate(match.players) if other != seat)
    return is_trio and is_gentle(match) and all(has_ranks(player.kind) for player in others)
