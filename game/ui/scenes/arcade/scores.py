"""The high scores, and the initials for a run that has just ended."""

from functools import partial

import pygame
from pygame import FRect

from game.arcade.records import HIGH_SCORES_KEPT, INITIALS, Arcade, HighScore
from game.arcade.run import OLD_STEPS, Run
from game.arcade.stages import STEPS
from game.storage.store import Store
from game.ui.clipboard import copy_text
from game.ui.draw.layout import Areas, beside, columns, named_rows, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.scene import Action, Navigator, Scene
from game.ui.widgets.controls import Button, Choice, Widget, in_row


class ScoresScene(Scene):
    def __init__(self, go: Navigator, store: Store, ended: Run | None = None, new_run: Action | None = None) -> None:
        super().__init__(go)
        self._store, self._new_run = store, new_run
        self._run = ended
        self._arcade = store.get(Arcade)
        self._entry: HighScore | None = None  # once the run is closed
        self._shows_old = bool(ended and ended.is_old)
        self._initials = list("AAA")
        if ended and not self._arcade.earns_a_place(ended):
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
        letter = pygame.key.name(key).upper()
        if not self._is_typing or not (key == pygame.K_BACKSPACE or (len(letter) == 1 and letter in INITIALS)):
            return False
        names = [f"initial {index}" for index in range(3)]
        index = names.index(self.focus) if self.focus in names else 0
        if key == pygame.K_BACKSPACE:
            self.focus = names[max(0, index - 1)]
        else:
            self._initials[index], self.focus = letter, names[min(2, index + 1)]
        return True

    def _areas(self) -> Areas:
        return named_rows(self.screen.view.centred(520), title=48, subtitle=26, scores=None, foot=48)

    def notice_area(self) -> FRect:
        return self._areas().scores.inflate(-16, -16)

    def widgets(self) -> list[Widget]:
        foot = self._areas().foot
        if self._is_typing:
            *letters, save = columns(foot, 4)
            return [
                *(
                    Choice(
                        f"initial {index}", INITIALS, self._initials[index], partial(self._initials.__setitem__, index)
                    ).at(rect)
                    for index, rect in enumerate(letters)
                ),
                Button("save", "Save", self._close, primary=True).at(save),
            ]
        if self._new_run is None:
            other = Button("old", "New scores" if self._shows_old else "Older scores", self._turn)
            return [
                *in_row(
                    foot.inflate(-160, 0),
                    Button("back", "Back", self.back, primary=True),
                    *[other][: len(self._arcade.scores)],
                )
            ]
        again = Button("new run", "New run", self._new_run, primary=True)
        share = (
            [Button("copy", "Copy result", self._copy)] if self._run and self._run.day and self._run.is_scored else []
        )
        return [*in_row(foot, again, *share, Button("menu", "Menu", self.back))]

    def _turn(self) -> None:
        self._shows_old = not self._shows_old

    def _copy(self) -> None:
        assert self._run
        words = f"Tic-Tac-Trio run of {self._run.day}: {self._run.score:,} points, {self._run.stage} of {STEPS} stages"
        self.screen.toasts.add(copy_text(words, "Result copied"), urgent=True)

    def draw(self, paint: Painter) -> None:
        run, theme, areas = self._run, paint.theme, self._areas()
        words = "Before the powers" if self._shows_old else "High scores"
        paint.heading(words, areas.title, 38, align=CENTRE)
        if self._is_typing:
            paint.text(
                "A high score! Type your initials, or choose them below.", areas.subtitle, 17, theme.accent, CENTRE
            )
        paint.panel(areas.scores, radius=18)
        scores, own = self._arcade.scores if self._shows_old else self._arcade.high_scores, self._entry
        if run and self._is_typing:  # the table as it will be
            preview = Arcade(scores=list(scores), high_scores=list(scores))
            own = preview.enter(run, "".join(self._initials))
            scores = preview.table_for(run)
        if not scores:
            paint.note("The ten best runs will stand here.", areas.scores, 18, CENTRE)
        lines = rows(areas.scores.inflate(-28, -20), HIGH_SCORES_KEPT, gap=0)
        for index, (entry, row) in enumerate(zip(scores, lines, strict=False)):
            if entry is own:
                paint.box(row, theme.raised, theme.accent)
            rank, initials, stages, score = beside(row.inflate(-24, -8), 40, 90, None, 130)
            paint.heading(str(index + 1), rank, 22, theme.muted)
            paint.heading(entry.initials, initials, 24)
            more = f", run of {entry.day}" if entry.day else f", level {entry.level + 1}" if entry.level else ""
            paint.note(f"{entry.stages} of {OLD_STEPS if self._shows_old else STEPS} stages{more}", stages)
            paint.heading(f"{entry.score:,}", score, 24, theme.accent, RIGHT)
