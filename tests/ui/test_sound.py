"""Nobody has listened for these tests, so they measure."""

from functools import lru_cache
from itertools import combinations, count
from threading import Event
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from game.players.lineup import cast
from game.storage.documents import Settings
from game.ui.ambience import BOSS_MUSIC, MENU_MUSIC, looks
from game.ui.audio import music, synth
from game.ui.audio.speaker import FADE_SECONDS, SEARCH_SECONDS, Speaker

WHITE_KEYS = {pitch % 12 for pitch in music.SEMITONES.values()}
loops = lru_cache(2)(music.loops)


def loudness(wave):
    return float(np.sqrt(np.mean(wave**2)))


def power_by_hertz(wave):
    return np.fft.rfftfreq(len(wave), 1 / synth.RATE), np.abs(np.fft.rfft(wave)) ** 2


@pytest.mark.parametrize("name", synth.EFFECTS)
def test_an_effect_neither_clicks_nor_clips_and_keeps_to_the_key(name):
    wave = synth.effect(name)
    hertz, power = power_by_hertz(wave)
    assert wave[0] == wave[-1] == 0 and 0.03 < np.abs(wave).max() <= synth.PEAK + 1e-6
    assert power[hertz > 18_000].sum() < 1e-4 * power.sum()  # a click would spread over all the frequencies
    assert {note.pitch % 12 for note in synth.EFFECTS[name] if note.instrument != "noise"} <= WHITE_KEYS


