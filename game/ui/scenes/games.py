"""Past games, newest first. Only the page in view is ever read."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from game.activity.plain import result_words
from game.coach.stages import is_stage
from game.coach.wording import counted
from game.core.match import STAGE_SEAT, Match
from game.core.modes import mode_of
from game.storage.games import Library, SavedGame
from game.storage.results import fits_a_stage
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button, Widget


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
        when, mode, players, result = beside(inner, 130, 150, None, 190)
        paint.note(f"{self.game.when:%Y-%m-%d %H:%M}", when)
        paint.heading(_title_of(self.game), mode, Size.BODY)
        ranks = sorted({str(player.rank) for player in match.players if player.rank})
        names = ", ".join(player.name or "Unknown" for player in match.players)
        if ranks:
            names += f" (rank {', '.join(ranks)})"
        paint.text(names, players, Size.BODY)
        winner = match.outcome.winner
        words = _result_of(match)
        colour = paint.theme.muted if winner is None else paint.theme.text
        paint.text(f"{words}, {counted(len(match.moves), 'move')}", result, Size.BODY, colour, RIGHT)


def _result_of(match: Match) -> str:
    """An opponent's win would mislead where a stage's turns ran out."""
    if not match.stage or match.outcome.winner is None:
        return result_words(match)
    return "Cleared" if match.outcome.winner == STAGE_SEAT else "Failed"


def _title_of(game: SavedGame) -> str:
    """A stage from an earlier release has no title. Unlike a free game, it has no series either."""
    match = game.match
    may_be_a_stage = game.series is None and fits_a_stage(match.rules, [player.kind for player in match.players])
    return match.stage or ("Arcade" if is_stage(match) or may_be_a_stage else mode_of(match.rules).caption)


class GamesScene(PagedScene):
    def __init__(self, go: Navigator, library: Library) -> None:
        super().__init__(go)
        self._library = library
        self._names = library.past_names()
        self.turn_to(0)

    def count(self) -> int:
        return len(self._names)

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        self._games = [self._library.past_game(self._names[index]) for index in self.shown]

    def widgets(self) -> list[Widget]:
        lines = rows(self.areas().body, self.per_page, gap=6)
        found: list[Widget] = []
        for index, (game, rect) in enumerate(zip(self._games, lines, strict=False)):
            row = GameRow(f"game {index}", "", partial(self._open, game), enabled=game is not None, game=game)
            found.append(row.at(rect))
        return [*found, *self.foot(Button("paste", "Paste a game", self.paste))]

    def _open(self, game: SavedGame | None) -> None:
        if game:
            self.go.review(game.match)

    def draw(self, paint: Painter) -> None:
        left, right = beside(self.areas().title, 200, None)
        paint.heading("Games", left, Size.TITLE)
        paint.note("Drop a game file on the window to replay it.", right, align=RIGHT)
        if not self._names:
            paint.note("Every game that you finish will be here.", self.areas().body, Size.LARGE, CENTRE)
