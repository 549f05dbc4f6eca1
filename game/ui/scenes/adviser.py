"""What the message box says during a game: a hint, a warning, a lesson or the goal. No drawing."""

from functools import partial

from game.ai.budget import Budget
from game.coach.hints import Hint, hint
from game.coach.lessons import LESSONS, Lesson, next_lesson
from game.coach.threats import warning
from game.match import Match
from game.rules import no_line_possible
from game.storage.documents import Progress
from game.storage.profile import Profile
from game.worker import Task, Thinker

HINT_SECONDS = 0.7
DEAD_GAME = "Nobody can complete a line any more, so this game will be a draw."


class Adviser:
    def __init__(self, profile: Profile, thinker: Thinker, match: Match) -> None:
        self._profile, self._thinker = profile, thinker
        self._match = match
        self._hint: Task[Hint] | None = None
        self._seen = set(profile.store.get(Progress).lessons_seen)
        self.lesson: Lesson | None = None
        self.is_dead = False
        self.look_again()

    def look_again(self) -> None:
        """Call whenever the position changes. A lesson stays up until the player's next turn."""
        match = self._match
        self.forget_hint()
        self.is_dead = no_line_possible(match.position)
        if match.awaits_person:
            self.lesson = next_lesson(match.position, self._seen)
            if self.lesson:
                self._mark_seen({self.lesson.name})

    def skip_lessons(self) -> None:
        self.lesson = None
        self._mark_seen({lesson.name for lesson in LESSONS})

    def _mark_seen(self, names: set[str]) -> None:
        self._seen |= names
        with self._profile.store.editing(Progress) as progress:
            progress.lessons_seen = sorted(names.union(progress.lessons_seen))

    def ask_for_hint(self) -> None:
        self._hint = self._hint or self._thinker.submit(partial(hint, self._match.position, Budget(HINT_SECONDS)))

    def forget_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None

    @property
    def hint(self) -> Hint | None:
        return self._hint.result if self._hint else None

    @property
    def is_thinking(self) -> bool:
        return self._hint is not None and not self._hint.done

    @property
    def shows_threats(self) -> bool:
        """On request, and while the lessons last. In a dead game, no threat can be carried out."""
        return bool(self._profile.settings.show_threats or self.lesson) and not self.is_dead

    @property
    def warning(self) -> str:
        return warning(self._match.position) if self.shows_threats and self._match.awaits_person else ""

    @property
    def message(self) -> str:
        if self._hint and self._hint.error:
            return f"There is no hint: {self._hint.error}."
        if self._hint:
            return f"Hint: {self.hint.sentence}" if self.hint else "Looking for a good move..."
        if self.is_dead:
            return DEAD_GAME
        return f"{self.lesson.text if self.lesson else ''} {self.warning}".strip()
