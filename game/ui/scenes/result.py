"""The end of a game, over the board as it ended."""

from functools import partial

import pygame
from pygame import FRect

from game.arcade.scoring import awards
from game.coach.chatter import chatter
from game.coach.ending import ending_of, fatal_oversight, forfeits, story
from game.coach.moments import closest, efforts
from game.coach.remarks import Advice, say
from game.coach.review import Review, Slip, TurningPoint
from game.coach.wording import counted, match_news, rematch_words
from game.core.lines import winning_lines
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO
from game.core.player import YOU
from game.core.rank import RANKS
from game.core.series import Series
from game.players.worker import Task, Thinker
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.sitting import Sitting
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.layout import Areas, named_rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.game import GameScene
from game.ui.scenes.ladder import open_arcade
from game.ui.scenes.scene import Navigator
from game.ui.scenes.school import SchoolScene
from game.ui.scenes.why import WhyScene
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget, in_row
from game.ui.widgets.effects import RollingNumber, ease_out

BANNER_SECONDS, MOVING_SECONDS = 1.6, 0.4
REMARK_SECONDS = 4.0


class ResultScene(GameScene):
    row_heights = (50, 38)
    counts_height = 0

    def __init__(
        self, go: Navigator, thinker: Thinker, board: BoardView, review: Task[Review] | None, sitting: Sitting
    ) -> None:
        super().__init__(go, sitting.match, board)
        self.look, self._review, self._decisions = sitting.look, review, sitting.decisions
        self._story, self._ending = story(self.match, self._decisions), ending_of(self.match)
        oversight = self._ending and fatal_oversight(self.match, self._ending, self._decisions)
        self._why = self.opens(WhyScene, thinker, sitting, oversight[0] if oversight else None)
        self._missed: TurningPoint | None = None  # a win, in a game that was drawn
        self._ended_at = self.screen.now
        board.enabled = False
        self.screen.redraw(BANNER_SECONDS + MOVING_SECONDS)
        for seat, words in chatter(self.match).items() if self.screen.settings.chatter else ():
            self.speak(seat, words, REMARK_SECONDS)

    def onward(self) -> Button:
        raise NotImplementedError

    def draw_summary(self, paint: Painter, area: FRect) -> None:
        raise NotImplementedError

    def update(self) -> None:
        if self._review and self._review.result and self.match.outcome.winner is None and not self._missed:
            points = self._review.result.turning_points
            self._missed = next((point for point in reversed(points) if point.slip is Slip.MISSED_WIN), None)
            if self._missed:
                self.screen.redraw()

    @property
    def advice(self) -> Advice:
        if (missed := self._missed) and missed.win:
            words = "It was a draw, but {seat} missed {win} {cell}."
            return Advice(say(words, seat=missed.seat, win=missed.win.words, cell=missed.better))
        return Advice(forfeits(self.match) or self._story)

    def _summary_areas(self) -> Areas:
        inside = self.areas().box.inflate(-22, -16)
        return named_rows(inside, story=None, offers=32 if self.offers() else 0, counts=self.counts_height, gap=5)

    def offers(self) -> list[Button]:
        """The buttons that follow from the story."""
        decisive = self._missed or self._ending
        if not decisive:
            return []
        see = partial(self.go.replay, self.match, review=True, at=decisive.number + 1)
        return [Button("see", "See that move", see, pygame.K_s)]

    def buttons(self) -> list[list[Button]]:
        others = [
            Button("why", "Why?", self._why, pygame.K_w, bool(self._decisions)),
            Button("review", "Review", partial(self.go.replay, self.match, review=True), pygame.K_r),
            Button("lab", "Lab", partial(self.go.lab, self.match.position), pygame.K_l, width=50),
            Button("menu", "Menu", self.back),
        ]
        return [[self.onward()], others]

    def widgets(self) -> list[Widget]:
        return [*super().widgets(), *in_row(self._summary_areas().offers, *self.offers(), gap=6)]

    def draw_header(self, paint: Painter, area: FRect) -> None:
        """The banner takes its place."""

    def draw_box(self, paint: Painter, area: FRect) -> None:
        areas = self._summary_areas()
        paint.panel(area)
        paint.text(self.words, areas.story, 16, paint.theme.danger if self.match.forfeited_seats else None)
        self.draw_summary(paint, areas.counts)

    def draw_over(self, paint: Painter) -> None:
        super().draw_over(paint)
        self._draw_banner(paint)

    def _draw_banner(self, paint: Painter) -> None:
        """Large at first, away from the winning line. Then it moves to the head of the panel, to hide nothing."""
        position, theme, area = self.match.position, paint.theme, self.screen.view.board
        heights = [self.board.centre(cell)[1] for line in winning_lines(position) for cell in line] or [area.top]
        side = -1 if min(heights) - area.top > area.bottom - max(heights) else 1
        age = self.screen.now - self._ended_at
        moved = 1 if self.screen.settings.reduced_motion else ease_out((age - BANNER_SECONDS) / MOVING_SECONDS)
        down = side * (area.h / 2 - 124 + 14 * ease_out(age / MOVING_SECONDS))
        large = FRect(0, 0, 340, 62).move_to(center=(area.centerx, area.centery + down))
        rect = FRect([start + (end - start) * moved for start, end in zip(large, self.areas().header, strict=True)])
        winner = self.match.outcome.winner
        is_mine = winner is not None and self.match.players[winner] == YOU
        words = cards.result_words(self.match) + ("!" if is_mine else "")
        paint.box(rect, theme.text if winner is None else theme.seats[winner], theme.panel, radius=31)
        paint.heading(words, rect.inflate(-30, -4), 23 if moved else 36, theme.ink, CENTRE)


