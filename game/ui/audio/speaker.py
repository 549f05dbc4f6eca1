"""Plays the effects and the music. Without an audio device it is silent until one appears."""

import math
import time
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from game.storage.documents import LOUDEST, Settings
from game.ui.display import quiet_stderr

FADE_SECONDS = 0.6
CHANNELS = 10  # of which the music has the first two
BUFFER = 1024  # samples: 23 ms
SEARCH_SECONDS = 3.0  # between looks for a device, at the least
SEARCH_SHARE = 0.01  # of the time, at the most, since a look holds up the window


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._maker = ThreadPoolExecutor(1)  # so that no frame waits for a sound to be made
        self._effects: Future[dict[str, pygame.Sound]] | None = None
        self._loops: Future[list[pygame.Sound]] | None = None  # of a piece that is about to start
        self._piece = ""
        self._level = 0.0  # how far the music has faded in
        self._danger = 0.0  # how far its layer for match point has
        self._is_paused = False
        self._next_search = math.inf  # in so many seconds

    def start(self) -> None:
        from game.ui.audio.synth import RATE  # numpy is slow to import, so this waits until after the first frame

        began = time.perf_counter()
        try:
            with quiet_stderr():
                pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._next_search = max(SEARCH_SECONDS, (time.perf_counter() - began) / SEARCH_SHARE)
            return
        self._next_search = math.inf
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(2)
        self._effects = self._maker.submit(_make_effects)

    def look_for_device(self, elapsed: float) -> None:
        """Call in each frame in which nothing moves, so that the short wait is not seen."""
        self._next_search -= elapsed
        if self._next_search <= 0 and not self._settings.muted:
            self.start()

    def play(self, name: str) -> None:
        """An effect that is still sounding starts afresh, so that a held key does not grow louder."""
        if self._effects and self._effects.done() and not self._settings.muted:
            sound = self._effects.result()[name]
            sound.stop()
            sound.set_volume(_gain(self._settings.volume))
            sound.play()

    def follow(self, piece: str, is_tense: bool, is_in_view: bool, elapsed: float) -> None:
        """Call every frame, with the music that is wanted. One piece fades out before the next fades in."""
        if not self._effects:
            return
        settings = self._settings
        channels = [pygame.Channel(0), pygame.Channel(1)]
        step = elapsed / FADE_SECONDS
        is_silent = settings.muted or not (settings.music and is_in_view)
        if is_silent != self._is_paused:
            self._is_paused = is_silent
            for channel in channels:
                if is_silent:
                    channel.pause()
                else:
                    channel.unpause()
        if is_silent:
            return
        if piece != self._piece and not self._level and not self._loops:
            self._piece = piece
            self._loops = self._maker.submit(_make_loops, piece)
        if self._loops and self._loops.done():
            for channel, loop in zip(channels, self._loops.result(), strict=True):
                channel.play(loop, loops=-1)
            self._loops = None
        self._level = _towards(self._level, piece == self._piece and not self._loops, step)
        self._danger = _towards(self._danger, is_tense, step)
        for channel, share in zip(channels, (1, self._danger), strict=True):
            channel.set_volume(_gain(settings.music) * self._level * share)

    def close(self) -> None:
        self._maker.shutdown(cancel_futures=True)
        if self._effects:
            pygame.mixer.quit()
        self._effects = None


def _gain(volume: int) -> float:
    return (volume / LOUDEST) ** 2  # squared, to sound like even steps


def _towards(level: float, is_on: bool, step: float) -> float:
    return min(1.0, level + step) if is_on else max(0.0, level - step)


def _make_effects() -> dict[str, pygame.Sound]:
    from game.ui.audio import synth

    return {name: pygame.Sound(buffer=synth.as_bytes(synth.effect(name))) for name in synth.EFFECTS}


def _make_loops(piece: str) -> list[pygame.Sound]:
    from game.ui.audio import music, synth

    return [pygame.Sound(buffer=synth.as_bytes(wave)) for wave in music.loops(piece)]
