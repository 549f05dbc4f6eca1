"""The high scores, and the initials for a run that has just ended."""

from functools import partial

import pygame
from pygame import FRect

from game.arcade.migration import OLD_STEPS
from game.arcade.records import HIGH_SCORES_KEPT, INITIALS, Arcade, HighScore
from game.arcade.run import Run
from game.arcade.stages import STEPS
from game.storage.store import Store
from game.ui.clipboard import copy_text
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, columns, named_rows, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.scene import Action, Navigator, Scene
from game.ui.widgets.controls import Button, Choice, Widget, in_row

LETTER_WIDGETS = ("initial 0", "initial 1", "initial 2")


class ScoresScene(Scene):
    def __init__(self, go: Navigator, store: Store, ended: Run | None = None, new_run: Action | None = None) -> None:
        super().__init__(go)
        self._store = store
        self._new_run = new_run
        self._run = ended
        self._arcade = store.get(Arcade)
        self._entry: HighScore | None = None  # once the run is closed
        self._shows_old = ended is not None and ended.old_stages is not None
        self._initials = list(self._arcade.initials)
        if ended and not self._arcade.is_high_score(ended):
            self._close()

    @property
    def _is_typing(self) -> bool:
        return self._run is not None and self._entry is None

    def _close(self) -> None:
        if self._run and self._is_typing:
            with self._store.editing(Arcade) as self._arcade:
                # Another window may have entered it already.
                table = self._arcade if self._arcade.advance(self._run, None) else Arcade()
                self._entry = table.enter(self._run, "".join(self._initials))

    def confirm(self) -> None:
        self._close()

    def on_key(self, key: int) -> bool:
        if not self._is_typing:
            return False
        letter = pygame.key.name(key).upper()
        index = LETTER_WIDGETS.index(self.focus) if self.focus in LETTER_WIDGETS else 0
        if key == pygame.K_BACKSPACE:
            self.focus = LETTER_WIDGETS[max(0, index - 1)]
        elif len(letter) == 1 and letter in INITIALS:
            self._set_initial(index, letter)
            self.focus = LETTER_WIDGETS[min(len(LETTER_WIDGETS) - 1, index + 1)]
        else:
            return False
        return True

    def _set_initial(self, index: int, letter: str) -> None:
        self._initials[index] = letter

    def _areas(self) -> Areas:
        return named_rows(self.screen.view.centred(520), title=48, subtitle=26, scores=None, foot=48)

    def notice_area(self) -> FRect:
        return self._areas().scores.inflate(-16, -16)

    def widgets(self) -> list[Widget]:
        foot = self._areas().foot
        if self._is_typing:
            return self._typing_widgets(foot)
        if self._new_run is None:
            buttons = [Button("back", "Back", self.back, primary=True)]
            if self._arcade.scores:
                buttons.append(Button("old", "New scores" if self._shows_old else "Older scores", self._switch_table))
            return [*in_row(foot.inflate(-160, 0), *buttons)]
        buttons = [Button("new run", "New run", self._new_run, primary=True)]
        if self._run and self._run.day and self._run.is_scored:
            buttons.append(Button("copy", "Copy result", self._copy))
        buttons.append(Button("menu", "Menu", self.back))
        return [*in_row(foot, *buttons)]

    def _typing_widgets(self, foot: FRect) -> list[Widget]:
        spots = columns(foot, len(LETTER_WIDGETS) + 1)
        letters = [
            Choice(name, INITIALS, self._initials[index], partial(self._set_initial, index)).at(spots[index])
            for index, name in enumerate(LETTER_WIDGETS)
        ]
        return [*letters, Button("save", "Save", self._close, primary=True).at(spots[-1])]

    def _switch_table(self) -> None:
        self._shows_old = not self._shows_old

    def _copy(self) -> None:
        assert self._run
        words = f"Tic-Tac-Trio run of {self._run.day}: {self._run.score:,} points, {self._run.stage} of {STEPS} stages"
        self.screen.toasts.add(copy_text(words, "Result copied"), urgent=True)

    def _table(self) -> tuple[list[HighScore], HighScore | None]:
        """Returns the scores to show, and the run's own entry. While it is typed, the table is shown as it will be."""
        scores = self._arcade.scores if self._shows_old else self._arcade.high_scores
        if not (self._run and self._is_typing):
            return scores, self._entry
        preview = Arcade(scores=list(scores), high_scores=list(scores))
        own = preview.enter(self._run, "".join(self._initials))
        return preview.table_for(self._run), own

    def draw(self, paint: Painter) -> None:
        theme = paint.theme
        areas = self._areas()
        paint.heading("Before the powers" if self._shows_old else "High scores", areas.title, Size.TITLE, align=CENTRE)
        if self._is_typing:
            words = "A high score! Type your initials, or choose them below."
            paint.text(words, areas.subtitle, Size.BODY, theme.accent, CENTRE)
        paint.panel(areas.scores, radius=18)
        scores, own = self._table()
        if not scores:
            paint.note("The ten best runs will stand here.", areas.scores, Size.LARGE, CENTRE)
        lines = rows(areas.scores.inflate(-28, -20), HIGH_SCORES_KEPT, gap=0)
        for index, (entry, row) in enumerate(zip(scores, lines, strict=False)):
            if entry is own:
                paint.box(row, theme.raised, theme.accent)
            rank, initials, stages, score = beside(row.inflate(-24, -8), 40, 90, None, 130)
            paint.heading(str(index + 1), rank, Size.LARGE, theme.muted)
            paint.heading(entry.initials, initials, Size.HEADING)
            paint.note(self._run_words(entry), stages)
            paint.heading(f"{entry.score:,}", score, Size.HEADING, theme.accent, RIGHT)

    def _run_words(self, entry: HighScore) -> str:
        words = f"{entry.stages} of {OLD_STEPS if self._shows_old else STEPS} stages"
        if entry.day:
            return f"{words}, run of {entry.day}"
        if entry.level:
            return f"{words}, level {entry.level + 1}"
        return words
