"""A free game: its help, a newcomer's guide, and the ways to end it."""

from collections.abc import Sequence
from dataclasses import replace

from game.activity.activity import Services
from game.activity.free_result import FreeResult
from game.activity.game import LocalGame
from game.activity.plain import reader_for
from game.activity.road import at_its_table, standing_words
from game.activity.teaching import caption_of, help_left
from game.activity.view import Action, Caption, Picture, TableView
from game.coach.guide import Help, Tip, is_guided, tips_for
from game.coach.remarks import Advice
from game.coach.threats import threats
from game.coach.wording import goal_sentence
from game.core.modes import TRIO, marker
from game.players.lineup import is_gentle
from game.sitting.free import FreeSitting
from game.sitting.sitting import Event
from game.storage.results import Statistics

RULE_TURNS = 2  # of the player's own, for which a first game shows its rule
ORDINALS = ("first", "second", "third")


class FreeGame(LocalGame):
    sitting: FreeSitting

    def __init__(self, services: Services, sitting: FreeSitting) -> None:
        super().__init__(services, sitting)
        statistics = services.profile.store.get(Statistics)
        self._is_new_mode = not statistics.has_played(self.match.rules)
        is_taught = sitting.allows_help and is_guided(self.match)
        self._help = help_left(statistics, self.match.rules) if is_taught else Help.NONE
        self._knows_the_tactics = help_left(statistics, TRIO.rules) is not Help.CELL
        self._tip: Tip | None = None
        self._look_for_a_tip()

    def view(self) -> TableView:
        view = at_its_table(super().view(), self.sitting)
        if self._help is Help.CELL and self._settings.coach:
            view = replace(view, corner=None)  # The table's sentence would be a second thing to read.
        if self._tip and self._tip.cell and self._settings.coach:
            view = replace(view, account=Caption())  # So would the round's account.
        # Once the guide has faded, a ranked game never says where to play, nor where not to.
        may_warn = self._help is not Help.NONE or not self.sitting.is_scored
        marks = replace(view.marks, warns_of_pairs=view.marks.warns_of_pairs and may_warn)
        return replace(view, caption=self._caption(view.caption), marks=marks, actions=tuple(self._actions()))

    def result(self) -> FreeResult:
        return FreeResult(self._services, self.sitting)

    def open_lab(self) -> None:
        if self.sitting.allows_help:
            self.sitting.note_help()
            self._window.lab(self.match.position)

    def _seat_words(self, seat: int) -> str:
        if self.sitting.table:
            return standing_words(self.sitting, self.match.players[seat])
        return super()._seat_words(seat)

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

    def _take(self, events: Sequence[Event]) -> None:
        super()._take(events)
        self._look_for_a_tip()

    def _look_for_a_tip(self) -> None:
        is_due = self._settings.coach and self._help is not Help.NONE
        self._tip = tips_for(self.match).get(self._help) if is_due else None
        if self._tip and self._tip.is_help:
            self.match.was_coached = True

    def _caption(self, advice: Caption) -> Caption:
        if self._adviser.is_dead:
            return replace(advice, offer=Action("draw", "Take the draw", self._offer_draw, "d", is_primary=True))
        if self._tip and self._settings.coach and not self._adviser.has_been_asked:
            return self._tip_caption(self._tip)
        if advice.words or not self.match.human_seats:
            return advice
        if self._is_new_mode and self._turns_taken < RULE_TURNS and not threats(self.match.position):
            return Caption(self._welcome() + goal_sentence(self.match.rules), picture=Picture.RULE)
        tactic = self._tactic_caption()
        if tactic.words or self._turns_taken:
            return tactic
        return Caption(self._welcome() + goal_sentence(self.match.rules))

    def _tip_caption(self, tip: Tip) -> Caption:
        """The rule comes first. On the next turn nothing has been given away yet, and the guide can be sent off."""
        caption = caption_of(tip, reader_for(self.match, self.match.human_seats))
        if self._turns_taken == 0 and self._is_new_mode:
            return replace(caption, picture=Picture.RULE)
        if self._turns_taken == 0:  # The player's letter changes from game to game.
            return replace(caption, words=self._welcome() + caption.words, picture=None)
        if self._turns_taken == 1:
            return replace(caption, picture=None, offer=Action("no tips", "No tips", self._dismiss_the_guide, "n"))
        return caption

    def _dismiss_the_guide(self) -> None:
        self._services.profile.change_setting("coach", False)
        self._window.notify("The coach is off. Settings brings it back.")

    def _tactic_caption(self) -> Caption:
        """A gentle game that counts for nothing names a tactic as it arises, once the player has met its terms."""
        tactic = self._adviser.tactic
        is_understood = self._knows_the_tactics or bool(self.match.rules.captures)
        is_due = self._settings.coach and is_gentle(self.match) and not self.sitting.is_scored
        if not (tactic and is_due and is_understood):
            return Caption()
        advice = Advice(tactic.remark.without_cells(), tactic.is_warning)
        return Caption.of(advice, reader_for(self.match, self.match.human_seats))

    def _welcome(self) -> str:
        people = self.match.human_seats
        if self._turns_taken or len(people) != 1 or self.match.is_arranged:
            return ""
        return f"You are {marker(self.match.rules, people[0])}, and move {ORDINALS[people[0]]}. "
