"""Who the friends are and what they agree on, for one computer or for several."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.coach.wording import counted
from game.core.match import Match
from game.core.modes import MODES
from game.core.player import HUMAN, LONGEST_NAME, Player, checked_name
from game.core.series import TURN_SECONDS, WINS_TO_PLAY_FOR, Series
from game.net.links import LONGEST_TEXT, link_in
from game.players.lineup import players_labelled
from game.players.roster import USUAL_LEVEL
from game.sitting.free import FreeSitting
from game.storage.friends import UNNAMED, Friends
from game.storage.profile import Profile
from game.ui.draw.layout import beside
from game.ui.scenes.form import FormScene
from game.ui.scenes.ways import Prompt, Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Segments, Widget, switch
from game.ui.widgets.mode_tiles import ModeTiles
from game.ui.widgets.portrait import Portrait


class FriendsScene(FormScene):
    title = "Friends"
    focus = "Host"
    footnote = "Careful players tend to draw with five in a row. With four, there are more winners."

    def __init__(self, screen: Screen, go: Ways, profile: Profile) -> None:
        super().__init__(screen, go)
        self._profile = profile

    def enter(self) -> None:
        self._friends = self._profile.store.get(Friends)

    def _lineup(self) -> list[Player]:
        names, level = (
            self._friends.names[: self._profile.choices.rules.players],
            self._profile.choices.level or USUAL_LEVEL,
        )
        seated = players_labelled([HUMAN if name else level for name in names])
        return [Player(name) if name else player for name, player in zip(names, seated, strict=True)]

    def fields(self) -> list[Widget]:
        house, unplaced, choices = self._friends.house, FRect(), self._profile.choices
        notes = ["Click to change your name.", *["At this computer. Click to change."] * 2]
        return [
            ModeTiles(
                "Game", unplaced, list(MODES), choices.mode, lambda mode: self._profile.change_choices(mode=mode)
            ),
            *(
                Portrait(
                    player.name,
                    unplaced,
                    partial(self._rename, place),
                    name=("You", "Second", "Third")[place],
                    face=player.face,
                    note=notes[place],
                )
                for place, player in enumerate(self._lineup())
            ),
            Segments(
                "First to",
                unplaced,
                WINS_TO_PLAY_FOR,
                house.first_to,
                partial(self._agree, "first_to"),
                lambda wins: counted(wins, "win"),
            ),
            Segments(
                "Turn clock",
                unplaced,
                TURN_SECONDS,
                house.turn_seconds,
                partial(self._agree, "turn_seconds"),
                lambda seconds: f"{seconds} s" if seconds else "Off",
            ),
            switch("Hints and undo", unplaced, house.allows_help, partial(self._agree, "allows_help")),
        ]

    def buttons(self, area: FRect) -> list[Widget]:
        back, here, host, join = beside(area, 100, None, None, None)
        prompt = Prompt("Paste the room's link (Ctrl+V)", "", LONGEST_TEXT, _checked_link, self.go.room)
        return [
            Button("Back", back, self.back),
            Button("Play here", here, self._play_here),
            Button(
                "Reopen room" if self._friends.hosted else "Host a room",
                host,
                partial(self.go.room, None),
                primary=True,
                name="Host",
            ),
            Button("Join a room", join, partial(self.go.type_in, prompt), name="Join"),
        ]

    def _agree(self, name: str, value: Any) -> None:
        with self._profile.store.editing(Friends) as self._friends:
            self._friends.house = replace(self._friends.house, **{name: value})

    def _rename(self, place: int) -> None:
        def take(name: str) -> None:
            with self._profile.store.editing(Friends) as self._friends:
                self._friends.names[place] = name

        question, start = (
            "Who plays here?" if place else "What is your name?",
            self._friends.names[place] or UNNAMED[place],
        )
        self.go.type_in(Prompt(question, start, LONGEST_NAME, checked_name, take, "A computer" if place else ""))

    def _play_here(self) -> None:
        choices, lineup = self._profile.choices, self._lineup()
        match = Match(choices.rules, lineup, self.go.seed())
        self.go.play(FreeSitting(self._profile, match, choices.seconds, Series(lineup, house=self._friends.house)))


def _checked_link(text: str) -> str:
    if link := link_in(text):
        return link
    raise ValueError('That is no room\'s link. One ends in "#" and 22 letters.')