def test_a_capture_rises_and_being_robbed_falls():
    def rise(name):
        wave = synth.effect(name)[round(0.3 * synth.RATE) :]  # after the blow
        first, last = (power_by_hertz(part) for part in (wave[: synth.RATE // 10], wave[-synth.RATE // 3 :]))
        return last[0][last[1].argmax()] / first[0][first[1].argmax()]

    assert rise("capture") > 2 and rise("double capture") > 2 and rise("robbed") < 0.5


def test_every_character_has_a_voice_of_its_own():
    assert all(one != other for one, other in combinations((synth.EFFECTS[f"voice-{name}"] for name in cast()), 2))


def test_every_look_has_a_tune_of_its_own():
    assert sorted([MENU_MUSIC, BOSS_MUSIC, *(look["music"] for look in looks().values())]) == sorted(music.PIECES)


@pytest.mark.parametrize("name", music.PIECES)
def test_a_tune_has_whole_bars_and_a_note_of_the_chord_on_each_strong_beat(name):
    for bar in music.bars(name):
        steps, chord = bar.tune.split(), {music.pitch_in(bar.chord, 4, degree) % 12 for degree in "135"}
        assert len(steps) == 8 and chord <= WHITE_KEYS
        assert {music.pitch_of(step) % 12 for step in steps[::4] if step not in "-."} <= chord, bar


@pytest.mark.parametrize("name", music.PIECES)
def test_a_piece_is_long_even_quiet_and_has_no_seam(name):
    main, danger = loops(name)
    assert len(main) == len(danger) and 45 < len(main) / synth.RATE < 65
    assert np.abs(main + danger).max() + 3 * synth.PEAK < 1
    assert max(abs(wave[end]) for wave in (main, danger) for end in (0, -1)) < 1e-4
    levels = [loudness(part) for part in np.array_split(main, len(music.bars(name)) // 2)]
    assert max(levels) / min(levels) < 2 and max(levels) < synth.LOUDNESS / 2


@pytest.mark.parametrize("name", music.PIECES)
def test_all_but_the_drums_sound_in_key(name, monkeypatch):
    monkeypatch.setattr(music, "_beat", lambda *_: ())
    hertz, power = power_by_hertz(sum(music.loops(name))[: 1 << 21])
    is_tuned = (hertz > 150) & (hertz < 1500)
    semitones = np.round(12 * np.log2(hertz[is_tuned] / 440)) % 12
    in_key, *in_other_keys = (
        power[is_tuned][np.isin((semitones + shift) % 12, list(WHITE_KEYS))].sum() for shift in range(12)
    )
    assert in_key > max(0.9 * power[is_tuned].sum(), *in_other_keys)  # overtones and short notes make up the rest


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setattr(music, "loops", loops)
    made = Speaker(Settings())
    yield made
    made.close()


def volumes_after(speaker, piece="welcome", is_tense=False, is_in_view=True):
    for _ in range(4):
        speaker.follow(piece, is_tense, is_in_view, FADE_SECONDS)
        speaker._maker.submit(bool).result()
    return [round(pygame.Channel(number).get_volume(), 1) for number in (0, 1)]


@pytest.mark.parametrize(("muted", "heard"), [(False, True), (True, False)])
def test_sound_plays_unless_it_is_muted(speaker, muted, heard):
    speaker._settings.muted = muted
    speaker.start()
    volumes_after(speaker)
    speaker.play("win")
    assert (pygame.Channel(0).get_busy(), pygame.Channel(2).get_busy()) == (heard, heard)


def test_without_a_device_there_is_silence(speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speaker.start()
    speaker.play("win")
    speaker.follow("welcome", False, True, 1)
    assert not pygame.mixer.get_init()


def unplugged_at_the_start(speaker, monkeypatch, seconds_a_look=0):
    monkeypatch.setattr("game.ui.audio.speaker.time", Mock(perf_counter=count(50, seconds_a_look).__next__))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speaker.start()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


def test_the_music_starts_when_a_device_appears(launch, monkeypatch):
    game = launch()
    game.click("School")
    unplugged_at_the_start(game.app.screen.speaker, monkeypatch)
    game.wait_until(lambda: pygame.mixer.get_init() and pygame.Channel(0).get_busy())


@pytest.mark.parametrize(("seconds_a_look", "wait"), [(0, SEARCH_SECONDS), (1, 100)])
def test_a_slow_look_for_a_device_is_repeated_less_often(speaker, monkeypatch, seconds_a_look, wait):
    unplugged_at_the_start(speaker, monkeypatch, seconds_a_look)
    speaker.look_for_device(wait - 1)
    assert not pygame.mixer.get_init()
    speaker.look_for_device(1)
    effects = speaker._effects
    speaker.look_for_device(wait)
    assert effects and speaker._effects is effects


def test_a_muted_game_looks_for_no_device(speaker, monkeypatch):
    unplugged_at_the_start(speaker, monkeypatch)
    speaker._settings.muted = True
    speaker.look_for_device(SEARCH_SECONDS)
    assert not pygame.mixer.get_init()


def test_the_layer_comes_and_goes_with_the_danger_and_the_music_has_its_own_volume(speaker):
    speaker.start()
    speaker._settings.volume, speaker._settings.music = 0, 10
    assert [volumes_after(speaker, is_tense=is_tense) for is_tense in (False, True, False)] == [[1, 0], [1, 1], [1, 0]]
    first = pygame.Channel(0).get_sound()
    assert volumes_after(speaker, "prowl") == [1, 0] and pygame.Channel(0).get_sound() is not first


def test_no_frame_waits_for_a_piece_and_no_other_is_begun_meanwhile(speaker):
    speaker.start()
    gate = Event()
    speaker._maker.submit(gate.wait, 5)
    for piece in ("welcome", "welcome", "prowl"):
        speaker.follow(piece, False, True, FADE_SECONDS)
        assert (speaker._piece, speaker._level, pygame.Channel(0).get_busy()) == ("welcome", 0, False)
    gate.set()


def test_the_music_pauses_while_the_window_is_hidden(speaker):
    speaker.start()
    volumes_after(speaker)
    volumes_after(speaker, is_in_view=False)
    assert speaker._is_paused
    volumes_after(speaker)
    assert not speaker._is_paused
