"""One task of a lesson in School."""

from dataclasses import replace

from game.activity.activity import Services
from game.activity.exercise import Exercise
from game.activity.view import TableView
from game.coach.school import ME, WIN_IN, lessons
from game.core.match import Match
from game.players.lineup import one_person_against
from game.storage.progress import Progress


class LessonExercise(Exercise):
    def __init__(self, services: Services, lesson_index: int, task_index: int = 0) -> None:
        self._lesson_index = lesson_index
        self._task_index = task_index
        self._lesson = lessons()[lesson_index]
        task = self._lesson.tasks[task_index]
        rules = task.position.rules
        match = Match(rules, one_person_against("hard", rules, ME), start=task.position)
        super().__init__(services, match, task, task.instruction, WIN_IN)
        self._is_last_task = task_index + 1 == len(self._lesson.tasks)
        self._is_last_lesson = lesson_index + 1 == len(lessons())

    def view(self) -> TableView:
        return replace(super().view(), title=self._lesson.title)

    def _progress(self) -> str:
        return f"Lesson {self._lesson_index + 1} of {len(lessons())}"

    def _onward_label(self) -> str:
        if not self._is_last_task:
            return "Go on"
        return "Finish" if self._is_last_lesson else "Next lesson"

    def _note_solved(self) -> None:
        if self._is_last_task:
            with self._services.profile.store.editing(Progress) as progress:
                progress.lessons_seen = sorted({*progress.lessons_seen, self._lesson.name})

    def _retry(self) -> None:
        self._open(self._lesson_index, self._task_index)

    def _go_on(self) -> None:
        if not self._is_last_task:
            self._open(self._lesson_index, self._task_index + 1)
        elif not self._is_last_lesson:
            self._open(self._lesson_index + 1, 0)
        else:
            self.back()

    def _open(self, lesson_index: int, task_index: int) -> None:
        self._window.begin(LessonExercise(self._services, lesson_index, task_index))
