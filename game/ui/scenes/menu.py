"""The first screen: one Enter from a game, with everything else one step away."""

import random
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.activity.prospect import Prospect
from game.activity.puzzle import PuzzleExercise
from game.coach.puzzles import daily_puzzle
from game.coach.wording import counted
from game.core.modes import CAPTURE, CLASSIC, MODES, TRIO, mode_of
from game.core.rules import capture_hint, goal_words
from game.players.roster import difficulties
from game.players.worker import Thinker
from game.sitting.puzzles import Course, Daily, Stream
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.ambience import Ambience, look_for
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, columns, foot_of, named_columns, named_rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.arcade.choosing import open_arcade
from game.ui.scenes.demo import Demo
from game.ui.scenes.friends.setup import FriendsScene
from game.ui.scenes.games import GamesScene
from game.ui.scenes.overlays import ButtonsScene, HelpScene
from game.ui.scenes.record import RecordScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.starting import continue_game, new_game
from game.ui.table.figures import face_of
from game.ui.widgets.controls import Button, Widget, in_row
from game.ui.widgets.mode_tiles import ModeTiles, draw_tile
from game.ui.widgets.road import HARD_STOP, STOPS, Levels, Road
from game.ui.widgets.thumbnail import Thumbnail

COLUMN_WIDTH = 396
PEEK_HEIGHT = 76  # of the opponents, over the board
MAIN_MODES = (TRIO.name, CAPTURE.name, CLASSIC.name)
LAST_LEVEL = difficulties()[-1]
BUSY_LOOKS = ("library", "arena")  # Their books and flags would run through the title.
TITLE = (("Tic", 0.235), ("Tac", 0.29), ("Trio", 0.325))  # each word with its share of the width


class OtherBoards(Button):
    """Its label is the chosen mode, which it shows if that is not among the main ones."""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        if self.label in MAIN_MODES:
            self.draw_base(paint, theme.raised if hovered is None else theme.hover, focused)
            draw_tile(paint, self.rect, "Other", "boards, seats", theme.text)
        else:
            mode = MODES[self.label]
            self.draw_base(paint, theme.text, focused)
            draw_tile(paint, self.rect, mode.title, mode.tag, theme.panel)


