"""The sound effects, made of plucked notes."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
PEAK = 0.3  # of full scale, so that three effects at once do not clip
FADE_SECONDS = 0.006  # at both ends of a note, against clicks

# Notes as (start in seconds, semitones above middle A, length in seconds).
EFFECTS: dict[str, list[tuple[float, int, float]]] = {
    "place-0": [(0, 3, 0.16)],
    "place-1": [(0, -2, 0.16)],
    "place-2": [(0, -5, 0.16)],
    "refuse": [(0, -16, 0.09), (0.08, -19, 0.14)],
    "threat": [(0.07, 10, 0.1), (0.15, 15, 0.2)],
    "fork": [(0.07, 10, 0.1), (0.14, 15, 0.1), (0.21, 19, 0.1), (0.28, 22, 0.3)],
    "block": [(0.05, -14, 0.2), (0.05, -7, 0.2)],
    "win": [(0.15, 3, 0.2), (0.27, 7, 0.2), (0.39, 10, 0.2), (0.51, 15, 0.7), (0.51, 7, 0.7), (0.51, 19, 0.7)],
    "loss": [(0.15, -2, 0.3), (0.35, -6, 0.3), (0.55, -9, 0.6)],
    "draw": [(0.15, 0, 0.3), (0.37, 0, 0.5), (0.37, 5, 0.5)],
}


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
