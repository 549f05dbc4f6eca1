"""Makes other people's text safe to show."""

import unicodedata


def plain(text: str) -> str:
    """`text` on one line, without the control characters that a terminal or a font would act on."""
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") or _is_direction_control(char) else char for char in text)
    return " ".join("".join(kept).split())


def _is_direction_control(char: str) -> bool:
    return "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069" or char == "\ufeff"
