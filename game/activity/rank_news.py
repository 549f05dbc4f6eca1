"""What a result means for the player's rank."""

from game.activity.view import Sign
from game.core.rank import RANKS
from game.sitting.free import FreeSitting


def rank_news(sitting: FreeSitting) -> Sign | None:
    """Tells what the game has done to the rank, and why."""
    if not sitting.follows_rank:
        ranks = sorted({player.rank for player in sitting.match.players if player.rank})
        title = f"Played at rank {' and '.join(map(str, ranks))}"
        return Sign(title, "This line-up moves no rank.") if ranks else None
    before = sitting.standing_before.rank
    now = sitting.standing.rank
    is_draw = sitting.match.outcome.winner is None
    table = sitting.next_table
    if sitting.standing.pinned:
        return Sign(f"Still rank {sitting.standing.earned}", "This was a visit. The menu leads back.")
    if not sitting.is_ranked:
        return Sign(f"Still rank {now}", "Only a whole game without help counts.")
    if now > before + 1:
        return Sign("Up two!", "You needed no help, so you skip a rank.", ranks=(before, now))
    if now > before:
        note = f"Next: {' and '.join(table.rival_names)}." if table else "Tricky chooses more carefully now."
        return Sign("Rank up!", note, ranks=(before, now))
    if now < before:
        note = "That was another draw." if is_draw else "A win takes you back up."
        return Sign("Rank down", note, is_bad=True, ranks=(before, now))
    if is_draw and now > RANKS[0]:
        return Sign(f"Still rank {now}", "A second draw would lower it.")
    if now == RANKS[-1]:
        return Sign(f"Still rank {now}", "It is the top. Try Hard!")
    return Sign(f"Still rank {now}", "A win takes you up.")
