"""Cuts a line into runs of one script and direction, in the order in which they are seen."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

# The scripts whose letters change shape or place, by the first word of their names, with their ISO 15924 codes.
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
LEFTWARDS, DIGITS = ("R", "AL"), ("EN", "AN")  # Unicode's classes of direction
PAUSES = tuple(".,:;!?\u00b7")  # with a space after it, such a sign belongs to the English, and parts two names


class Letter(NamedTuple):
    text: str  # with the marks and joiners that follow it
    level: int  # 0 runs rightwards, 1 leftwards, and 2 is a number inside what runs leftwards


def script_of(letter: str) -> str:
    return unicodedata.name(letter[0], "").partition(" ")[0]


def stretches(line: str) -> list[tuple[list[str], bool]]:
    """From left to right: letters in reading order, and whether they run leftwards. The line itself is English."""
    found: list[tuple[list[str], bool]] = []
    for is_inside, stretch in groupby(_letters(line), key=lambda letter: letter.level > 0):
        parts = [([one.text for one in part], level == 1) for level, part in groupby(stretch, lambda one: one.level)]
        found += reversed(parts) if is_inside else parts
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
        kind = "L" if text == " " and letters and letters[-1].text in PAUSES else unicodedata.bidirectional(text[0])
        level = 1 if kind in LEFTWARDS else 2 if kind in DIGITS and last_leftwards is not None else 0
        if level and last_leftwards is not None:  # the spaces and signs between the two go with them
            letters[last_leftwards + 1 :] = [Letter(between.text, 1) for between in letters[last_leftwards + 1 :]]
        last_leftwards = len(letters) if level else None if kind == "L" else last_leftwards
        letters.append(Letter(text, level))
    return letters
