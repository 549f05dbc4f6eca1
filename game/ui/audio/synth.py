"""The sound effects, made of plucked notes."""

import json

import numpy as np
from numpy.typing import NDArray

from game.system.folders import assets_folder

RATE = 44_100
PEAK = 0.3  # of full scale, so that three effects at once do not clip
FADE_SECONDS = 0.006  # at both ends of a note, against clicks

# Notes as (start in seconds, semitones above middle A, length in seconds).
EFFECTS: dict[str, list[tuple[float, int, float]]] = json.loads((assets_folder() / "sounds.json").read_bytes())


def samples(name: str) -> NDArray[np.int16]:
    notes = [(round(start * RATE), _note(pitch, seconds)) for start, pitch, seconds in EFFECTS[name]]
    wave = np.zeros(max(start + len(note) for start, note in notes))
    for start, note in notes:
        wave[start : start + len(note)] += note
    scaled: NDArray[np.float64] = wave * (PEAK * np.iinfo(np.int16).max / np.abs(wave).max())
    return scaled.astype(np.int16)


def _note(pitch: int, seconds: float) -> NDArray[np.float64]:
    time = np.linspace(0, seconds, round(seconds * RATE))
    phase = 2 * np.pi * 440 * 2 ** (pitch / 12) * time
    envelope = np.exp(-4 * time / seconds) * np.clip(np.minimum(time, seconds - time) / FADE_SECONDS, 0, 1)
    note: NDArray[np.float64] = (np.sin(phase) + 0.3 * np.sin(2 * phase) + 0.12 * np.sin(3 * phase)) * envelope
    return note