class MenuScene(Scene):
    focus = "play"

    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker) -> None:
        super().__init__(go)
        self._profile = profile
        self._thinker = thinker
        self.demo = Demo(self.screen, thinker, profile.choices.rules)
        self._read_standing()

    @property
    def ambience(self) -> Ambience:
        table = self._prospect.table
        return Ambience(table.look if table else look_for(self._profile.choices.rules), veil=0)

    def enter(self) -> None:
        self._read_standing()
        self._progress = self._profile.store.get(Progress)
        self._today = self._profile.today()
        self._can_continue = self._profile.library.to_continue() is not None
        if self.focus == "continue" and not self._can_continue:
            self.focus = "play"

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
        new_game(self.go, self._profile)

    def back(self) -> None:
        self.focus = "more"

    def _areas(self) -> Areas:
        """The board's edges are those of the cards below it."""
        content = self.screen.view.content.inflate(-8, 0)
        rules = self.demo.board.position.rules
        top, foot = stack(content, None, 42, gap=16)
        side = min(content.w - COLUMN_WIDTH - 24, top.h - 88 - PEEK_HEIGHT)
        width = self.demo.board.fit(FRect(0, 0, side, side)).rect.w if rules.rows == rules.cols else side
        top, foot = (part.inflate(COLUMN_WIDTH + 24 + width - part.w, 0) for part in (top, foot))
        left, right = beside(top, COLUMN_WIDTH, None, gap=24)
        choices = named_rows(left, title=None, modes=54, pitch=46, level=42, card=156, play=54, gap=10)
        card = named_rows(choices.card.inflate(-24, -14), road=56, heading=26, rivals=None, stakes=20, gap=0)
        board = FRect(0, 0, side, side).move_to(midbottom=(right.centerx, right.bottom - 88 + (side - width) / 2))
        tiles = named_columns(choices.modes, mode=None, boards=104)
        return Areas(choices, card, tiles, board=board, daily=foot_of(right, 70), foot=foot)

    def notice_area(self) -> FRect:
        return foot_of(self._areas().board.inflate(-36, -36), 120)

    def open_lab(self) -> None:
        self.go.lab()

    def widgets(self) -> list[Widget]:
        go = self.go
        profile = self._profile
        choices = profile.choices
        areas = self._areas()
        starts = [Button("play", "Play", self.confirm, primary=True)]
        if self._can_continue:
            starts.append(Button("continue", "Continue", partial(continue_game, go, profile), pygame.K_c, width=170))
        return [
            ModeTiles("mode", MAIN_MODES, choices.mode, self._set_mode).at(areas.mode),
            OtherBoards("boards", choices.mode, self.opens(SetupScene, profile)).at(areas.boards),
            Levels("level", difficulties(), choices.level, self._set_level, str.capitalize).at(areas.level),
            self._road().at(areas.road.inflate(8, 0)),
            *in_row(areas.play, *starts),
            self._daily(areas.daily),
            *in_row(
                areas.foot,
                Button("friends", "Friends", self.opens(FriendsScene, profile)),
                Button("arcade", "Arcade", partial(open_arcade, go, profile)),
                Button("puzzles", "Puzzles", lambda: self._solve(Stream(profile.store, self._rng()))),
                Button("school", "School", self.go.school),
                Button("more", "More", self.opens(ButtonsScene, "More", self._more()), pygame.K_p),
            ),
        ]

    def _more(self) -> list[Button]:
        return [
            Button("record", "My record", self.opens(RecordScene, self._profile)),
            Button("games", "Games", self.opens(GamesScene, self._profile.library)),
            Button("settings", "Settings", self.opens(SettingsScene, self._profile)),
            Button("keys", "Keys", self.opens(HelpScene)),
            Button("quit", "Quit", self.go.quit),
        ]

    def _rng(self) -> random.Random:
        return random.Random(self._profile.new_seed())

    def _solve(self, course: Course) -> None:
        self.go.begin(PuzzleExercise(self.go.services, course))

    @property
    def _prospect(self) -> Prospect:
        return Prospect(self._profile.choices, self._standing)

    def _road(self) -> Road:
        stop = None
        if self._prospect.follows_rank:
            stop = self._standing.rank
        elif self._profile.choices.level == LAST_LEVEL:
            stop = HARD_STOP
        return Road("road", STOPS, stop, self._go_to, wraps=False, earned=self._standing.earned)

    def _go_to(self, stop: int) -> None:
        if stop == HARD_STOP:
            self._set_level(LAST_LEVEL)
            return
        self._profile.visit(stop)
        self._read_standing()

    def _daily(self, rect: FRect) -> Widget:
        streak = self._progress.streak(self._today)
        is_done = self._today.toordinal() in self._progress.days_solved
        puzzle = daily_puzzle(self._today)
        if streak:
            note = f"A streak of {counted(streak, 'day')}"
        else:
            note = f"{mode_of(puzzle.rules).caption}: win in {puzzle.win_in}"

        def start() -> None:
            self._solve(Daily(self._profile.store, self._today, self._rng()))

        card = Thumbnail("daily", "Today's puzzle", start, position=puzzle.position, notes=[note], is_done=is_done)
        return card.at(rect)

    def _set_level(self, level: str) -> None:
        self._profile.change_choices(seats=self._profile.choices.seats_at(level))

    def _read_standing(self) -> None:
        self._standing = self._profile.standing(self._profile.choices.rules)

    def _set_mode(self, name: str) -> None:
        self._profile.change_choices(mode=name)
        self._read_standing()

    def draw(self, paint: Painter) -> None:
        rules = self._profile.choices.rules
        areas = self._areas()
        self._draw_title(paint, areas.title)
        self._draw_prospect(paint, areas)
        players = {2: "Two", 3: "Three"}[rules.players]
        how = f"{players} players take turns on {rules.rows}x{rules.cols}. The first with {rules.line} in a row wins"
        capturing = f"{capture_hint(rules)} {goal_words(rules)} win."
        paint.plate(areas.pitch)
        words = capturing if rules.captures else f"{how}: across, down or diagonally."
        paint.note(words, areas.pitch.inflate(-20, -4), Size.SMALL, align=CENTRE)
        self._draw_board(paint, self.demo.board.fit(areas.board).rect)

    def _draw_board(self, paint: Painter, rect: FRect) -> None:
        """The opponents peer over it, at the pointer or else at the last move."""
        board = self.demo.board
        rivals = self._prospect.rivals
        moves = board.position.moves
        last = board.centre(moves[-1]) if moves else rect.center
        watched = self.screen.pointer or last
        spots = columns(rect.inflate(-40, 0), len(rivals))
        for player, spot in zip(rivals, spots, strict=True):
            paint.face(face_of(player), "calm", (spot.centerx, rect.top - 38), 102, watched, paint.theme.accent)
        board.draw(paint, False, None)
        for player, spot in zip(rivals, spots, strict=True):
            for side in (-48, 48):
                paint.hand(face_of(player), (spot.centerx + side, rect.top - 3), 30)

    def _draw_prospect(self, paint: Painter, areas: Areas) -> None:
        prospect = self._prospect
        paint.plate(areas.card)
        paint.heading(prospect.heading, areas.heading, Size.LARGE)
        paint.text(prospect.pitch, areas.rivals, Size.SMALL)
        paint.text(prospect.stakes, areas.stakes, Size.SMALL, paint.theme.accent)

    def _draw_title(self, paint: Painter, rect: FRect) -> None:
        if self.ambience.look in BUSY_LOOKS:
            paint.plate(rect.inflate(0, 10).move(0, -3))
        words = beside(rect.inflate(-22, 0), *(share * rect.w for _, share in TITLE), gap=16)
        for seat, ((word, _), area) in enumerate(zip(TITLE, words, strict=True)):
            badge, letters = stack(area, 38, None, gap=0)
            paint.marker(TRIO.rules, seat, badge.center, 42)
            paint.title(word, letters.center, Size.LOGO, paint.theme.seats[seat])
