"""The end of a game, over the board as it ended."""

from functools import partial

import pygame
from pygame import FRect

from game.ai.players.attention import RANKS
from game.arcade.scoring import SEAT, awards
from game.coach.ending import ending_of, fatal_oversight, story
from game.coach.moments import closest, efforts
from game.coach.wording import counted
from game.match import Match
from game.modes import marker
from game.player import HUMAN, YOU
from game.rules import winning_lines
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.sitting import Sitting
from game.ui.draw.layout import beside, columns, rows, stack
from game.ui.draw.painter import CENTRE, LEFT, RIGHT, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber, ease_out

BANNER_SECONDS, SINKING_SECONDS = 2.5, 0.4
LINE_HEIGHT = 23


class ResultScene(Scene):
    def __init__(self, screen: Screen, go: Ways, sitting: Sitting, board: BoardView) -> None:
        super().__init__(screen, go)
        self._match, self._title, self._why = sitting.match, sitting.title, partial(go.why, sitting)
        self._decisions = sitting.decisions
        self._story, ending = story(self.match, self._decisions), ending_of(self.match)
        self._oversight = fatal_oversight(self.match, ending, self._decisions) if ending else None
        self._board = board
        self._ended_at = screen.now
        self._efforts = efforts(self.match)
        board.enabled = False
        winner, humans = self.match.winner, self.match.human_seats
        screen.redraw(BANNER_SECONDS + SINKING_SECONDS)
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

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.panel, cards.HEADER_HEIGHT, cards.CARDS_HEIGHT, None, 54, 40)

    def widgets(self) -> list[Widget]:
        *_, main, others = self._areas()
        why, review, lab, menu = columns(others, 4, gap=6)
        slip = self._oversight[0] if self._oversight else None
        return [
            self.onward(main),
            Button(
                "Why?",
                why,
                lambda: self._why(slip),
                pygame.K_w,
                bool(self._decisions),
            ),
            Button("Review", review, lambda: self.go.replay(self.match, review=True), pygame.K_r),
            Button("Lab", lab, partial(self.go.lab, self.match.position), pygame.K_l),
            Button("Menu", menu, self.back),
        ]

    def draw(self, paint: Painter) -> None:
        match = self.match
        header, players, summary, *_ = self._areas()
        cards.draw_header(paint, header, self._title, match.rules)
        for seat, rect in enumerate(rows(players, match.rules.players)):
            mood = "calm" if match.position.winner is None else cards.mood_of(match.position, seat)
            cards.draw_card(paint, rect, match, seat, self.status(seat), mood)
        paint.panel(summary)
        self.draw_summary(paint, summary.inflate(-28, -16))
        self._board.fit(self.screen.view.board).draw(paint, False, None)
        self._draw_banner(paint)

    def draw_over(self, paint: Painter) -> None:
        self._board.effects.draw(paint)

    def _draw_banner(self, paint: Painter) -> None:
        """Large at first, away from the winning line. Then it sinks to the board's edge, to hide no marker."""
        position, theme, area = self.match.position, paint.theme, self.screen.view.board
        heights = [self._board.centre(cell)[1] for line in winning_lines(position) for cell in line] or [area.top]
        side = -1 if min(heights) - area.top > area.bottom - max(heights) else 1
        age = self.screen.now - self._ended_at
        sunk = 1 if self.screen.settings.reduced_motion else ease_out((age - BANNER_SECONDS) / SINKING_SECONDS)
        large = pygame.Vector2(
            area.centerx, area.centery + side * (area.h / 2 - 84 + 14 * ease_out(age / SINKING_SECONDS))
        )
        rect = FRect(0, 0, 340 - 110 * sunk, 62 - 28 * sunk)
        rect.center = large.lerp((area.centerx, self._board.rect.bottom - 2), sunk)
        winner = self.match.winner
        words = cards.result_words(self.match) + "!" * (winner is not None and self.match.players[winner] == YOU)
        paint.box(rect, theme.text if winner is None else theme.seats[winner], theme.panel, radius=31)
        paint.heading(words, rect.inflate(-30, 0), 36 - 15 * sunk, theme.ink, CENTRE)

    def draw_efforts(self, paint: Painter, area: FRect) -> None:
        """A table of who came closest in a draw."""
        rules, best = self.match.rules, closest(self._efforts)
        title, head, *lines = stack(area, *[LINE_HEIGHT] * (2 + rules.players), gap=0)
        words = "All came equally close" if best is None else f"{self.match.players[best].name} came closest"
        paint.heading(words, title, 18, paint.theme.accent)
        for label, rect in zip(("Longest", "Threats", "Blocks"), beside(head, 24, None, None, None)[1:], strict=True):
            paint.note(label, rect, 14, CENTRE)
        for seat, (effort, line) in enumerate(zip(self._efforts, lines, strict=True)):
            badge, *cells = beside(line, 24, None, None, None)
            paint.marker(rules, seat, badge.center, 21)
            for number, rect in zip((effort.longest_line, effort.threats, effort.blocks), cells, strict=True):
                paint.text(str(number), rect, align=CENTRE)


