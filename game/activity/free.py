"""A free game: its help, its tips, and the ways to end it."""

from dataclasses import replace

from game.activity.activity import Services
from game.activity.free_result import FreeResult
from game.activity.game import LocalGame
from game.activity.plain import reader_for
from game.activity.view import Action, Caption, Picture, TableView
from game.coach.threats import threats
from game.coach.tips import block_first, free_move_tip
from game.coach.wording import goal_sentence
from game.core.lines import forks
from game.core.modes import TRIO, marker
from game.sitting.free import FreeSitting
from game.storage.progress import Progress
from game.storage.results import Statistics

RULE_TURNS = 2  # of the player's own, for which a first game shows its rule
ORDINALS = ("first", "second", "third")
SCHOOL_TIP = "Two opponents block an open four. School shows what wins."


class FreeGame(LocalGame):
    sitting: FreeSitting

    def __init__(self, services: Services, sitting: FreeSitting) -> None:
        super().__init__(services, sitting)
        store = services.profile.store
        is_unschooled = not store.get(Progress).lessons_done
        self._needs_school = is_unschooled and sitting.allows_help and self.match.rules == TRIO.rules
        self._is_new_mode = not store.get(Statistics).has_played(self.match.rules)

    def view(self) -> TableView:
        view = super().view()
        caption = view.caption
        if self._adviser.is_dead:
            caption = replace(caption, offer=Action("draw", "Take the draw", self._offer_draw, "d", is_primary=True))
        elif not caption.words and self.match.human_seats:
            caption = self._tip()
        return replace(view, caption=caption, actions=tuple(self._actions()))

    def result(self) -> FreeResult:
        return FreeResult(self._services, self.sitting)

    def open_lab(self) -> None:
        if self.sitting.allows_help:
            self.sitting.note_help()
            self._window.lab(self.match.position)

    def _actions(self) -> list[Action]:
        if not self.sitting.allows_help:
            return [*self._looking_actions(), *self._leaving_actions()]
        return [
            Action("hint", "Hint", self._hint, "h", is_enabled=self.match.awaits_person),
            Action("undo", "Undo", self._undo, "u", is_enabled=self._has_something_to_lose),
            *self._looking_actions(),
            Action("end", "End game", self._end, "e"),
            *self._leaving_actions(),
        ]

    def _hint(self) -> None:
        self.sitting.note_help()
        self._adviser.ask_for_hint()

    def _undo(self) -> None:
        self._take(self.sitting.undo())

    def _end(self) -> None:
        if not self._has_something_to_lose:
            self._restart()
            return
        answers = [Action("give up", "Give up", self._give_up)]
        if not self.match.rules.captures:
            answers.insert(0, Action("offer a draw", "Offer a draw", self._offer_draw))
        question = "Giving up this ranked game counts as a loss." if self.sitting.is_at_stake else "End this game?"
        self._window.ask(question, answers, way_back="Play on")

    def _give_up(self) -> None:
        self._restart()
        self._window.notify("That game is kept in Games. This is a new one.")

    def _restart(self) -> None:
        self.sitting.restart(self._services.profile.new_seed())
        self._window.play(self.sitting)

    def _offer_draw(self) -> None:
        if not self.match.is_over:
            self._take(self.sitting.offer_draw())

    def _tip(self) -> Caption:
        """No tip may lure the player from a win or a block."""
        match = self.match
        is_calm = not threats(match.position)
        welcome = self._welcome()
        goal = goal_sentence(match.rules)
        if self._is_new_mode and self._turns_taken < RULE_TURNS and is_calm:
            return Caption(welcome + goal, picture=Picture.RULE)
        if len(match.human_seats) == 1 and (tip := self._lone_player_s_tip(welcome, is_calm)):
            return tip
        return Caption() if self._turns_taken else Caption(welcome + goal)

    def _lone_player_s_tip(self, welcome: str, is_calm: bool) -> Caption | None:
        match = self.match
        (seat,) = match.human_seats
        reader = reader_for(match, [seat])
        if self.sitting.allows_help and self._settings.coach:
            if warning := block_first(match, seat):
                return Caption(reader.words(warning))
            if tip := free_move_tip(match, seat):
                return Caption(welcome + reader.words(tip), picture=Picture.OPEN_THREE)
        if not self._needs_school:
            return None
        can_fork = match.awaits_person and is_calm and bool(forks(match.position, seat))
        if can_fork or not self._turns_taken:
            return Caption(welcome + SCHOOL_TIP, offer=Action("school", "School", self._window.school))
        return None

    def _welcome(self) -> str:
        people = self.match.human_seats
        if self._turns_taken or len(people) != 1 or self.match.is_arranged:
            return ""
        return f"You are {marker(self.match.rules, people[0])}, and move {ORDINALS[people[0]]}. "
