"""The end of a game, over the board as it ended."""

import pygame
from pygame import FRect

from game.coach.ending import deciding_move, forfeits, is_won_on_the_board, plain_story
from game.coach.moments import moment_of
from game.coach.remarks import Advice
from game.coach.wording import counted, match_news, rematch_words
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO, marker
from game.core.player import YOU
from game.core.position import Position
from game.core.rank import RANKS
from game.core.series import Series
from game.sitting.free import FreeSitting
from game.sitting.reviews import Reviewing
from game.sitting.sitting import Sitting
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.game import GameScene
from game.ui.scenes.scene import Action
from game.ui.scenes.starting import play_on
from game.ui.widgets import cards
from game.ui.widgets.caption import Caption
from game.ui.widgets.controls import Button
from game.ui.widgets.effects import overshoot

REPLAY_STARTS, REPLAY_STEP = 2.2, 0.5  # seconds
MEDAL_WIDTH = 34
RANK_DOWN = "Rank down"
MEDAL_TURNS, MEDAL_SECONDS = 1.2, 0.4  # when the rank moves, and for how long


class ResultScene(GameScene):
    def __init__(self, played: GameScene, review: Reviewing, sitting: Sitting) -> None:
        super().__init__(played.go, sitting.match, played.board)
        self.title, self.setting, self.figures = played.title, played.setting, played.figures
        self._review, self._decisions = review, sitting.decisions
        self._story = plain_story(self.match)  # until the review has more to say
        self.ended_at, self.focus = self.screen.now, "onward"
        self._replay = self._winning_moves()  # the positions that are still to be shown
        self._next_step = self.screen.now + REPLAY_STARTS
        self.board.enabled = False
        self.screen.redraw(MEDAL_TURNS + MEDAL_SECONDS)
        self.react(is_urgent=True)

    def _winning_moves(self) -> list[Position]:
        match = self.match
        if (
            not is_won_on_the_board(match)
            or deciding_move(match) < match.plain_from
            or self.screen.settings.reduced_motion
        ):
            return []
        return list(match.positions[deciding_move(match) :])

    @property
    def is_replaying(self) -> bool:
        return self.board.position is not self.match.position

    def skip(self) -> None:
        super().skip()
        self._replay.clear()
        if self.is_replaying:
            self.board.show(self.match.position)

    def leave(self) -> None:
        self.skip()

    def _step(self) -> None:
        before, after = self.board.position, self._replay.pop(0)
        self._next_step = self.screen.now + REPLAY_STEP
        self.board.show(after)
        if len(after.moves) == len(before.moves) + 1:
            moment = moment_of(before, after)
            self.board.effects.announce(moment, 0, self.tray_spots(moment.move, after), self.own_seats)
            self._next_step += REPLAY_STEP * bool(moment.move.pairs or moment.tactic)

    def onward(self) -> Button:
        raise NotImplementedError

    @property
    def headline(self) -> str:
        return "How it was won" if self.is_replaying else self.verdict

    @property
    def verdict(self) -> str:
        winner = self.match.outcome.winner
        is_mine = winner is not None and self.match.players[winner] == YOU
        return cards.result_words(self.match) + ("!" if is_mine else "")

    @property
    def headline_age(self) -> float:
        return self.screen.age_of(self.ended_at)

    def update(self) -> None:
        if self._replay and self.screen.now >= self._next_step:
            self._step()
        if (found := self._review.found) and found.story != self._story:
            self._story = found.story
            self.screen.redraw()

    @property
    def advice(self) -> Advice:
        return Advice(forfeits(self.match) or self._story, is_warning=bool(self.match.forfeited_seats) or self._is_lost)

    @property
    def _is_lost(self) -> bool:
        return bool(self.own_seats) and self.match.outcome.winner not in (None, *self.own_seats)

    def open_lab(self) -> None:
        self.go.lab(self.match.position)

    def _open_review(self) -> None:
        self.go.review(self.match, self._decisions)

    def buttons(self) -> list[Button]:
        review = Button("review", "Review", self._open_review, pygame.K_r)
        return [self.onward(), review, Button("menu", "Menu", self.back)]

    def draw_marks(self, paint: Painter) -> None:
        if self.is_replaying:
            self.board.light(paint, self.advice.remark.cells)
        else:
            super().draw_marks(paint)


class FreeResultScene(ResultScene):
    def __init__(
        self, played: GameScene, profile: Profile, review: Reviewing, sitting: FreeSitting, school: Action
    ) -> None:
        super().__init__(played, review, sitting)
        self._profile, self._sitting, self._school = profile, sitting, school
        match, computers = self.match, {player.kind for player in self.match.players if player.is_computer}
        is_draw = bool(self.own_seats) and match.outcome.winner is None
        self._has_held_hard = is_draw and computers == {"hard"} and match.is_past_its_opening
        self._news = match_news(sitting.series) if sitting.series.house.first_to else rank_news(sitting)
        if sitting.series.champion is not None:
            self._news = "Match over", " ".join(self._news)
        elif self._has_held_hard and not self._news[0]:
            self._news = "Be proud", "Hard punishes any slip, and found none."
        is_moved = sitting.is_ranked and sitting.standing.rank != sitting.standing_before.rank
        self._ranks = [sitting.standing_before.rank, sitting.standing.rank] if is_moved else []  # the first is shown
        has_not_won = bool(self.own_seats) and match.outcome.winner not in self.own_seats and not self._has_held_hard
        self._offers_capture = is_draw and match.rules == TRIO.rules
        self._offers_school = has_not_won and match.rules.players == 3 and not profile.store.get(Progress).lessons_done

    @property
    def verdict(self) -> str:
        return "You held Hard!" if self._has_held_hard else super().verdict

    def update(self) -> None:
        super().update()
        if self._ranks[1:] and self.headline_age >= MEDAL_TURNS:
            self.screen.play_sound("rank up" if self._ranks.pop(0) < self._ranks[0] else "rank down")

    def caption(self) -> Caption:
        if self._offers_capture:
            offer = Button("capture", "Try Capture", self._try_capture)
            return Caption(f"{self.words} Capture nearly always has a winner.", offer=offer)
        offer = Button("school", "Learn to win", self._school)
        return Caption(self.words, offer=offer if self._offers_school else None)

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

    def draw_corner(self, paint: Painter, area: FRect) -> None:
        if not self._news[0]:
            return
        colour = paint.theme.danger if self._news[0] == RANK_DOWN else paint.theme.accent
        title = cards.draw_sign(paint, area, *self._news, colour, MEDAL_WIDTH if self._ranks else 0)
        if self._ranks:
            spot = title.left - MEDAL_WIDTH / 2 - 2, title.centery
            zoom = 1 if self._ranks[1:] else overshoot((self.headline_age - MEDAL_TURNS) / MEDAL_SECONDS)
            paint.picture("art/medal", spot, MEDAL_WIDTH, colour, zoom=zoom)
            paint.heading(str(self._ranks[0]), FRect(0, 0, 30, 30).move_to(center=spot), 19, paint.theme.ink, CENTRE)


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
        return "Rank up!", "Tricky chooses more carefully now."
    if now < before:
        return RANK_DOWN, "That was another draw." if is_draw else "A win takes you back up."
    if is_draw and now > RANKS[0]:
        return f"Still rank {now}", "A second draw would lower it."
    return f"Still rank {now}", "It is the top. Try Hard!" if now == RANKS[-1] else "A win takes you up."
