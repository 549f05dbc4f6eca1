"""The player's own record: the ranks that were reached, four trophies, and how each rival has fared."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.activity.lesson import LessonExercise
from game.activity.next_step import task_on
from game.arcade.bosses import FINALE
from game.arcade.records import Arcade
from game.arcade.stages import STEPS
from game.coach.verdicts import Slip
from game.coach.wording import counted
from game.core.modes import CAPTURE, MODES, Mode, is_capture, mode_of, rules_name
from game.core.player import HUMAN
from game.core.rank import RANKS
from game.core.rules import Rules
from game.players.lineup import MACHINE_FACE, cast, opponents_words
from game.players.roster import ROSTER
from game.players.tables import RoadTable, has_road, table_at
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.results import Ranks, Results, Statistics, Totals
from game.system.pictures import PERSON_FACE
from game.ui.ambience import Ambience, look_for
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, columns, grid, named_columns, named_rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import Colour
from game.ui.scenes.games import GamesScene
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Segments, Widget

GAMES_SHOWN = 60  # the latest, in the chart of the rank
VEIL = 0.25


def _best_run(arcade: Arcade) -> tuple[int, int]:
    """The score and the stages of the best run, which may be the one under way."""
    runs = [(entry.score, entry.stages) for entry in arcade.high_scores]
    if arcade.run:
        runs.append((arcade.run.score, arcade.run.stage))
    return max(runs, default=(0, 0))


class Trophy(NamedTuple):
    picture: str
    figure: int
    name: str
    note: str


class Row(NamedTuple):
    title: str
    faces: list[str]
    tally: str
    totals: Totals


class RecordScene(PagedScene):
    per_page = 4

    def __init__(self, go: Navigator, profile: Profile) -> None:
        super().__init__(go)
        store = profile.store
        statistics = store.get(Statistics)
        progress = store.get(Progress)
        self._mode = MODES[profile.choices.mode]
        self._library = profile.library
        self._ranks = store.get(Ranks)
        self._all_results = statistics.against_computers()
        self._stages = statistics.in_the_arcade()
        self._slip = progress.commonest_mistake
        self._mistakes = progress.mistakes
        score, stages = _best_run(store.get(Arcade))
        self._trophies = [
            Trophy("flame", statistics.best_streak, "Best win streak", f"Now: {statistics.streak}"),
            Trophy("calendar", progress.best_streak, "Best daily streak", f"Now: {progress.streak(profile.today())}"),
            Trophy("cup", score, "Best arcade run", f"{stages} of {STEPS} stages"),
            Trophy("jigsaw", len(progress.puzzles_solved), "Puzzles solved", f"Best rush: {progress.best_rush}"),
        ]

    @property
    def ambience(self) -> Ambience:
        """The record hangs at the table that the player has reached."""
        return Ambience(self._table.look if self._table else look_for(self._mode.rules), veil=VEIL)

    @property
    def _rank(self) -> int:
        return self._ranks.of(self._mode.rules).earned

    @property
    def _table(self) -> RoadTable | None:
        return table_at(self._rank) if has_road(self._mode.rules) else None

    @property
    def _results(self) -> list[Results]:
        return [results for results in self._all_results if _mode_shown_under(results.rules) is self._mode]

    @property
    def _rows(self) -> list[Row]:
        """The arcade belongs to no mode, so its one row follows those of each."""
        found = list(map(_rivals_row, self._results))
        return [*found, _arcade_row(self._stages)] if self._stages.games else found

    def count(self) -> int:
        return len(self._rows)

    def _parts(self) -> Areas:
        title, modes = beside(self.areas().title, 240, None)
        rank, trophies, results = stack(self.areas().body, None, 84, 136, gap=12)
        return Areas(title=title, modes=modes.inflate(0, -14), rank=rank, trophies=trophies, results=results)

    def widgets(self) -> list[Widget]:
        modes = Segments("mode", list(MODES), self._mode.name, self._set_mode, str.capitalize).at(self._parts().modes)
        foot = self.foot(Button("games", "Games", self.opens(GamesScene, self._library)))
        if self._slip:
            return [modes, self._lesson_button(self._slip), *foot]
        return [modes, *foot]

    def _lesson_button(self, slip: Slip) -> Button:
        begin = self.begins(LessonExercise, *task_on(slip))
        return Button("lesson", "See the lesson", begin).at(self._rank_parts().lesson)

    def _set_mode(self, name: str) -> None:
        self._mode = MODES[name]
        self.turn_to(0)

    def _rank_parts(self) -> Areas:
        portrait, rest = beside(self._parts().rank.inflate(-28, -22), 170, None, gap=16)
        head, medals, foot = stack(rest, None, 50, 34)
        words, chart = beside(head, 290, None)
        return Areas(
            named_rows(words, rank=48, games=24, gap=0),
            named_columns(foot, advice=None, lesson=140),
            portrait=portrait,
            chart=chart,
            medals=medals,
        )

    def draw(self, paint: Painter) -> None:
        parts = self._parts()
        paint.title("My record", parts.title.move(-30, 0).center, Size.TITLE, "#ffffff")
        paint.plate(parts.rank)
        self._draw_rank(paint, self._rank_parts())
        gold, pink, blue = paint.theme.seats
        colours = pink, blue, gold, paint.theme.accent
        for trophy, rect, colour in zip(self._trophies, columns(parts.trophies, 4), colours, strict=True):
            _draw_trophy(paint, rect, trophy, colour)
        rows = self._rows
        for index, rect in zip(self.shown, grid(parts.results, 2, 2, gap=10), strict=False):
            _draw_row(paint, rect, rows[index])
        if not rows:
            paint.plate(parts.results)
            words = f"Play a game of {self._mode.title}, and your rivals will be here."
            paint.note(words, parts.results, Size.BODY, CENTRE)

    def _draw_rank(self, paint: Painter, parts: Areas) -> None:
        history = self._ranks.history.get(self._mode.name, [self._rank])
        best = max(self._rank, *history)
        wins = sum(results.totals.wins.get(HUMAN, 0) for results in self._results)
        games = sum(results.totals.games for results in self._results)
        _draw_portrait(paint, parts.portrait, "happy" if wins else "calm", is_crowned=best == RANKS[-1])
        title = f"Rank {self._rank}: {self._table.name}" if self._table else f"Rank {self._rank}"
        paint.heading(title, parts.rank, Size.TITLE)
        tally = f"{counted(wins, 'win')} in {counted(games, 'game')}, best rank {best}"
        paint.text(tally if games else f"Your first game of {self._mode.title} is waiting.", parts.games)
        _draw_medals(paint, parts.medals, self._rank, best)
        if len(history) > 1:
            _draw_climb(paint, parts.chart, history[-GAMES_SHOWN - 1 :])
        if self._slip:
            times = counted(self._mistakes[self._slip.value], "time")
            paint.note(f"Your commonest mistake: {self._slip.words} ({times})", parts.advice)
        else:
            paint.note("A win at your own rank earns the next medal.", parts.advice)


def _mode_shown_under(rules: Rules) -> Mode:
    return CAPTURE if is_capture(rules) else mode_of(rules)


def _draw_portrait(paint: Painter, rect: FRect, mood: str, is_crowned: bool) -> None:
    gold = paint.theme.seats[0]
    x = rect.centerx
    paint.box(rect, paint.theme.raised)
    paint.picture("art/rays", rect.center, min(rect.size), gold)
    with paint.above(rect.bottom):
        paint.picture("art/body", (x, rect.bottom - 54), 136, gold)
    paint.face(PERSON_FACE, mood, (x, rect.bottom - 96), 136, tint=gold)
    if is_crowned:
        paint.picture("art/crown", (x + 34, rect.bottom - 152), 52)


def _draw_medals(paint: Painter, area: FRect, present: int, best: int) -> None:
    """Each rank that was ever reached is a gold medal, and the present one is the largest."""
    theme = paint.theme
    for rank, spot in zip(RANKS, columns(area, len(RANKS), gap=0), strict=True):
        colour, ink = (theme.seats[0], theme.ink) if rank <= best else (theme.raised, theme.muted)
        paint.picture("art/medal", spot.center, 54 if rank == present else 38, colour)
        paint.heading(str(rank), spot.move(0, -1), Size.LARGE if rank == present else Size.BODY, ink, CENTRE)


def _draw_climb(paint: Painter, area: FRect, ranks: Sequence[int]) -> None:
    """Draws the rank after each game."""
    paint.box(area, paint.theme.cell)
    plot = area.inflate(-24, -20)
    across = plot.w / (len(ranks) - 1)
    up = plot.h / max(1, max(ranks) - RANKS[0])
    points = [(plot.x + across * game, plot.bottom - up * (rank - RANKS[0])) for game, rank in enumerate(ranks)]
    for start, end in pairwise(points):
        paint.line(start, end, paint.theme.accent, 3)
    paint.line(points[-1], points[-1], paint.theme.text, 10)


def _draw_trophy(paint: Painter, rect: FRect, trophy: Trophy, colour: Colour) -> None:
    """A trophy has its colour only once there is something to show."""
    paint.plate(rect)
    picture, words = beside(rect.inflate(-16, -10), 46, None, gap=6)
    figure, name, note = stack(words, None, 19, 19, gap=0)
    paint.picture(f"art/{trophy.picture}", picture.center, 46, colour if trophy.figure else paint.theme.hover)
    paint.heading(f"{trophy.figure:,}", figure, Size.HEADING)
    paint.text(trophy.name, name, Size.SMALL)
    paint.note(trophy.note, note)


def _rivals_row(results: Results) -> Row:
    totals = results.totals
    kinds = [kind for kind in results.kinds if kind != HUMAN]
    title = opponents_words(kinds)
    if mode_of(results.rules).adjustable:
        title += f" ({rules_name(results.rules)})"
    won, lost = _won_and_lost(totals)
    return Row(title, _faces_of(kinds), f"Won {won:,}, drew {totals.draws:,}, lost {lost:,}", totals)


def _arcade_row(totals: Totals) -> Row:
    faces = [cast()[name].face for name in FINALE.opponents]
    cleared, _ = _won_and_lost(totals)
    return Row("Arcade", faces, f"Won {cleared:,} of {counted(totals.games, 'stage')} played", totals)


def _won_and_lost(totals: Totals) -> tuple[int, int]:
    won = totals.wins.get(HUMAN, 0)
    return won, max(0, totals.games - won - totals.draws)


def _draw_row(paint: Painter, rect: FRect, row: Row) -> None:
    won, lost = _won_and_lost(row.totals)
    paint.plate(rect)
    faces, words = beside(rect.inflate(-20, -8), 84, None)
    for face, spot in zip(row.faces, columns(faces, len(row.faces), gap=0), strict=True):
        paint.face(face, "worried" if won > lost else "smug", spot.center, 46)
    name, tally, bar = stack(words, None, 20, 8, gap=0)
    paint.heading(row.title, name, Size.BODY)
    paint.note(row.tally, tally)
    cards.draw_bar(paint, bar.inflate(0, -2), min(1, won / row.totals.games))


def _faces_of(kinds: Sequence[str]) -> list[str]:
    """Two players of one kind are its first and its second character."""
    found = []
    for index, kind in enumerate(kinds):
        faces = [who.face for who in ROSTER[kind].cast] if kind in ROSTER else []
        found.append(faces[kinds[:index].count(kind) % len(faces)] if faces else MACHINE_FACE)
    return found
