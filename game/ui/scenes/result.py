"""The end of a game, over the board as it ended."""

import pygame
from pygame import FRect

from game.coach.chatter import chatter
from game.coach.ending import ending_of, forfeits, story
from game.coach.remarks import Advice, say
from game.coach.review import Review, Slip, TurningPoint
from game.coach.wording import counted, match_news, rematch_words
from game.core.lines import winning_lines
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO, marker
from game.core.player import YOU
from game.core.rank import RANKS
from game.core.series import Series
from game.players.worker import Task
from game.sitting.free import FreeSitting
from game.sitting.sitting import Sitting
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.layout import foot_of, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.game import GameScene
from game.ui.scenes.scene import Action, Navigator
from game.ui.scenes.starting import play_on
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button
from game.ui.widgets.effects import ease_out

BANNER_SECONDS, MOVING_SECONDS = 1.6, 0.4
REMARK_SECONDS = 4.0
NEWS_HEIGHT = 46


class ResultScene(GameScene):
    row_heights = (46,)

    def __init__(self, go: Navigator, board: BoardView, review: Task[Review] | None, sitting: Sitting) -> None:
        super().__init__(go, sitting.match, board)
        self.look, self._review, self._decisions = sitting.look, review, sitting.decisions
        self._story = story(self.match)
        self._missed: TurningPoint | None = None  # a win, in a game that was drawn
        self.ended_at, self.focus = self.screen.now, "onward"
        board.enabled = False
        self.screen.redraw(BANNER_SECONDS + MOVING_SECONDS)
        for seat, words in chatter(self.match).items() if self.screen.settings.chatter else ():
            self.speak(seat, words, REMARK_SECONDS)

    def onward(self) -> Button:
        raise NotImplementedError

    @property
    def headline(self) -> str:
        winner = self.match.outcome.winner
        return cards.result_words(self.match) + (
            "!" if winner is not None and self.match.players[winner] == YOU else ""
        )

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
        return Advice(forfeits(self.match) or self._story, is_warning=bool(self.match.forfeited_seats))

    def open_lab(self) -> None:
        self.go.lab(self.match.position)

    def _open_review(self) -> None:
        """At the move that decided the game."""
        decisive = self._missed or ending_of(self.match)
        self.go.review(self.match, self._decisions, decisive.number + 1 if decisive else None)

    def buttons(self) -> list[list[Button]]:
        review = Button("review", "Review", self._open_review, pygame.K_r, width=74)
        return [[self.onward(), review, Button("menu", "Menu", self.back, width=62)]]

    def draw_header(self, paint: Painter, area: FRect) -> None:
        """The banner takes its place."""

    def draw_over(self, paint: Painter) -> None:
        super().draw_over(paint)
        self._draw_banner(paint)

    def _draw_banner(self, paint: Painter) -> None:
        """Large at first, away from the winning line. Then it moves to the head of the panel, to hide nothing."""
        position, theme, area = self.match.position, paint.theme, self.screen.view.board
        heights = [self.board.centre(cell)[1] for line in winning_lines(position) for cell in line] or [area.top]
        side = -1 if min(heights) - area.top > area.bottom - max(heights) else 1
        age = self.screen.now - self.ended_at
        moved = 1 if self.screen.settings.reduced_motion else ease_out((age - BANNER_SECONDS) / MOVING_SECONDS)
        down = side * (area.h / 2 - 124 + 14 * ease_out(age / MOVING_SECONDS))
        large = FRect(0, 0, 340, 62).move_to(center=(area.centerx, area.centery + down))
        rect = FRect([start + (end - start) * moved for start, end in zip(large, self.areas().header, strict=True)])
        winner = self.match.outcome.winner
        paint.box(rect, theme.text if winner is None else theme.seats[winner], theme.panel, radius=31)
        paint.heading(self.headline, rect.inflate(-30, -4), 23 if moved else 36, theme.ink, CENTRE)


class FreeResultScene(ResultScene):
    def __init__(
        self,
        go: Navigator,
        profile: Profile,
        board: BoardView,
        review: Task[Review] | None,
        sitting: FreeSitting,
        school: Action,
    ) -> None:
        super().__init__(go, board, review, sitting)
        self._profile, self._sitting, self._school = profile, sitting, school
        match, computers = self.match, {player.kind for player in self.match.players if player.is_computer}
        is_draw = bool(self.own_seats) and match.outcome.winner is None
        self._has_held_hard = is_draw and computers == {"hard"} and match.is_past_its_opening
        self._news = match_news(sitting.series) if sitting.series.house.first_to else rank_news(sitting)
        if self._has_held_hard and not self._news[0]:
            self._news = "A draw to be proud of", "Hard punishes any slip, and found none."
        self.box_height = 88 + (NEWS_HEIGHT if self._news[0] else 0)
        has_not_won = bool(self.own_seats) and match.outcome.winner not in self.own_seats and not self._has_held_hard
        self._offers_capture = is_draw and match.rules == TRIO.rules
        self._offers_school = has_not_won and match.rules.players == 3 and not profile.store.get(Progress).lessons_done

    @property
    def headline(self) -> str:
        return "You held Hard!" if self._has_held_hard else super().headline

    def offer(self) -> Button | None:
        if self._offers_capture:
            return Button("capture", "Try Capture: it has a winner", self._try_capture)
        return Button("school", "Learn to win", self._school) if self._offers_school else None

    def _try_capture(self) -> None:
        self._profile.change_choices(mode=CAPTURE.name)
        series = Series(self._sitting.series.lineup, house=self._sitting.series.house)
        play_on(self.go, self._profile, Match(CAPTURE.rules, series.lineup, self._profile.new_seed()), series)

    def onward(self) -> Button:
        words, rules = rematch_words(self._sitting.series), self.match.rules
        if len(self.own_seats) == 1:
            words += f" as {marker(rules, (self.own_seats[0] + 1) % rules.players)}"
        return Button("onward", words, self._rematch, primary=True)

    def _rematch(self) -> None:
        self._sitting.rematch(self._profile.new_seed())
        self.go.play(self._sitting)

    def status(self, seat: int) -> str:
        series = self._sitting.series
        draws = f", {counted(series.draws, 'draw')}" if series.draws else ""
        return counted(series.wins[series.place_at(seat)], "win") + draws

    def draw_box(self, paint: Painter, area: FRect) -> None:
        height = NEWS_HEIGHT if self._news[0] else 0
        cards.draw_message(paint, area, self.words, paint.theme.raised, height + self.offer_room)
        if height:
            news, reason = stack(foot_of(area.inflate(-24, 0), height).move(0, -self.offer_room - 8), 26, None, gap=0)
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
        return f"Up to rank {now}!", "Tricky will choose more carefully now."
    if now < before:
        return f"Down to rank {now}", "That was another draw." if is_draw else "A win takes you back up."
    if is_draw and now > RANKS[0]:
        return f"Still rank {now}", "A second draw would lower it."
    return f"Still rank {now}", "It is the top. Try Hard!" if now == RANKS[-1] else "A win takes you up."
