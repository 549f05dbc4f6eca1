"""What the playing scene and the result scene share: they hand input to an activity, and its view to the table."""

from dataclasses import replace

from pygame import FRect

from game.activity.activity import Activity
from game.activity.view import Action, TableView
from game.core.match import Match
from game.ui.ambience import Ambience
from game.ui.draw.layout import head_of
from game.ui.draw.painter import Painter
from game.ui.scenes.overlays import ButtonsScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.table.table import Table
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget

BUTTONS_IN_VIEW = 3
NOTICE_HEIGHT = 290


class TableScene(Scene):
    def __init__(self, go: Navigator, activity: Activity, table: Table) -> None:
        super().__init__(go)
        self.activity = activity
        self.table = table
        table.board.choose = activity.submit
        table.show(activity.view())
        self._focus_on_default()

    def refresh(self) -> TableView:
        """Shows the activity's present view to the table, and returns it."""
        view = self.activity.view()
        has_new_default = view.default_action != self.table.view.default_action
        self.table.show(view)
        if has_new_default:
            self._focus_on_default()
        return view

    @property
    def match(self) -> Match:
        return self.table.view.match

    @property
    def ambience(self) -> Ambience:
        return self.table.ambience

    def notice_area(self) -> FRect:
        return head_of(self.table.areas.right, NOTICE_HEIGHT)

    def skip(self) -> None:
        self.table.board.effects.clear()

    def leave(self) -> None:
        self.activity.pause()

    def close(self) -> None:
        self.activity.close()

    def back(self) -> None:
        self.activity.back()

    def open_lab(self) -> None:
        self.activity.open_lab()

    def widgets(self) -> list[Widget]:
        view = self.refresh()
        shown, hidden = _split(view)
        if hidden:
            more = self.opens(ButtonsScene, view.title, list(map(self._button, hidden)), "Back to the game")
            shown.append(Action("more", view.more_label, more, "p"))
        return self.table.widgets(shown, self._button)

    def hidden_buttons(self) -> list[Button]:
        _, hidden = _split(self.refresh())
        return list(map(self._button, hidden))

    def draw(self, paint: Painter) -> None:
        self.refresh()
        self.table.draw(paint, self.focus)

    def draw_over(self, paint: Painter) -> None:
        self.table.draw_over(paint)

    def _button(self, action: Action) -> Button:
        def press() -> None:
            self._focus_on_default()  # After a hint or a power, the next key is meant for the board.
            action.do()

        return Button.of(replace(action, do=press))

    def _focus_on_default(self) -> None:
        self.focus = self.table.view.default_action or BoardView.name


def _split(view: TableView) -> tuple[list[Action], list[Action]]:
    """Returns the actions that have buttons of their own, and those behind the last button. Powers take up room."""
    room = 1 if view.powers else BUTTONS_IN_VIEW
    actions = list(view.actions)
    if len(actions) <= room:
        return actions, []
    return actions[: room - 1], actions[room - 1 :]
