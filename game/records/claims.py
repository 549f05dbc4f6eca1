"""What a file says of itself: its rule, its game and its result. None of it is dropped or contradicted in silence."""

import re
from collections.abc import Sequence

from game.core.match import Claims, Match, Result, verdict_words
from game.core.modes import MARKERS, marker
from game.core.rules import Rules
from game.records.common import QUOTE_LENGTH
from game.system.plain import plain

FREESTYLE = re.compile(r"0?|free[ -]?style\d*|fastgame|gomoku|five in a row", re.IGNORECASE)
VARIANTS = {  # how each is recognised, and how it differs
    "renju": (r"renju|^rif$", "where X may not make a double three, a double four or more than five"),
    "exactly five": (r"exact(ly)?[ -]?(five|5)|^standard( ?gomoku|\d*)$", "where six in a row does not win"),
    "caro": (r"\bcaro\b", "where five that are blocked at both ends do not win"),
}
DECLARED = "declared"  # in place of a reason that the file does not give
REASONS = {"time": "time", "resign": "resignation", "forfeit": "forfeit", "agree": "agreement", DECLARED: ""}
CLAIMED = re.compile(r"\s*(?:([abcxo])\s+(?:wins|won)|draw)\b(.*)", re.IGNORECASE)


def variant_named(words: str) -> str:
    """Our name for a rule, or else the file's own. Freestyle is no variant."""
    words = plain(words[:QUOTE_LENGTH])
    return "" if FREESTYLE.fullmatch(words) else variant_in([words]) or words


def variant_in(captions: Sequence[str]) -> str:
    known = (name for name, (form, _) in VARIANTS.items() for line in captions if re.search(form, line, re.IGNORECASE))
    return next(known, "")


def claimed_words(match: Match) -> str:
    """The file's result as we write it, such as "O wins (time)", if it gave one."""
    claims = match.claims
    if claims.result is Result.UNFINISHED:
        return ""
    return f"{verdict_words(match.rules, claims.result, claims.winner)} ({claims.reason or DECLARED})"


def read_claimed(words: str, rules: Rules, variant: str) -> Claims | None:
    """The reverse. A result without a reason is no claim, and has to agree with the moves."""
    found = CLAIMED.fullmatch(words)
    reasons = [reason for word, reason in REASONS.items() if found and word in found[2].lower()]
    if not (found and reasons and (found[1] or "").upper() in MARKERS[rules.players]):
        return None
    winner = MARKERS[rules.players].index(found[1].upper()) if found[1] else None
    return Claims(variant, Result.DRAW if winner is None else Result.WIN, winner, reasons[0])


def outcome_words(match: Match) -> str:
    """The result, saying whose word it is wherever that is not plain."""
    claims = match.claims
    if claims.result is not Result.UNFINISHED and (claims.variant or not match.is_over):
        return f"{verdict_words(match.rules, *match.outcome)}, says the file" + f" ({claims.reason})" * bool(
            claims.reason
        )
    return match.verdict + " by freestyle rules" * bool(claims.variant and match.is_over)


def notes_on(match: Match) -> list[str]:
    claims, notes = match.claims, []
    if claims.variant:
        difference = f", {VARIANTS[claims.variant][1]}" if claims.variant in VARIANTS else ""
        notes.append(
            f"The file says {claims.variant}{difference}. We do not judge that: "
            f"we play only freestyle, where {match.rules.line} or more in a row win."
        )
    on_the_board = (match.result, match.position.winner)
    if claims.result is not Result.UNFINISHED and (claims.result, claims.winner) != on_the_board:
        if claims.winner is None:
            said = "calls the game a draw"
        else:
            colour = f" ({('Black', 'White')[claims.winner]})" if match.rules.players == 2 else ""
            said = f"gives the game to {marker(match.rules, claims.winner)}{colour}"
        moves = f", but by its moves {match.verdict}" * (match.is_over and not claims.variant)
        notes.append(f"The file {said}" + f", by {claims.reason}" * bool(claims.reason) + f"{moves}.")
    return notes
