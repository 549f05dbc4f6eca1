"""The result of a free game: the tally, what it did to the rank, and what to try next."""

from dataclasses import replace

from game.activity.activity import Services
from game.activity.lesson import LessonExercise
from game.activity.next_step import GAMES_BEFORE_A_LESSON, GAMES_BEFORE_MEDIUM, fitting_lesson, games_without_a_win
from game.activity.rank_news import rank_news
from game.activity.result import GameResult
from game.activity.road import at_its_table, standing_words
from game.activity.teaching import OWN_WIN
from game.activity.view import Action, Caption, Sign, TableView
from game.coach.wording import counted, match_news, rematch_words
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO
from game.core.rank import RANKS
from game.core.series import Series
from game.players.lineup import is_gentle, one_person_against
from game.players.tables import has_road
from game.sitting.free import FreeSitting
from game.storage.results import Ranks


class FreeResult(GameResult):
    sitting: FreeSitting

    def __init__(self, services: Services, sitting: FreeSitting) -> None:
        super().__init__(services, sitting)
        match = self.match
        computers = {player.kind for player in match.players if player.is_computer}
        self._is_own_draw = bool(match.human_seats) and match.outcome.winner is None
        self._has_held_hard = self._is_own_draw and computers == {"hard"} and match.is_past_its_opening
        self._is_taught_mode = len(match.human_seats) == 1 and has_road(match.rules)
        self._winless = games_without_a_win(sitting, services.profile.store.get(Ranks)) if self._is_taught_mode else 0
        self._sign = self._news()

    def view(self) -> TableView:
        view = at_its_table(super().view(), self.sitting)
        headline = self._headline() or view.headline
        return replace(view, headline=headline, caption=self._with_offer(view.caption), corner=self._sign)

    def _headline(self) -> str:
        """A ranked game has had no hint, no undo and no look in the lab."""
        match = self.match
        if self._has_held_hard:
            return "You held Hard!"
        is_unaided_win = self.sitting.is_ranked and not match.was_coached and match.outcome.winner in match.human_seats
        return OWN_WIN if is_unaided_win and self._is_taught_mode and is_gentle(match) else ""

    def _with_offer(self, story: Caption) -> Caption:
        is_at_the_bottom = {player.rank for player in self.match.players if player.is_computer} == {RANKS[0]}
        if self._winless >= GAMES_BEFORE_MEDIUM and is_at_the_bottom and self._winless % 2:  # A lesson comes between.
            words = f"{story.words} Medium is gentler: it plans nothing."
            return replace(story, words=words, offer=Action("medium", "Try Medium", self._try_medium))
        if self._winless >= GAMES_BEFORE_A_LESSON and not self._has_held_hard:
            return replace(story, offer=Action("lesson", "Take a lesson", self._take_a_lesson))
        if self._is_own_draw and self.match.rules == TRIO.rules:
            words = f"{story.words} Capture nearly always has a winner."
            return replace(story, words=words, offer=Action("capture", "Try Capture", self._try_capture))
        return story

    def _take_a_lesson(self) -> None:
        self._window.begin(LessonExercise(self._services, *fitting_lesson(self.match, self._reviewing.found)))

    def _try_medium(self) -> None:
        profile = self._services.profile
        profile.change_choices(seats=profile.choices.seats_at("medium"))
        players = one_person_against("medium", self.match.rules, seat=0)
        self._window.new_game(Match(self.match.rules, players, profile.new_seed()), Series(list(players)))

    def _news(self) -> Sign | None:
        series = self.sitting.series
        if series.champion is not None:
            return Sign("Match over", " ".join(match_news(series)))
        if series.house.first_to:
            return Sign(*match_news(series))
        if sign := rank_news(self.sitting):
            return sign
        return Sign("Be proud", "Hard found no way through.") if self._has_held_hard else None

    def _status(self, seat: int) -> str:
        if self.sitting.table:
            return standing_words(self.sitting, self.match.players[seat])
        series = self.sitting.series
        wins = counted(series.wins[series.place_at(seat)], "win")
        return f"{wins}, {counted(series.draws, 'draw')}" if series.draws else wins

    def _onward(self) -> Action:
        table = self.sitting.next_table
        if table and table != self.sitting.table:
            return Action("onward", f"To the {table.name}", self._rematch, is_primary=True)
        return Action("onward", rematch_words(self.sitting.series), self._rematch, is_primary=True)

    def _rematch(self) -> None:
        self.sitting.rematch(self._services.profile.new_seed())
        self._window.play(self.sitting)

    def _try_capture(self) -> None:
        profile = self._services.profile
        profile.change_choices(mode=CAPTURE.name)
        series = Series(self.sitting.series.lineup, house=self.sitting.series.house)
        self._window.new_game(Match(CAPTURE.rules, series.lineup, profile.new_seed()), series)
