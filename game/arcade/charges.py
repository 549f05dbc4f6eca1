"""When a power can be used. All that is known of its charge is read from the match."""

from game.arcade.powers import POWERS, THEIR_LINE, Power, options, uses
from game.arcade.turns import SEAT, pairs_gained
from game.core.match import Match
from game.core.position import Change


def recharging_words(only_own: bool) -> str:
    return "A capture of yours recharges it." if only_own else "Any capture recharges it, even an opponent's."


def is_charged(match: Match, power: Power, only_own: bool) -> bool:
    """A power starts a stage with its charge. Every capture gives that back, or `only_own` captures do."""
    for number in reversed(range(len(match.steps))):
        step = match.steps[number]
        if pairs_gained(match, number) > 0 and (step.seat == SEAT or not only_own):
            return True
        if isinstance(step, Change) and step.name == power.name:
            return False
    return True


def power_just_used(match: Match) -> str:
    """Names the power that the player has used on this turn, if there is one."""
    last = match.steps[-1] if match.steps else None
    return last.name if isinstance(last, Change) and last.name in POWERS else ""


def why_unusable(match: Match, power: Power, only_own: bool) -> str:
    """Says why a power cannot be used just now, or nothing if it can."""
    if not is_charged(match, power, only_own):
        return f"It is empty. {recharging_words(only_own)}"
    if not match.awaits_person:
        return "Wait for your turn."
    if power_just_used(match):
        return "One power a turn: now make your move."
    if options(match.position, power):
        return ""
    return THEIR_LINE if uses(match.position, power) else "Nothing on the board fits it now."
