"""Who the friends are and what they agree on, for one computer or for several."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.coach.wording import counted
from game.core.match import Match
from game.core.modes import MODES
from game.core.player import HUMAN, LONGEST_NAME, Player, checked_name
from game.core.series import TURN_SECONDS, WINS_TO_PLAY_FOR, Series
from game.net.links import LONGEST_TEXT, link_in
from game.players.lineup import players_labelled
from game.storage.friends import UNNAMED, Friends
from game.storage.profile import Profile
from game.ui.scenes.form import FormScene
from game.ui.scenes.friends.typing import Prompt, TypingScene
from game.ui.scenes.scene import Navigator
from game.ui.scenes.starting import play_on
from game.ui.widgets.controls import Button, Segments, Widget, switch
from game.ui.widgets.mode_tiles import ModeTiles
from game.ui.widgets.portrait import Portrait

PLACES = ("You", "Second", "Third")


def enter_room(go: Navigator, profile: Profile, link: str | None) -> None:
    """Joins by a link, or else hosts. The others need a name to know the user by."""

    def named(name: str) -> None:
        with profile.store.editing(Friends) as friends:
            friends.names[0] = name
        _open_room(go, profile, link)

    if profile.store.get(Friends).names[0] == UNNAMED[0]:
        go.push(TypingScene(go, Prompt("What is your name?", "", LONGEST_NAME, checked_name, named)))
    else:
        _open_room(go, profile, link)


def _open_room(go: Navigator, profile: Profile, link: str | None) -> None:
    go.from_menu(FriendsScene(go, profile))  # which leaves any other room first
    try:
        from game.net.joined_room import JoinedRoom  # only now, which keeps the start quick
        from game.ui.scenes.friends.room import RoomScene

        go.push(RoomScene(go, JoinedRoom(profile, link), profile.choices.custom))
    except ModuleNotFoundError as error:
        go.screen.toasts.add(f"This needs the package {error.name}. The README says how to install.", urgent=True)
    except OSError as error:
        go.screen.toasts.add(f"No room can be opened: {error.strerror or error}.", urgent=True)


class FriendsScene(FormScene):
    title = "Friends"
    focus = "host"
    footnote = "For three friends, try Capture. Careful players draw Trio, but Capture nearly always has a winner."

    def __init__(self, go: Navigator, profile: Profile) -> None:
        super().__init__(go)
        self._profile = profile

    def enter(self) -> None:
        self._friends = self._profile.store.get(Friends)

    def _lineup(self) -> list[Player]:
        names = self._friends.names[: self._profile.choices.rules.players]
        seated = players_labelled([HUMAN if name else self._profile.level for name in names], taken=names)
        return [Player(name) if name else player for name, player in zip(names, seated, strict=True)]

    def fields(self) -> dict[str, Widget]:
        house, choices, agree = self._friends.house, self._profile.choices, self._agree
        wins = Segments("first to", WINS_TO_PLAY_FOR, house.first_to, partial(agree, "first_to"), _wins_words)
        clock = Segments("clock", TURN_SECONDS, house.turn_seconds, partial(agree, "turn_seconds"), _clock_words)
        return {
            "Game": ModeTiles("game", list(MODES), choices.mode, lambda mode: self._profile.change_choices(mode=mode)),
            **{PLACES[place]: self._portrait(place, player) for place, player in enumerate(self._lineup())},
            "First to": wins,
            "Turn clock": clock,
            "Hints and undo": switch("help", house.allows_help, partial(agree, "allows_help")),
        }

    def _portrait(self, place: int, player: Player) -> Portrait:
        note = "At this computer. Click to change." if place else "Click to change your name."
        return Portrait(f"place {place}", player.name, partial(self._rename, place), face=player.face, note=note)

    def buttons(self) -> list[Button]:
        enter = partial(enter_room, self.go, self._profile)
        prompt = Prompt("Paste the room's link (Ctrl+V)", "", LONGEST_TEXT, _checked_link, enter)
        return [
            Button("back", "Back", self.back, width=100),
            Button("play here", "Play here", self._play_here),
            Button(
                "host", "Reopen room" if self._friends.hosted else "Host a room", partial(enter, None), primary=True
            ),
            Button("join", "Join a room", self.opens(TypingScene, prompt)),
        ]

    def confirm(self) -> None:
        """There are three ways on, and none is the obvious one."""

    def _agree(self, name: str, value: Any) -> None:
        with self._profile.store.editing(Friends) as self._friends:
            self._friends.house = replace(self._friends.house, **{name: value})

    def _rename(self, place: int) -> None:
        def take(name: str) -> None:
            with self._profile.store.editing(Friends) as self._friends:
                self._friends.names[place] = name

        question, nobody = ("Who plays here?", "A computer") if place else ("What is your name?", "")
        start = self._friends.names[place] or UNNAMED[place]
        self.go.push(TypingScene(self.go, Prompt(question, start, LONGEST_NAME, checked_name, take, nobody)))

    def _play_here(self) -> None:
        choices, lineup = self._profile.choices, self._lineup()
        match = Match(choices.rules, lineup, self._profile.new_seed())
        play_on(self.go, self._profile, match, Series(lineup, house=self._friends.house))


def _wins_words(wins: int) -> str:
    return counted(wins, "win")


def _clock_words(seconds: int) -> str:
    return f"{seconds} s" if seconds else "Off"


def _checked_link(text: str) -> str:
    if link := link_in(text):
        return link
    raise ValueError('That is no room\'s link. One ends in "#" and 22 letters.')
