"""Makes notes on the instruments of assets/instruments.json, and the effects of assets/sounds.json from them."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.system.folders import assets_folder

Wave = NDArray[np.float32]  # from -1 to 1

RATE = 44_100
RELEASE_SECONDS = 0.012  # at the end of every note, against clicks
VIBRATO_HERTZ = 5.5
LOUDNESS = 0.075  # of an effect's loudest tenth of a second, as a root mean square
PEAK = 0.2  # so that four effects and the music together do not clip
QUIETER = {"focus": 0.3, "choose": 0.6, "back": 0.6, "voice": 0.7}  # by the first word of an effect's name


class Instrument(NamedTuple):
    overtones: list[float]  # how strong each is, from the note itself up. With none, it is noise around the note.
    decay: float  # a note ends at e to the power of minus this
    attack: float = 0.005  # seconds
    slide: float = 0  # semitones, over the length of the note
    vibrato: float = 0  # semitones


class Note(NamedTuple):
    start: float  # seconds
    pitch: int  # semitones above the A of 440 Hz
    seconds: float
    instrument: str
    volume: float = 1


INSTRUMENTS = {
    name: Instrument(**fields)
    for name, fields in json.loads((assets_folder() / "instruments.json").read_bytes()).items()
}
EFFECTS = {
    name: [Note(*note) for note in notes]
    for name, notes in json.loads((assets_folder() / "sounds.json").read_bytes()).items()
}


def effect(name: str) -> Wave:
    notes = EFFECTS[name]
    wave = mixed(notes, max(note.start + note.seconds for note in notes) + 0.01)
    gain = min(LOUDNESS / loudest(wave), PEAK / float(np.abs(wave).max()))
    return wave * np.float32(gain * QUIETER.get(name.partition("-")[0], 1))


def mixed(notes: Iterable[Note], seconds: float) -> Wave:
    """Adds the notes up to one wave. Every note must end within `seconds`."""
    wave = np.zeros(round(seconds * RATE), np.float32)
    for note in notes:
        tone = _tone(note.instrument, note.pitch, round(note.seconds * RATE))
        start = int(note.start * RATE)
        wave[start : start + len(tone)] += note.volume * tone
    return wave


def loudest(wave: Wave) -> float:
    width = RATE // 10
    energy = np.cumsum(np.pad(wave, width) ** 2)
    return float(np.sqrt((energy[width:] - energy[:-width]).max() / width))


def as_bytes(wave: Wave) -> bytes:
    """The wave as signed samples of 16 bits."""
    return (wave * np.iinfo(np.int16).max).astype(np.int16).tobytes()


@lru_cache(maxsize=96)  # a piece of music plays the same few notes again and again
def _tone(name: str, pitch: int, length: int) -> Wave:
    instrument = INSTRUMENTS[name]
    time = np.arange(length) / RATE
    share = np.linspace(0, 1, length)
    bend = instrument.slide * share + instrument.vibrato * np.sin(2 * np.pi * VIBRATO_HERTZ * time)
    phase = (2 * np.pi * np.cumsum(_hertz(pitch + bend)) / RATE).astype(np.float32)
    partials = [
        strength * np.sin(phase * number) for number, strength in enumerate(instrument.overtones, 1) if strength
    ]
    wave = np.sum(partials, axis=0) if partials else _noise(pitch, length)
    edges = np.clip(np.minimum(time / instrument.attack, time[::-1] / RELEASE_SECONDS), 0, 1)
    tone: Wave = (wave / np.abs(wave).max() * edges * np.exp(-instrument.decay * share)).astype(np.float32)
    return tone


def _hertz(pitch: NDArray[np.float64]) -> NDArray[np.float64]:
    return 440 * 2 ** (pitch / 12)


def _noise(pitch: int, length: int) -> NDArray[np.float64]:
    """Noise around a pitch, about two octaves wide."""
    octaves_away = np.log2((1 + np.fft.rfftfreq(length, 1 / RATE)) / _hertz(np.array(pitch)))
    white = np.fft.rfft(np.random.default_rng(0).normal(size=length))
    return np.fft.irfft(white * np.exp(-2 * octaves_away**2), length)
