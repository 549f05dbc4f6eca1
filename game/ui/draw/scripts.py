"""Cuts a line into runs of one script and direction, in the order in which they are seen."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

# The scripts whose letters change shape or order, by the first word of their names, with their ISO 15924 codes.
SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "NKO": "Nkoo",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "KHMER": "Khmr",
    "MYANMAR": "Mymr",
    "TIBETAN": "Tibt",
}
# These are Unicode's classes of direction.
LEFTWARDS = ("R", "AL")
DIGITS = ("EN", "AN")

SENTENCE_PUNCTUATION = tuple(".,:;!?\u00b7")  # before a space it belongs to the English, and keeps two names apart


class Letter(NamedTuple):
    text: str  # with the marks and joiners that follow it
    level: int  # 0 runs rightwards, 1 leftwards, and 2 is a number inside what runs leftwards


def script_of(letter: str) -> str:
    return unicodedata.name(letter[0], "").partition(" ")[0]


def directed_runs(line: str) -> list[tuple[list[str], bool]]:
    """The runs from left to right: each one's letters in reading order, and whether they run leftwards.

    The line as a whole is English.
    """
    found: list[tuple[list[str], bool]] = []
    for is_in_leftwards_text, group in groupby(_letters(line), key=lambda letter: letter.level > 0):
        parts = []
        for level, part in groupby(group, key=lambda letter: letter.level):
            parts.append(([letter.text for letter in part], level == 1))
        found += reversed(parts) if is_in_leftwards_text else parts
    return found


def _letters(line: str) -> list[Letter]:
    texts: list[str] = []
    for char in line:
        if texts and unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
            texts[-1] += char
        else:
            texts.append(char)
    letters: list[Letter] = []
    last_leftwards = None  # unless a letter that runs rightwards has come since
    for text in texts:
        ends_a_clause = text == " " and letters and letters[-1].text in SENTENCE_PUNCTUATION
        kind = "L" if ends_a_clause else unicodedata.bidirectional(text[0])
        if kind in LEFTWARDS:
            level = 1
        elif kind in DIGITS and last_leftwards is not None:
            level = 2
        else:
            level = 0
        if level and last_leftwards is not None:  # the spaces and signs between the two go with them
            gap = letters[last_leftwards + 1 :]
            is_in_number = level == letters[last_leftwards].level == 2 and len(gap) == 1 and gap[0].text in ".,:/+-"
            letters[last_leftwards + 1 :] = [Letter(between.text, 2 if is_in_number else 1) for between in gap]
        if level:
            last_leftwards = len(letters)
        elif kind == "L":
            last_leftwards = None
        letters.append(Letter(text, level))
    return letters
