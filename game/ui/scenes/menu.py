"""The first screen: one Enter from a game, with everything else one step away."""

import pygame
from pygame import FRect

from game.ai.players.attention import RANKS
from game.ai.players.levels import DIFFICULTIES, LEVELS
from game.modes import MARKERS, MODES, TRIO, describe
from game.player import players_typed
from game.storage.profile import Profile
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.demo import Demo
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Choice, Segments, Widget
from game.worker import Thinker

COLUMN_WIDTH = 370
FOLLOWING = 0  # in place of a pinned rank
TITLE = (("Tic", 0.235), ("Tac", 0.29), ("Trio", 0.325))  # each word with its share of the width


class MenuScene(Scene):
    focus = "Play"

    def __init__(self, screen: Screen, go: Ways, profile: Profile, thinker: Thinker) -> None:
        super().__init__(screen, go)
        self._profile = profile
        self._thinker = thinker
        self.demo = Demo(screen, thinker, profile.choices.rules)
        self._can_continue = False
        self._read_standing()

    def enter(self) -> None:
        self._read_standing()
        self._can_continue = self._profile.library.to_continue() is not None
        if self.focus == "Continue" and not self._can_continue:
            self.focus = "Play"

    def leave(self) -> None:
        self.demo.stop()

    def update(self) -> None:
        if self.demo.board.position.rules != self._profile.choices.rules:
            self.demo.stop()
            self.demo = Demo(self.screen, self._thinker, self._profile.choices.rules)
            self.screen.redraw()
        self.demo.update()

    def confirm(self) -> None:
        self.go.new_game()

    def back(self) -> None:
        self.focus = "Quit"

    def _areas(self) -> tuple[list[FRect], list[FRect]]:
        left, right = beside(self.screen.view.content.inflate(-8, 0), COLUMN_WIDTH, None, gap=24)
        return stack(left, None, 44, 22, 16, 42, 34, 22, 58, 40, 40, 34, gap=7), stack(right, None, 84)

    def widgets(self) -> list[Widget]:
        go, choices = self.go, self._profile.choices
        _, mode, _, _, level, rank, _, play, first, second, third = self._areas()[0]
        starts = beside(play, None, 150) if self._can_continue else [play]
        places = [*columns(first, 3), *columns(second, 2), *columns(third, 3)]
        others = {
            "Arcade": go.arcade,
            "Puzzles": go.puzzles,
            "Lab": go.lab,
            "Custom game" if MODES[choices.mode].adjustable else "Players & time": go.setup,
            "Games": go.games,
            "Settings": go.settings,
            "Keys": go.help,
            "Quit": go.quit,
        }
        return [
            Choice("mode", mode, list(MODES), choices.mode, self._set_mode, self._mode_words),
            Segments("level", level, DIFFICULTIES, choices.level, self._set_level, str.capitalize),
            *([self._rank_choice(rank)] if self._has_rank() else []),
            Button("Play", starts[0], go.new_game, primary=True),
            *(Button("Continue", rect.inflate(0, -10), go.continue_game, pygame.K_c) for rect in starts[1:]),
            *(Button(label, rect, action) for (label, action), rect in zip(others.items(), places, strict=True)),
        ]

    def _mode_words(self, name: str) -> str:
        return f"{MODES[name].title}: {describe(self._profile.choices.rules)}"

    def _set_level(self, level: str) -> None:
        self._profile.change_choices(seats=self._profile.choices.seats_at(level))

    def _has_rank(self) -> bool:
        return "tricky" in self._profile.choices.lineup

    def _rank_choice(self, rect: FRect) -> Widget:
        standing = self._standing

        def words(pinned: int) -> str:
            return f"Pinned at rank {pinned}" if pinned else f"Rank {standing.earned} of {RANKS[-1]}, follows you"

        return Choice("rank", rect, [FOLLOWING, *RANKS], standing.pinned or FOLLOWING, self._pin, words)

    def _pin(self, rank: int) -> None:
        self._profile.pin_rank(self._profile.choices.rules, rank or None)
        self._read_standing()

    def _read_standing(self) -> None:
        self._standing = self._profile.standing(self._profile.choices.rules)

    def _set_mode(self, name: str) -> None:
        self._profile.change_choices(mode=name)
        self._read_standing()

    def draw(self, paint: Painter) -> None:
        choices, theme = self._profile.choices, paint.theme
        (title, _, pitch, label, _, rank, level, *_), (board, how) = self._areas()
        self._draw_title(paint, title)
        paint.note(MODES[choices.mode].pitch, pitch.move(0, -3), align=CENTRE)
        paint.note("DIFFICULTY", label.move(4, 3), 13)
        lineup = ", ".join(player.label for player in players_typed(choices.lineup))
        words = LEVELS[choices.level].pitch if choices.level else f"Your line-up: {lineup}."
        paint.note(words, (level if self._has_rank() else level.union(rank)).move(0, -3), align=CENTRE)

        self.demo.board.fit(board).draw(paint, False, None)
        rules = choices.rules
        paint.panel(how)
        heading, text = stack(how.inflate(-28, -14), 24, None, gap=0)
        paint.heading("How to play", heading, 18, theme.accent)
        order = ", then ".join(MARKERS[rules.players])
        paint.text(
            f"Take turns: {order}. The first to get {rules.line} in a row, across, down or diagonally, wins.", text, 16
        )

    def _draw_title(self, paint: Painter, rect: FRect) -> None:
        words = beside(rect.inflate(-30, 0), *(share * rect.w for _, share in TITLE), gap=12)
        for seat, ((word, _), area) in enumerate(zip(TITLE, words, strict=True)):
            badge, letters = stack(area, 46, 66, gap=0)
            paint.picture("art/glow", badge.center, 90, paint.theme.seats[seat], opacity=0.3)
            paint.marker(TRIO.rules, seat, badge.center, 46)
            paint.heading(word, letters, 58, paint.theme.seats[seat], CENTRE)
