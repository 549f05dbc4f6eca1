"""Plays the effects. Without an audio device it does nothing."""

import pygame

from game.storage.documents import LOUDEST, Settings
from game.ui.display import quiet_stderr


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}

    def start(self) -> None:
        from game.ui.audio import synth  # numpy is slow to import, so this waits until after the first frame

        try:
            with quiet_stderr():
                pygame.mixer.init(synth.RATE, -16, 1, 512, allowedchanges=0)
            self._sounds = {name: pygame.Sound(buffer=synth.samples(name).tobytes()) for name in synth.EFFECTS}
        except (pygame.error, NotImplementedError):
            self._sounds = {}

    def play(self, name: str, settings: Settings) -> None:
        if self._sounds and not settings.muted:
            self._sounds[name].set_volume((settings.volume / LOUDEST) ** 2)  # squared, to sound like even steps
            self._sounds[name].play()
