"""Past games, newest first. Only the page in view is ever read."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.coach.wording import counted
from game.modes import mode_of
from game.storage.games import Library, SavedGame
from game.ui.draw.layout import beside, rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Choice, Widget

PAGE = 9


@dataclass
class GameRow(Button):
    game: SavedGame | None = None

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        self.draw_base(paint, paint.theme.panel if hovered is None else paint.theme.hover, focused)
        inner = self.rect.inflate(-28, -16)
        if self.game is None:
            paint.note("This game cannot be read.", inner)
            return
        match = self.game.match
        when, mode, players, result = beside(inner, 150, 84, None, 210)
        paint.note(f"{self.game.when:%Y-%m-%d %H:%M}", when)
        paint.heading(mode_of(match.rules).title, mode, 18)
        ranks = sorted({str(player.rank) for player in match.players if player.rank})
        names = ", ".join(player.name or "Unknown" for player in match.players)
        paint.text(names + f" (rank {', '.join(ranks)})" * bool(ranks), players, 16)
        winner = match.position.winner
        verdict = match.verdict if winner is None else cards.win_words(match.players[winner])
        colour = paint.theme.muted if winner is None else paint.theme.text
        paint.text(f"{verdict}, {counted(len(match.position.moves), 'move')}", result, 16, colour, RIGHT)


class GamesScene(Scene):
    def __init__(self, screen: Screen, go: Ways, library: Library) -> None:
        super().__init__(screen, go)
        self._library = library
        self._names = library.past_names()
        self._pages = range(max(1, -(-len(self._names) // PAGE)))
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self.page = max(0, min(page, self._pages[-1]))
        self._games = [self._library.past_game(name) for name in self._names[self.page * PAGE :][:PAGE]]

    def on_wheel(self, down: int) -> None:
        self._turn_to(self.page + down)

    def on_key(self, key: int) -> bool:
        pages = {
            pygame.K_PAGEUP: self.page - 1,
            pygame.K_PAGEDOWN: self.page + 1,
            pygame.K_HOME: 0,
            pygame.K_END: self._pages[-1],
        }
        if key in pages:
            self._turn_to(pages[key])
        return key in pages

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.centred(760), 52, None, 44, gap=12)

    def widgets(self) -> list[Widget]:
        _, table, foot = self._areas()
        back, pages, paste = beside(foot, 170, None, 170, gap=60)
        return [
            *(
                GameRow(f"game {index}", rect, partial(self._open, game), enabled=game is not None, game=game)
                for index, (game, rect) in enumerate(zip(self._games, rows(table, PAGE, gap=6), strict=False))
            ),
            Button("Back", back, self.back),
            Choice(
                "page", pages, self._pages, self.page, self._turn_to, self._page_words, enabled=len(self._pages) > 1
            ),
            Button("Paste a game", paste, self.go.paste),
        ]

    def _page_words(self, page: int) -> str:
        return f"Page {page + 1:,} of {len(self._pages):,}"

    def _open(self, game: SavedGame | None) -> None:
        if game:
            self.go.replay(game.match)

    def draw(self, paint: Painter) -> None:
        title, table, _ = self._areas()
        left, right = beside(title, 200, None)
        paint.heading("Games", left, 38)
        paint.note("Drop a game file on the window to replay it.", right, align=RIGHT)
        if not self._names:
            paint.note("Every game that you finish will be here.", table, 20, CENTRE)
