"""The end of a game, over the board as it ended."""

from functools import partial

import pygame
from pygame import FRect

from game.arcade.scoring import awards
from game.coach.chatter import chatter
from game.coach.ending import ending_of, fatal_oversight, forfeits, story
from game.coach.moments import closest, efforts
from game.coach.remarks import Reader, Remark, say
from game.coach.review import Review, Slip, TurningPoint
from game.coach.wording import counted, match_news, rematch_words
from game.core.lines import winning_lines
from game.core.match import Match
from game.core.player import YOU
from game.core.rank import RANKS
from game.players.worker import Task
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.sitting import Sitting
from game.ui.draw.layout import beside, columns, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber, ease_out

BANNER_SECONDS, MOVING_SECONDS = 1.6, 0.4
REMARK_SECONDS = 4.0


class ResultScene(Scene):
    counts_height = 46

    def __init__(
        self, screen: Screen, go: Ways, sitting: Sitting, board: BoardView, review: Task[Review] | None
    ) -> None:
        super().__init__(screen, go)
        self._match, self._why, self.look = sitting.match, partial(go.why, sitting), sitting.look
        self._decisions, self._review = sitting.decisions, review
        self._story, self._ending = story(self.match, self._decisions), ending_of(self.match)
        self._oversight = self._ending and fatal_oversight(self.match, self._ending, self._decisions)
        self._missed: TurningPoint | None = None  # a win, in a game that was drawn
        self._remarks = chatter(self.match) if screen.settings.chatter else {}
        self._board = board
        self._ended_at = screen.now
        board.enabled = False
        winner, humans = self.match.outcome.winner, self.match.human_seats
        screen.redraw(REMARK_SECONDS)
        if winner is None:
            screen.play_sound("draw")
        elif winner in humans or not humans:
            screen.play_sound("win")
            board.effects.celebrate(winner)
        else:
            screen.play_sound("loss")

    @property
    def match(self) -> Match:
        return self._match

    def onward(self, rect: FRect) -> Button:
        raise NotImplementedError

    def status(self, seat: int) -> str:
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
    def story(self) -> Remark:
        if missed := self._missed:
            words = "It was a draw, but {seat} missed {win} {cell}."
            return say(words, seat=missed.seat, win=missed.win.words, cell=missed.better)
        return forfeits(self.match) or self._story

    def _areas(self) -> list[FRect]:
        """Header, cards, summary, onward, the rest."""
        return stack(self.screen.view.panel, cards.HEADER_HEIGHT, cards.CARDS_HEIGHT, None, 50, 38)

    def notice_area(self) -> FRect:
        return self._areas()[2]

    def _summary_areas(self) -> list[FRect]:
        """The story, the buttons that follow from it, and what the game counts for."""
        return stack(self._areas()[2].inflate(-22, -16), None, 32 * bool(self.offers()), self.counts_height, gap=5)

    def offers(self) -> list[Button]:
        decisive = self._missed or self._ending
        if not decisive:
            return []
        return [
            Button("See that move", FRect(), partial(self.go.replay, self.match, True, decisive.number + 1), pygame.K_s)
        ]

    def widgets(self) -> list[Widget]:
        *_, main, others = self._areas()
        why, review, lab, menu = beside(others, None, None, 50, None, gap=6)
        slip, offers = self._oversight[0] if self._oversight else None, self.offers()
        for offer, rect in zip(offers, columns(self._summary_areas()[1], len(offers), gap=6), strict=True):
            offer.rect = rect
        return [
            self.onward(main),
            Button("Why?", why, lambda: self._why(slip), pygame.K_w, bool(self._decisions)),
            Button("Review", review, lambda: self.go.replay(self.match, review=True), pygame.K_r),
            Button("Lab", lab, partial(self.go.lab, self.match.position), pygame.K_l),
            Button("Menu", menu, self.back),
            *offers,
        ]

    def draw(self, paint: Painter) -> None:
        match = self.match
        _, players, summary, *_ = self._areas()
        is_talking = self.screen.now < self._ended_at + REMARK_SECONDS
        for seat, rect in enumerate(rows(players, match.rules.players)):
            mood = "calm" if match.outcome.winner is None else cards.mood_of(match.position, seat)
            cards.draw_card(paint, rect, match, seat, self.status(seat), mood, self._remarks.get(seat, "") * is_talking)
        paint.panel(summary)
        words, _, counts = self._summary_areas()
        paint.text(Reader.of(match).words(self.story), words, 16, paint.theme.danger if match.forfeited_seats else None)
        self.draw_summary(paint, counts)
        self._board.fit(self.screen.view.board).draw(paint, False, None)
        self._board.light(paint, self.story.cells)

    def draw_over(self, paint: Painter) -> None:
        self._draw_banner(paint)
        self._board.effects.draw(paint)

    def _draw_banner(self, paint: Painter) -> None:
        """Large at first, away from the winning line. Then it moves to the head of the panel, to hide nothing."""
        position, theme, area = self.match.position, paint.theme, self.screen.view.board
        heights = [self._board.centre(cell)[1] for line in winning_lines(position) for cell in line] or [area.top]
        side = -1 if min(heights) - area.top > area.bottom - max(heights) else 1
        age = self.screen.now - self._ended_at
        moved = 1 if self.screen.settings.reduced_motion else ease_out((age - BANNER_SECONDS) / MOVING_SECONDS)
        down = side * (area.h / 2 - 124 + 14 * ease_out(age / MOVING_SECONDS))
        large = FRect(0, 0, 340, 62).move_to(center=(area.centerx, area.centery + down))
        rect = FRect([start + (end - start) * moved for start, end in zip(large, self._areas()[0], strict=True)])
        winner = self.match.outcome.winner
        words = cards.result_words(self.match) + (
            "!" if winner is not None and self.match.players[winner] == YOU else ""
        )
        paint.box(rect, theme.text if winner is None else theme.seats[winner], theme.panel, radius=31)
        paint.heading(words, rect.inflate(-30, -4), 23 if moved else 36, theme.ink, CENTRE)