class FreeResultScene(ResultScene):
    def __init__(
        self,
        go: Navigator,
        profile: Profile,
        thinker: Thinker,
        board: BoardView,
        review: Task[Review] | None,
        sitting: FreeSitting,
    ) -> None:
        super().__init__(go, thinker, board, review, sitting)
        self._profile, self._sitting, self._school = profile, sitting, self.opens(SchoolScene, profile, thinker)
        self._news = match_news(sitting.series) if sitting.series.house.first_to else rank_news(sitting)
        self.counts_height = 46 if self._news[0] else 0
        has_not_won = bool(self.own_seats) and self.match.outcome.winner not in self.own_seats
        is_unschooled = not profile.store.get(Progress).lessons_done
        self._offers_school = is_unschooled and has_not_won and self.match.rules.players == 3

    def offers(self) -> list[Button]:
        school = Button("school", "Learn to win", self._school, primary=True)
        if self.match.rules == TRIO.rules and self.match.outcome.winner is None and self.own_seats:
            return [*super().offers(), Button("capture", "Try Capture", self._try_capture, primary=True)]
        return [*super().offers(), *([school] if self._offers_school else [])]

    def _try_capture(self) -> None:
        """The same players, under the rule that seldom ends in a draw."""
        self._profile.change_choices(mode=CAPTURE.name)
        series = Series(self._sitting.series.lineup, house=self._sitting.series.house)
        match = Match(CAPTURE.rules, series.lineup, self._profile.new_seed())
        self.go.play(FreeSitting(self._profile, match, self._sitting.budget.seconds, series))

    def onward(self) -> Button:
        return Button("onward", rematch_words(self._sitting.series), self._rematch, primary=True)

    def _rematch(self) -> None:
        self._sitting.rematch(self._profile.new_seed())
        self.go.play(self._sitting)

    def status(self, seat: int) -> str:
        series = self._sitting.series
        return counted(series.wins[series.place_at(seat)], "win") + (
            f", {counted(series.draws, 'draw')}" if series.draws else ""
        )

    def draw_summary(self, paint: Painter, area: FRect) -> None:
        if self._news[0]:
            news, reason = stack(area, 26, None, gap=0)
            paint.heading(self._news[0], news, 20, paint.theme.accent)
            paint.note(self._news[1], reason, 14)


def rank_news(sitting: FreeSitting) -> tuple[str, str]:
    """What the game has done to the rank, and why."""
    if not sitting.follows_rank:
        ranks = " and ".join(map(str, sorted({player.rank for player in sitting.match.players if player.rank})))
        return ranks and f"Played at rank {ranks}", "This line-up moves no rank."
    before, now, is_draw = sitting.standing_before.rank, sitting.standing.rank, sitting.match.outcome.winner is None
    if sitting.standing.pinned:
        return f"Rank {now}, pinned", "Unpin it among the players, and it follows you."
    if not sitting.is_ranked:
        return f"Still rank {now}", "Only a whole game without help counts."
    if now > before:
        return f"Up to rank {now}!", "Tricky will notice more now."
    if now < before:
        return f"Down to rank {now}", "That was another draw." if is_draw else "A win takes you back up."
    if is_draw and now > RANKS[0]:
        return f"Still rank {now}", "A second draw would lower it."
    return f"Still rank {now}", "It is the top. Try Hard!" if now == RANKS[-1] else "A win takes you up."


class ArcadeResultScene(ResultScene):
    counts_height = 92

    def __init__(
        self,
        go: Navigator,
        profile: Profile,
        thinker: Thinker,
        board: BoardView,
        review: Task[Review] | None,
        sitting: ArcadeSitting,
    ) -> None:
        super().__init__(go, thinker, board, review, sitting)
        self._profile = profile
        self._efforts = efforts(self.match)
        self._run, self._before = sitting.run, sitting.before
        self._awards = awards(self.match, self._before.stage)
        self._score = RollingNumber(self.screen, self._before.score)
        self._score.set(self._run.score)

    def onward(self) -> Button:
        run = self._run
        label = "Finish the run" if run.is_over else "Next stage" if run.stage > self._before.stage else "Try again"
        return Button("onward", label, partial(open_arcade, self.go, self._profile), primary=True)

    def status(self, seat: int) -> str:
        if self.match.outcome.winner is None and closest(self._efforts) == seat:
            return "Came closest"
        effort = self._efforts[seat]
        return f"{counted(effort.threats, 'threat')}, {counted(effort.blocks, 'block')}"

    def draw_summary(self, paint: Painter, area: FRect) -> None:
        run, before, theme = self._run, self._before, paint.theme
        score, title, earned = stack(area, 32, 24, None, gap=0)
        cards.draw_score(paint, score, run.lives, self._score.shown)
        if run.lives < before.lives:
            paint.heading("You lose a life" if run.lives else "That was your last life", title, 20, theme.danger)
        else:
            paint.heading(
                "Stage cleared!" if run.stage > before.stage else "The first draw is free", title, 20, theme.accent
            )
        paint.note(", ".join(f"{award.label}\u00a0+{award.points}" for award in self._awards), earned, 14)
