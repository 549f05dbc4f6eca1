"""The player's own record: the rank over time, streaks, and results by mode and opponent."""

from itertools import pairwise

from pygame import FRect

from game.activity.lesson import LessonExercise
from game.arcade.records import Arcade
from game.arcade.stages import STEPS
from game.coach.mistakes import LESSONS
from game.coach.school import lessons
from game.coach.verdicts import Slip
from game.coach.wording import counted
from game.core.modes import MODES, rules_name
from game.core.player import HUMAN
from game.core.rank import RANKS
from game.players.lineup import opponents_words
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.results import Ranks, Statistics
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, columns, grid, named_rows, rows, stack
from game.ui.draw.painter import CENTRE, LEFT, RIGHT, Painter
from game.ui.scenes.games import GamesScene
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button, Segments, Widget

GAMES_SHOWN = 60  # the latest, in the chart of the rank


def _best_run(arcade: Arcade) -> tuple[int, int]:
    """The score and the stages of the best run, which may be the one under way."""
    runs = [(entry.score, entry.stages) for entry in arcade.high_scores]
    if arcade.run:
        runs.append((arcade.run.score, arcade.run.stage))
    return max(runs, default=(0, 0))


class RecordScene(PagedScene):
    per_page = 5

    def __init__(self, go: Navigator, profile: Profile) -> None:
        super().__init__(go)
        store = profile.store
        statistics = store.get(Statistics)
        progress = store.get(Progress)
        self._mode = profile.choices.mode
        self._library = profile.library
        self._ranks = store.get(Ranks)
        self._results = statistics.against_computers()
        self._slip = progress.commonest_mistake
        self._mistakes = progress.mistakes
        score, stages = _best_run(store.get(Arcade))
        self._tiles = [
            ("Wins in a row", f"{statistics.streak}", f"Best: {statistics.best_streak}"),
            ("Daily streak", counted(progress.streak(profile.today()), "day"), f"Best: {progress.best_streak}"),
            ("Best arcade run", f"{score:,}", f"{stages} of {STEPS} stages"),
            ("Puzzles solved", f"{len(progress.puzzles_solved)}", f"Best rush: {progress.best_rush}"),
        ]

    def count(self) -> int:
        return len(self._results)

    def _parts(self) -> Areas:
        top, results = stack(self.areas().body, None, 184)
        rank, tiles = beside(top, None, 300)
        return Areas(named_rows(rank, modes=34, chart=None), tiles=tiles, results=results)

    def widgets(self) -> list[Widget]:
        modes = Segments("mode", list(MODES), self._mode, self._set_mode, str.capitalize).at(self._parts().modes)
        foot = self.foot(Button("games", "Games", self.opens(GamesScene, self._library)))
        if self._slip:
            return [modes, self._lesson_button(self._slip), *foot]
        return [modes, *foot]

    def _lesson_button(self, slip: Slip) -> Button:
        index = [lesson.name for lesson in lessons()].index(LESSONS[slip])
        step = len(lessons()[index].tasks) - 1 if slip is Slip.MISSED_BLOCK else 0  # the block that is needed
        _, rect = beside(self.areas().title.inflate(0, -10), None, 124)
        return Button("lesson", "See the lesson", self.begins(LessonExercise, index, step), primary=True).at(rect)

    def _set_mode(self, mode: str) -> None:
        self._mode = mode

    def draw(self, paint: Painter) -> None:
        parts = self._parts()
        paint.heading("My record", self.areas().title, Size.TITLE)
        if self._slip:
            words = f"Your commonest mistake: {self._slip.words} ({counted(self._mistakes[self._slip.value], 'time')})"
            paint.text(words, beside(self.areas().title, 210, None, 128)[1], Size.BODY, align=RIGHT)
        self._draw_ranks(paint, parts.chart)
        for (name, figure, note), rect in zip(self._tiles, grid(parts.tiles, 2, 2), strict=True):
            paint.panel(rect)
            above, middle, below = stack(rect.inflate(-16, -24), 22, None, 22, gap=0)
            paint.text(name, above, Size.BODY, align=CENTRE)
            paint.heading(figure, middle, Size.HEADING, paint.theme.accent, CENTRE)
            paint.note(note, below, Size.SMALL, CENTRE)
        self._draw_results(paint, parts.results)

    def _draw_ranks(self, paint: Painter, area: FRect) -> None:
        theme = paint.theme
        mode = MODES[self._mode]
        history = self._ranks.history.get(self._mode, [])
        paint.panel(area)
        head, body = stack(area.inflate(-28, -22), 26, None, gap=10)
        title, note = columns(head, 2)
        paint.heading(f"Rank {self._ranks.of(mode.rules).earned}", title, Size.LARGE, theme.accent)
        if len(history) < 2:
            paint.note(f"Your rank in {mode.title} changes with each game against Tricky.", body, Size.BODY, CENTRE)
            return
        shown = history[-GAMES_SHOWN - 1 :]
        axis, plot = beside(body.inflate(0, -8), 22, None)
        paint.note(f"{counted(len(shown) - 1, 'game')}, best rank {max(history)}", note, Size.SMALL, RIGHT)

        def height(rank: int) -> float:
            return plot.bottom - plot.h * (rank - RANKS[0]) / (len(RANKS) - 1)

        for rank in RANKS[::3]:
            paint.line((plot.left, height(rank)), (plot.right, height(rank)), theme.raised, 1)
            paint.note(str(rank), FRect(axis.x, height(rank) - 9, axis.w, 18), Size.SMALL, RIGHT)
        points = [(plot.x + plot.w * game / (len(shown) - 1), height(rank)) for game, rank in enumerate(shown)]
        for start, end in pairwise(points):
            paint.line(start, end, theme.accent, 3)
        paint.line(points[-1], points[-1], theme.text, 10)

    def _draw_results(self, paint: Painter, area: FRect) -> None:
        theme = paint.theme
        paint.panel(area)
        if not self._results:
            paint.note("Your results against the computers will be here.", area, Size.BODY, CENTRE)
            return
        head, *lines = (
            beside(row, 160, None, 150, 52, 52, 52) for row in rows(area.inflate(-28, -16), 1 + self.per_page, 0)
        )
        titles = {"Mode": LEFT, "Against": LEFT, "": LEFT, "Won": RIGHT, "Drawn": RIGHT, "Lost": RIGHT}
        for (title, align), rect in zip(titles.items(), head, strict=True):
            paint.note(title, rect, Size.SMALL, align)
        for index, (board, against, bar, *numbers) in zip(self.shown, lines, strict=False):
            results = self._results[index]
            totals = results.totals
            won = totals.wins.get(HUMAN, 0)
            kinds = [kind for kind in results.kinds if kind != HUMAN]
            counts = (won, totals.draws, max(0, totals.games - won - totals.draws))
            paint.text(rules_name(results.rules), board, Size.BODY)
            paint.text(opponents_words(kinds), against, Size.BODY)
            left = bar.x
            for count, rect, colour in zip(counts, numbers, (theme.accent, theme.muted, theme.danger), strict=True):
                paint.text(f"{count:,}", rect, Size.BODY, colour, RIGHT)
                share = FRect(left, bar.centery - 5, bar.w * min(1, max(0, count) / totals.games), 10)
                paint.box(share, colour, radius=2)
                left = share.right
