"""The guide's part in a newcomer's game: how much help is left, and how a tip is shown."""

from game.activity.view import Caption, Picture, Tone
from game.ai import has_ranks
from game.coach.guide import Help, Tip
from game.coach.remarks import Reader
from game.core.player import HUMAN
from game.core.rules import Rules
from game.storage.results import Statistics

OWN_WIN = "You win, all by yourself!"


def help_left(statistics: Statistics, rules: Rules) -> Help:
    """Only wins against ranked opponents count, since Easy and Medium can be beaten without what the guide teaches."""
    wins = sum(
        results.totals.wins.get(HUMAN, 0)
        for results in statistics.against_computers()
        if results.rules == rules and any(map(has_ranks, results.kinds))
    )
    return Help.after(wins)


def caption_of(tip: Tip, reader: Reader) -> Caption:
    return Caption(
        words=reader.words(tip.remark),
        tone=Tone.WARNING if tip.is_warning else Tone.ADVICE,
        cells=(tip.cell,) if tip.cell else (),
        cell_label="here" if tip.cell else "",
        notes=tuple((cell, reader.words(remark)) for cell, remark in tip.notes),
        picture=Picture.OPEN_THREE if tip.shows_open_three else None,
    )
