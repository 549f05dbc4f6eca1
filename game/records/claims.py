"""What a file says of itself: its rule, its game and its result. None of it is dropped or contradicted in silence."""

import re
from collections.abc import Sequence

from game.core.match import Match
from game.core.modes import MARKERS, marker
from game.core.outcome import Outcome, Reason, result_in_letters
from game.core.rules import Rules
from game.records.common import QUOTE_LENGTH
from game.system.plain import plain

FREESTYLE = re.compile(r"0?|free[ -]?style\d*|fastgame|gomoku|five in a row", re.IGNORECASE)
VARIANTS = {  # how each is recognised, and how it differs
    "renju": (r"renju|^rif$", "where X may not make a double three, a double four or more than five"),
    "exactly five": (r"exact(ly)?[ -]?(five|5)|^standard( ?gomoku|\d*)$", "where six in a row does not win"),
    "caro": (r"\bcaro\b", "where five that are blocked at both ends do not win"),
    "Keryo-Pente": (r"keryo", "where three in a row are captured too"),
    "Pente": (r"(?<![\w-])pente\b(?!\.org)", "where pairs are captured"),
    "Connect6": (r"connect[ -]?(6|six)\b", "where each turn places two stones"),
}
REASONS = {  # by the part of a word that names each
    "time": Reason.TIME,
    "resign": Reason.RESIGNATION,
    "forfeit": Reason.FORFEIT,
    "agree": Reason.AGREEMENT,
    "declared": Reason.DECLARED,
    "stage's rules": Reason.STAGE,
}
CLAIMED = re.compile(r"\s*(?:([abcxo])\s+(?:wins|won)|draw)\b(.*)", re.IGNORECASE)


def variant_named(words: str) -> str:
    """Our name for a rule, or else the file's own. Freestyle is no variant."""
    words = plain(words[:QUOTE_LENGTH])
    if FREESTYLE.fullmatch(words):
        return ""
    return variant_in([words]) or words


def variant_in(captions: Sequence[str], rules: Rules | None = None) -> str:
    """The first variant that a caption names. Under `rules` that have captures, Pente is no variant."""
    for name, (pattern, _) in VARIANTS.items():
        is_ours = name == "Pente" and rules and rules.captures
        if not is_ours and any(re.search(pattern, line, re.IGNORECASE) for line in captions):
            return name
    return ""


def claimed(match: Match) -> Outcome | None:
    """The result that a file has to spell out, since its moves do not show it."""
    return match.outcome if match.outcome.reason in REASONS.values() else match.declared


def claimed_words(match: Match) -> str:
    """The claimed result in words, such as "O wins (time)". It is empty if there is none."""
    outcome = claimed(match)
    if not (outcome and outcome.reason):
        return ""
    return f"{result_in_letters(match.rules, outcome)} ({outcome.reason.value})"


def read_claimed(words: str, rules: Rules) -> Outcome | None:
    """Reads what `claimed_words` writes. A result without a reason is no claim, and has to agree with the moves."""
    found = CLAIMED.fullmatch(words)
    if not found:
        return None
    letter, rest = found.groups()
    reasons = [reason for word, reason in REASONS.items() if word in rest.lower()]
    if not reasons:
        return None
    if letter is None:
        return Outcome.of(None, reasons[0])
    letters = MARKERS[rules.players]
    return Outcome.of(letters.index(letter.upper()), reasons[0]) if letter.upper() in letters else None


def result_source(match: Match) -> str:
    """What follows the result, wherever it is not plain who decided it."""
    if match.outcome is match.declared:
        reason = _given_reason(match.declared)
        return f", says the file ({reason})" if reason else ", says the file"
    if match.outcome.reason is Reason.STAGE:
        return f" by {Reason.STAGE.value}"
    return " by freestyle rules" if match.variant and match.is_over else ""


def outcome_words(match: Match) -> str:
    return result_in_letters(match.rules, match.outcome) + result_source(match)


def differs_from_the_board(match: Match, declared: Outcome) -> bool:
    return not match.is_over or declared.winner != match.position.winner


def notes_on(match: Match) -> list[str]:
    declared = match.declared
    notes = []
    if match.variant:
        difference = f", {VARIANTS[match.variant][1]}" if match.variant in VARIANTS else ""
        notes.append(
            f"The file says {match.variant}{difference}. We do not judge that: "
            f"we play only freestyle, where {match.rules.line} or more in a row win."
        )
    if declared and differs_from_the_board(match, declared):
        if declared.winner is None:
            said = "calls the game a draw"
        else:
            has_colours = match.rules.players == 2 and not match.rules.captures  # in Pente, White may begin
            colour = f" ({('Black', 'White')[declared.winner]})" if has_colours else ""
            said = f"gives the game to {marker(match.rules, declared.winner)}{colour}"
        if reason := _given_reason(declared):
            said += f", by {reason}"
        if match.outcome is not declared:
            said += f", but by its moves {result_in_letters(match.rules, match.outcome)}"
        notes.append(f"The file {said}.")
    return notes


def _given_reason(outcome: Outcome) -> str:
    return outcome.reason.value if outcome.reason and outcome.reason is not Reason.DECLARED else ""