class FreeResultScene(ResultScene):
    def __init__(
        self,
        screen: Screen,
        go: Ways,
        sitting: FreeSitting,
        board: BoardView,
        review: Task[Review] | None,
        is_unschooled: bool,
    ) -> None:
        super().__init__(screen, go, sitting, board, review)
        self._sitting = sitting
        self._news = match_news(sitting.series) if sitting.series.house.first_to else rank_news(sitting)
        self.counts_height *= bool(self._news[0])
        people = self.match.human_seats
        self._offers_school = (
            is_unschooled and bool(people) and self.match.outcome.winner not in people and self.match.rules.players == 3
        )

    def offers(self) -> list[Button]:
        school = Button("Learn to win", FRect(), self.go.school, primary=True)
        return [*super().offers(), *([school] if self._offers_school else [])]

    def onward(self, rect: FRect) -> Button:
        return Button(rematch_words(self._sitting.series), rect, self._rematch, primary=True, name="Rematch")

    def _rematch(self) -> None:
        self._sitting.rematch(self.go.seed())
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
        self, screen: Screen, go: Ways, sitting: ArcadeSitting, board: BoardView, review: Task[Review] | None
    ) -> None:
        super().__init__(screen, go, sitting, board, review)
        self._efforts = efforts(self.match)
        self._run, self._before = sitting.run, sitting.before
        self._awards = awards(self.match, self._before.stage)
        self._score = RollingNumber(screen, self._before.score)
        self._score.set(self._run.score)

    def onward(self, rect: FRect) -> Button:
        run = self._run
        label = "Finish the run" if run.is_over else "Next stage" if run.stage > self._before.stage else "Try again"
        return Button(label, rect, self.go.arcade, primary=True)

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
