"""What the message box says during a game: a hint, a warning or a tactic."""

from functools import partial

from game.ai import Budget
from game.coach.draws import is_dead
from game.coach.hints import Suggestion, hint
from game.coach.pairs import last_pair_warning
from game.coach.remarks import Advice, say, verbatim
from game.coach.tactics import tactical_advice
from game.coach.threats import warning
from game.players.worker import Task, Thinker
from game.sitting.sitting import Sitting
from game.storage.documents import Settings

HINT_SECONDS = 0.7
DEAD_GAME = "Nobody is likely to win now."


class Adviser:
    def __init__(self, settings: Settings, thinker: Thinker, sitting: Sitting) -> None:
        self._settings = settings
        self._thinker = thinker
        self._sitting = sitting
        self._hint: Task[Suggestion] | None = None
        self.look_again()

    def look_again(self) -> None:
        """Call whenever the position changes."""
        match = self._sitting.match
        self.forget_hint()
        self.is_dead = is_dead(match.position)
        is_due = match.awaits_person and self._sitting.allows_help and not self.is_dead
        self.tactic = tactical_advice(match.position) if is_due else None

    def ask_for_hint(self) -> None:
        job = partial(hint, self._sitting.match.position, Budget(HINT_SECONDS))
        self._hint = self._hint or self._thinker.submit(job, urgent=True)

    def forget_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None

    @property
    def hint(self) -> Suggestion | None:
        return self._hint.result if self._hint else None

    @property
    def has_been_asked(self) -> bool:
        return self._hint is not None

    @property
    def is_thinking(self) -> bool:
        return self._hint is not None and not self._hint.done

    @property
    def shows_threats(self) -> bool:
        return self._settings.show_threats and not self.is_dead

    @property
    def advice(self) -> Advice:
        if self._hint and self._hint.error:
            return Advice(verbatim(f"There is no hint: {self._hint.error}."))
        if self._hint:
            return Advice(self.hint.remark if self.hint else say("Looking for a good move..."))
        if self.is_dead:
            return Advice(say(DEAD_GAME))
        match = self._sitting.match
        if self.shows_threats and match.awaits_person and (advice := self._about_threats()).remark:
            return advice
        me = match.position.turn if match.awaits_person else min(match.human_seats, default=None)
        return last_pair_warning(match.position, me)

    def _about_threats(self) -> Advice:
        """A game that counts tells only of the others' winning cells, which anybody can see."""
        plain = warning(self._sitting.match.position)
        if self._sitting.is_scored:
            return plain if plain.is_warning else Advice()
        return self.tactic or plain
