"""The ways in which a free game begins."""

from functools import partial

from game.core.match import Match
from game.core.player import Player
from game.core.position import Position
from game.core.series import Series
from game.players.lineup import one_person_against, players_typed
from game.sitting.free import FreeSitting
from game.storage.profile import Profile
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.scene import Navigator


def new_game(go: Navigator, profile: Profile) -> None:
    """Starts the game that the menu has chosen."""
    choices = profile.choices
    older = profile.library.to_continue()
    if older and older[1].match.has_begun and not older[1].is_at_stake:
        go.screen.toasts.add("Your unfinished game will be kept in Games", urgent=True)
    play_on(go, profile, Match(choices.rules, players_typed(choices.lineup), profile.new_seed()))


def continue_game(go: Navigator, profile: Profile) -> None:
    if sitting := FreeSitting.continued(profile):
        go.play(sitting)
    else:
        go.screen.toasts.add("That game has been finished in another window.", urgent=True)
        go.from_menu()


def play_on(go: Navigator, profile: Profile, match: Match, series: Series | None = None) -> None:
    """Asks first, if that would cost a ranked game."""

    def start() -> None:
        go.play(FreeSitting.started(profile, match, series))

    if profile.library.game_at_stake():
        question = "You have a ranked game under way. Giving it up counts as a loss."
        go.push(QuestionScene(go, question, "Continue it", partial(continue_game, go, profile), ("Give up", start)))
    else:
        start()


def play_from(go: Navigator, profile: Profile, position: Position, opponent: Player | None = None) -> None:
    """The player takes the side to move, against the menu's level unless an opponent is given."""
    players = one_person_against(profile.level, position.rules, position.turn)
    seated = [opponent if opponent and player.is_computer else player for player in players]
    play_on(go, profile, Match(position.rules, seated, profile.new_seed(), start=position))
