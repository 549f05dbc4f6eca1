"""The result of a free game: the tally, what it did to the rank, and what to try next."""

from dataclasses import replace

from game.activity.activity import Services
from game.activity.rank_news import rank_news
from game.activity.result import GameResult
from game.activity.view import Action, Caption, Sign, TableView
from game.coach.wording import counted, match_news, rematch_words
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO, marker
from game.core.series import Series
from game.sitting.free import FreeSitting
from game.storage.progress import Progress


class FreeResult(GameResult):
    sitting: FreeSitting

    def __init__(self, services: Services, sitting: FreeSitting) -> None:
        super().__init__(services, sitting)
        match = self.match
        computers = {player.kind for player in match.players if player.is_computer}
        self._is_own_draw = bool(match.human_seats) and match.outcome.winner is None
        self._has_held_hard = self._is_own_draw and computers == {"hard"} and match.is_past_its_opening
        self._is_unschooled = not services.profile.store.get(Progress).lessons_done
        self._sign = self._news()

    def view(self) -> TableView:
        view = super().view()
        headline = "You held Hard!" if self._has_held_hard else view.headline
        return replace(view, headline=headline, caption=self._with_offer(view.caption), corner=self._sign)

    def _with_offer(self, story: Caption) -> Caption:
        match = self.match
        if self._is_own_draw and match.rules == TRIO.rules:
            words = f"{story.words} Capture nearly always has a winner."
            return replace(story, words=words, offer=Action("capture", "Try Capture", self._try_capture))
        has_not_won = bool(match.human_seats) and match.outcome.winner not in match.human_seats
        if has_not_won and not self._has_held_hard and match.rules.players == 3 and self._is_unschooled:
            return replace(story, offer=Action("school", "Learn to win", self._window.school))
        return story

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
        series = self.sitting.series
        wins = counted(series.wins[series.place_at(seat)], "win")
        return f"{wins}, {counted(series.draws, 'draw')}" if series.draws else wins

    def _onward(self) -> Action:
        label = rematch_words(self.sitting.series)
        rules = self.match.rules
        people = self.match.human_seats
        if len(people) == 1:
            next_seat = (people[0] + 1) % rules.players
            label += f" as {marker(rules, next_seat)}"
        return Action("onward", label, self._rematch, is_primary=True)

    def _rematch(self) -> None:
        self.sitting.rematch(self._services.profile.new_seed())
        self._window.play(self.sitting)

    def _try_capture(self) -> None:
        profile = self._services.profile
        profile.change_choices(mode=CAPTURE.name)
        series = Series(self.sitting.series.lineup, house=self.sitting.series.house)
        self._window.new_game(Match(CAPTURE.rules, series.lineup, profile.new_seed()), series)
