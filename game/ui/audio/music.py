"""Turns a piece of assets/music.json into two loops of one length: the piece, and a layer for match point.

A piece has sections, which it plays in the order of its `form`. A bar is a chord and eight steps of the tune, as in
"Am: E5 - . C5 ...". The `bass` and the `harmony` repeat in each bar, and name the chord's notes: 1, 3, 5 and the
octave, 8. In all three, "-" holds a note and "." is a rest. Every piece and effect keeps to the white keys, so that
they all fit together.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np

from game.system.folders import assets_folder
from game.ui.audio.synth import Note, Wave, mixed

PIECES: dict[str, dict[str, Any]] = json.loads((assets_folder() / "music.json").read_bytes())
SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # from A, in the octave of middle C
DRUMS = {
    "kick": Note(0, -22, 0.16, "kick", 0.9),
    "snare": Note(0, 24, 0.13, "noise", 0.5),
    "hat": Note(0, 46, 0.05, "noise", 0.25),
}
# The layer for match point is an arpeggio over a heartbeat.
DANGER_STEPS = "1 5 8 5 1 5 8 5 1 5 8 5 3 5 8 5"
DANGER_BEAT = "xx..xx.."
LOUDNESS = 0.028  # as a root mean square, well under the effects'
DANGER_LOUDNESS = 0.018  # less again, since it is added to the piece
GAP = 0.94  # of its steps, for which a note sounds


class Bar(NamedTuple):
    start: float
    seconds: float
    chord: str
    tune: str


def loops(name: str) -> tuple[Wave, Wave]:
    piece = PIECES[name]
    found = bars(name)
    seconds = found[-1].start + found[-1].seconds
    main = mixed((note for bar in found for note in _piece(piece, bar)), seconds)
    danger = mixed((note for bar in found for note in _danger(bar)), seconds)
    return _at(LOUDNESS, main), _at(DANGER_LOUDNESS, danger)


def bars(name: str) -> list[Bar]:
    piece = PIECES[name]
    seconds = 4 * 60 / piece["tempo"]
    written = [bar for section in piece["form"] for bar in piece["sections"][section]]
    return [Bar(number * seconds, seconds, *bar.split(": ")) for number, bar in enumerate(written)]


def pitch_of(note: str) -> int:
    """The pitch of a note that is written like "C5"."""
    return SEMITONES[note[0]] + 12 * (int(note[1]) - 4)


def pitch_in(chord: str, octave: int, degree: str) -> int:
    third = 3 if chord.endswith("m") else 4
    return pitch_of(f"{chord[0]}{octave}") + {"1": 0, "3": third, "5": 7, "8": 12}[degree]


def _piece(piece: dict[str, Any], bar: Bar) -> Iterator[Note]:
    yield from _voice(bar, bar.tune, pitch_of, piece["lead"], 0.7)
    yield from _voice(bar, piece["harmony"], partial(pitch_in, bar.chord, 3), piece["backing"], 0.35)
    yield from _voice(bar, piece["bass"], partial(pitch_in, bar.chord, 2), "bass", 0.6)
    for drum, steps in piece["beat"].items():
        yield from _beat(bar, steps, DRUMS[drum])


def _danger(bar: Bar) -> Iterator[Note]:
    yield from _voice(bar, DANGER_STEPS, partial(pitch_in, bar.chord, 4), "chip", 0.3)
    yield from _beat(bar, DANGER_BEAT, DRUMS["kick"])


def _voice(bar: Bar, written: str, pitch: Callable[[str], int], instrument: str, volume: float) -> Iterator[Note]:
    steps = written.split()
    step = bar.seconds / len(steps)
    for number, name in enumerate(steps):
        if name not in ("-", "."):
            holds = list(takewhile(lambda later: later == "-", steps[number + 1 :]))
            length = 1 + len(holds)
            yield Note(bar.start + number * step, pitch(name), GAP * length * step, instrument, volume)


def _beat(bar: Bar, steps: str, drum: Note) -> Iterator[Note]:
    step = bar.seconds / len(steps)
    return (drum._replace(start=bar.start + number * step) for number, hit in enumerate(steps) if hit == "x")


def _at(loudness: float, wave: Wave) -> Wave:
    wave *= loudness / float(np.sqrt(np.mean(wave**2)))
    return wave
