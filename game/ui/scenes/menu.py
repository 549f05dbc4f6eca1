"""The first screen: one Enter from a game, with everything else one step away."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import FRect

from game.coach.puzzles import daily_puzzle
from game.coach.wording import counted
from game.core.modes import MODES, TRIO, mode_of
from game.core.player import YOU
from game.players.lineup import at_rank, players_typed
from game.players.roster import ROSTER, difficulties
from game.players.worker import Thinker
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.demo import Demo
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Segments, Widget
from game.ui.widgets.mode_tiles import ModeTiles
from game.ui.widgets.thumbnail import Thumbnail

COLUMN_WIDTH = 396
TITLE = (("Tic", 0.235), ("Tac", 0.29), ("Trio", 0.325))  # each word with its share of the width


@dataclass
class Opponents(Button):
    """Who is at the table. It leads to where that is changed."""

    faces: Sequence[str] = ()
    note: str = ""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        self.draw_base(paint, paint.theme.panel if hovered is None else paint.theme.hover, focused)
        *spots, words, arrow = beside(self.rect.inflate(-20, -12), *[42] * len(self.faces), None, 16, gap=5)
        for face, spot in zip(self.faces, spots, strict=True):
            paint.face(face, "calm", spot.center, 46)
        names, note = stack(words, 24, None, gap=0)
        paint.heading(self.label, names, 18)
        paint.note(self.note, note, 14)
        paint.picture("art/right", arrow.center, 16, paint.theme.accent)


class MenuScene(Scene):
    focus = "Play"

    def __init__(self, screen: Screen, go: Ways, profile: Profile, thinker: Thinker) -> None:
        super().__init__(screen, go)
        self._profile = profile
        self._thinker = thinker
        self.demo = Demo(screen, thinker, profile.choices.rules)

    def enter(self) -> None:
        self._read_standing()
        self._progress, self._today = self._profile.store.get(Progress), self._profile.today()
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
        if self._today != self._profile.today():
            self.enter()
            self.screen.redraw()
        self.demo.update()

    def confirm(self) -> None:
        self.go.new_game()

    def back(self) -> None:
        self.focus = "More"

    def _areas(self) -> tuple[list[FRect], list[FRect], FRect]:
        """Title, mode, pitch, level, opponents, play; board, daily puzzle; and the other places."""
        top, foot = stack(self.screen.view.content.inflate(-8, 0), None, 42, gap=20)
        left, right = beside(top, COLUMN_WIDTH, None, gap=24)
        right.inflate_ip(min(0, right.h - 80 - right.w), 0)  # as wide as the board
        return stack(left, None, 56, 44, 44, 66, 70, gap=10), stack(right, None, 70, gap=10), foot

    def notice_area(self) -> FRect:
        board, daily = self._areas()[1]
        return daily.union(board)

    def widgets(self) -> list[Widget]:
        go, choices = self.go, self._profile.choices
        (_, mode, _, level, opponents, play), (_, daily), foot = self._areas()
        starts = beside(play, None, 150) if self._can_continue else [play]
        others = {
            "Friends": go.friends,
            "Arcade": go.arcade,
            "Puzzles": go.puzzles,
            "School": go.school,
            "Lab": go.lab,
            "More": go.more,
        }
        return [
            ModeTiles("mode", mode, list(MODES), choices.mode, self._set_mode),
            Segments("level", level, difficulties(), choices.level, self._set_level, str.capitalize),
            self._opponents(opponents),
            Button("Play", starts[0], go.new_game, primary=True),
            *(Button("Continue", rect.inflate(0, -14), go.continue_game, pygame.K_c) for rect in starts[1:]),
            self._daily(daily),
            *(
                Button(label, rect, action)
                for (label, action), rect in zip(others.items(), columns(foot, len(others)), strict=True)
            ),
        ]

    def _opponents(self, rect: FRect) -> Widget:
        choices, standing = self._profile.choices, self._standing
        players = [at_rank(player, standing.rank) for player in players_typed(choices.lineup) if player != YOU]
        *first, last = (player.name for player in players)
        names = f"{', '.join(first)} and {last}" if first else last
        ranks = {player.rank for player in players if player.rank}
        if ranks == {standing.rank}:
            names += f", rank {standing.rank}" + (" (pinned)" if standing.pinned else "")
        note = ROSTER[choices.level].pitch if choices.level else "Your own line-up."
        faces = [player.face for player in players if player.face]
        return Opponents(names, rect, self.go.setup, name="Players", faces=faces, note=note)

    def _daily(self, rect: FRect) -> Widget:
        streak, is_done = self._progress.streak(self._today), self._today.toordinal() in self._progress.days_solved
        puzzle = daily_puzzle(self._today)
        note = (
            f"A streak of {counted(streak, 'day')}"
            if streak
            else f"{mode_of(puzzle.rules).caption}: win in {puzzle.win_in}"
        )
        return Thumbnail(
            "Today's puzzle", rect, self.go.daily_puzzle, position=puzzle.position, notes=[note], is_done=is_done
        )

    def _set_level(self, level: str) -> None:
        self._profile.change_choices(seats=self._profile.choices.seats_at(level))

    def _read_standing(self) -> None:
        self._standing = self._profile.standing(self._profile.choices.rules)

    def _set_mode(self, name: str) -> None:
        self._profile.change_choices(mode=name)
        self._read_standing()

    def draw(self, paint: Painter) -> None:
        rules, ((title, _, pitch, *_), (board, _), _) = self._profile.choices.rules, self._areas()
        self._draw_title(paint, title.inflate(0, 112 - title.h))
        players = {2: "Two", 3: "Three"}[rules.players]
        how = f"{players} players take turns on {rules.rows}x{rules.cols}. The first with {rules.line} in a row wins"
        paint.note(f"{how}: across, down or diagonally.", pitch.move(0, -5), align=CENTRE)
        self.demo.board.fit(board).draw(paint, False, None)

    def _draw_title(self, paint: Painter, rect: FRect) -> None:
        words = beside(rect.inflate(-30, 0), *(share * rect.w for _, share in TITLE), gap=12)
        for seat, ((word, _), area) in enumerate(zip(TITLE, words, strict=True)):
            badge, letters = stack(area, 46, 66, gap=0)
            paint.picture("art/glow", badge.center, 90, paint.theme.seats[seat], opacity=0.3)
            paint.marker(TRIO.rules, seat, badge.center, 46)
            paint.heading(word, letters, 58, paint.theme.seats[seat], CENTRE)