class FreeResultScene(ResultScene):
    def __init__(self, screen: Screen, go: Ways, sitting: FreeSitting, board: BoardView) -> None:
        super().__init__(screen, go, sitting, board)
        self._sitting = sitting
        self._totals = sitting.totals
        self._rank_news = rank_news(sitting)

    def onward(self, rect: FRect) -> Button:
        return Button("Rematch", rect, self._rematch, primary=True)

    def _rematch(self) -> None:
        self._sitting.rematch(self.go.seed())
        self.go.play(self._sitting)

    def status(self, seat: int) -> str:
        series = self._sitting.series
        return counted(series.wins[series.place_at(seat)], "win") + f", {counted(series.draws, 'draw')}" * bool(
            series.draws
        )

    def draw_summary(self, paint: Painter, area: FRect) -> None:
        match, winner = self.match, self.match.position.winner
        main, rank, totals = stack(area, None, 46 if self._rank_news[0] else 0, 22, gap=0)
        if match.forfeited_seats:
            paint.text(cards.forfeit_words(match), main, colour=paint.theme.danger)
        elif winner is None:
            self.draw_efforts(paint, main)
        else:
            paint.text(self._story or f"{marker(match.rules, winner)} completed a line.", main)
        if self._rank_news[0]:
            news, reason = stack(rank, 26, None, gap=0)
            paint.heading(self._rank_news[0], news, 20, paint.theme.accent)
            paint.note(self._rank_news[1], reason, 14)
        yours = f", {self._totals.wins.get(HUMAN, 0)} won by you" * (len(match.human_seats) == 1)
        paint.note(f"This line-up: {counted(self._totals.games, 'game')}{yours}.", totals, 14)


def rank_news(sitting: FreeSitting) -> tuple[str, str]:
    """What the game has done to the rank, and why."""
    if not sitting.follows_rank:
        ranks = " and ".join(map(str, sorted({player.rank for player in sitting.match.players if player.rank})))
        return ranks and f"Played at rank {ranks}", "This line-up moves no rank."
    before, now, is_draw = sitting.standing_before.rank, sitting.standing.rank, sitting.match.position.winner is None
    if sitting.standing.pinned:
        return f"Rank {now}, pinned", "Unpin it on the menu, and it follows you."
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
    def __init__(self, screen: Screen, go: Ways, sitting: ArcadeSitting, board: BoardView) -> None:
        super().__init__(screen, go, sitting, board)
        self._run, self._before = sitting.run, sitting.before
        self._awards = awards(self.match, self._before.stage)
        self._score = RollingNumber(screen, self._before.score)
        self._score.set(self._run.score)

    def onward(self, rect: FRect) -> Button:
        run = self._run
        label = "Finish the run" if run.is_over else "Next stage" if run.stage > self._before.stage else "Try again"
        return Button(label, rect, self.go.arcade, primary=True)

    def status(self, seat: int) -> str:
        if self.match.position.winner is None and closest(self._efforts) == seat:
            return "Came closest"
        effort = self._efforts[seat]
        return f"{counted(effort.threats, 'threat')}, {counted(effort.blocks, 'block')}"

    def draw_summary(self, paint: Painter, area: FRect) -> None:
        run, before, theme = self._run, self._before, paint.theme
        score, title, *lines, cause = stack(area, 36, 30, *[LINE_HEIGHT] * len(self._awards), None, gap=2)
        if self.match.position.winner != SEAT:
            paint.text(self._story, cause, 15)
        cards.draw_score(paint, score, run.lives, self._score.shown)
        if run.lives < before.lives:
            paint.heading("You lose a life" if run.lives else "That was your last life", title, 20, theme.danger)
        else:
            paint.heading(
                "Stage cleared!" if run.stage > before.stage else "The first draw is free", title, 20, theme.accent
            )
        for award, line in zip(self._awards, lines, strict=True):
            for words, rect, align in zip(
                (award.label, f"+{award.points}"), beside(line, None, 70), (LEFT, RIGHT), strict=True
            ):
                paint.text(words, rect, align=align)
