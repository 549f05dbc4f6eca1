from itertools import count

from game.activity.free import FreeGame
from game.core.match import Match
from game.core.modes import TRIO
from game.core.position import Position
from game.players.lineup import players_labelled
from game.sitting.free import FreeSitting

CLOCK = count()  # Each reading is a second after the last.


def wait(activity, services, seconds=1):
    """Lets the worker and the activity take turns, and returns the events."""
    events = []
    for _ in range(seconds):
        services.thinker.poll()
        events += activity.poll(next(CLOCK))
    return events


def action(activity, name):
    view = activity.view()
    offers = [view.caption.offer] if view.caption.offer else []
    (found,) = (one for one in (*view.actions, *offers, *(slot.action for slot in view.powers)) if one.name == name)
    return found


def action_names(activity):
    return [one.name for one in activity.view().actions]


def match_at(markers, players=("human", "hard", "hard"), rules=TRIO.rules, turn=0, pairs=None):
    return Match(rules, players_labelled(players), start=Position.arranged(rules, markers, turn, pairs))


def free_game(services, match, series=None):
    return FreeGame(services, FreeSitting.started(services.profile, match, series))


def row_of(seat, length, row=0):
    return {(row, col): seat for col in range(length)}
