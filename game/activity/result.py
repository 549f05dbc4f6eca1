"""What the results of a free game and of an arcade stage share: the story, and the way to the review."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

from game.activity.activity import Activity, Services, Updated
from game.activity.plain import plain_view
from game.activity.view import Action, TableView, Tone
from game.coach.ending import forfeits
from game.coach.remarks import Remark
from game.sitting.sitting import Sitting


class GameResult(Activity):
    def __init__(self, services: Services, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.match = sitting.match
        self._services = services
        self._window = services.window
        self._reviewing = services.reviews.of(self.match, is_own=bool(self.match.human_seats))
        self._reviewed_story: Remark | None = None

    def view(self) -> TableView:
        match = self.match
        view = plain_view(match, match.human_seats, self._status, story=self._story())
        if match.forfeited_seats:
            view = replace(view, caption=replace(view.caption, tone=Tone.WARNING))
        onward = self._onward()
        review = Action("review", "Review", partial(self._window.review, match, self.sitting.decisions), "r")
        actions = onward, review, Action("menu", "Menu", self.back)
        return replace(view, title=self.sitting.title, actions=actions, default_action=onward.name)

    def back(self) -> None:
        self._window.back()

    def open_lab(self) -> None:
        self._window.lab(self.match.position)

    def _advance(self, now: float, is_in_view: bool) -> None:
        found = self._reviewing.found
        if found and found.story != self._reviewed_story:
            self._reviewed_story = found.story
            self._tell(Updated())

    def _story(self) -> Remark | None:
        return forfeits(self.match) or self._reviewed_story

    def _status(self, seat: int) -> str:
        return ""

    @abstractmethod
    def _onward(self) -> Action: ...
