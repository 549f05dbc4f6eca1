"""A room with no socket, driven by its members' names."""

import json

import dacite

from game.core.modes import BLITZ
from game.core.series import HouseRules
from game.net.limits import Limits
from game.net.protocol import Answer, Ask, Claim, Command, Computer, Join, Move
from game.net.room import Room
from game.net.saved_room import SavedRoom
from game.net.view import state_of
from game.storage.store import JSON_LISTS, as_json
from tests.net.helpers import FIRST_SEAT_WINS

FIRST_TO_TWO = HouseRules(first_to=2)
USUAL_LIMITS = Limits()


class Table:
    """The first of the `names` hosts. They are all seated in the lobby."""

    def __init__(self, *names, rules=BLITZ.rules, house=FIRST_TO_TWO, limits=USUAL_LIMITS):
        self.limits = limits
        self.ids = {}
        self.secrets = {}
        self.present = set()
        self.now = 0
        self.room = Room(SavedRoom.empty("id", rules, house), self.present.__contains__, limits)
        self.wait(0)
        for place, name in enumerate(names):
            self.room.join(self.enter(name), Join(name, place))

    def __getitem__(self, name):
        return self.room.members.with_id(self.ids[name])

    def enter(self, name):
        """The device of that name connects, with its secret if it has one."""
        member, self.secrets[name] = self.room.enter(self.secrets.get(name))
        self.ids[name] = member.id
        self.present.add(member.id)
        return member

    def drop(self, *names):
        self.present.difference_update(self.ids[name] for name in names)

    def wait(self, seconds):
        """Returns whether anything has changed."""
        has_changed = self.room.pass_time(self.now)
        self.now += seconds
        return self.room.pass_time(self.now) or has_changed

    def command(self, what):
        self.room.command(Command(what))
        return self

    def computer(self, place, level="tricky"):
        self.room.seat_computer(Computer(place, level))

    def move(self, name, cell):
        self.room.move(self[name], Move(self.room.saved.at, *cell))

    def ask(self, name, what):
        self.room.ask(self[name], Ask(self.room.saved.at, what))

    def claim(self, name, place, is_new=True):
        self.room.claim(self.enter(name), Claim(place, name, is_new))

    def give_seat(self, name, place, is_new=True):
        self.claim(name, place, is_new)
        return self.room.answer(Answer(self.ids[name], agrees=True))

    def play(self, cells=FIRST_SEAT_WINS):
        """Each move is made for whoever is to move, be that a person or a computer."""
        for cell in cells:
            self.room.apply_events(self.room.sitting.submit(self.room.sitting.match.position.turn, cell))

    def restart_the_server(self):
        saved = dacite.from_dict(SavedRoom, json.loads(as_json(self.room.as_saved())), JSON_LISTS)
        self.room = Room(saved, self.present.__contains__, self.limits)

    @property
    def state(self):
        return state_of(self.room, None)

    @property
    def names(self):
        return [seat.name for seat in self.state.seats]

    @property
    def tally(self):
        return {seat.name: seat.wins for seat in self.state.seats}

    @property
    def host(self):
        return self.room.members.with_id(self.state.host).name

    @property
    def waits(self):
        return [(wait.words, wait.seconds_left) for wait in self.state.waits]
