"""Servers on 127.0.0.1, and a plain client that knows only docs/protocol.md."""

import asyncio
import json
import re
import subprocess
import threading
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from game.net.limits import Limits
from game.net.listening import listen
from game.net.server import Server
from tests.helpers import COMMAND

PATIENCE = 60  # seconds; only a stuck server comes near it
ROOMY = Limits(burst=10**6)  # tests play faster than people


class Served:
    """The real command, in a process that can be killed."""

    def __init__(self, *flags):
        self.port, self._flags = 0, flags
        self.start()

    def start(self):
        command = [*COMMAND, "serve", "--port", str(self.port), *self._flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())[1])
        self.page = f"http://127.0.0.1:{self.port}/"

    def kill(self):
        """Returns what it logged."""
        self.process.kill()
        return self.process.communicate()[1]


@contextmanager
def serving(folder, limits=ROOMY, **options):
    """Runs a server in a thread, and yields its port."""
    server = Server(folder, limits, **options)
    listener = listen("127.0.0.1", 0)
    stop = threading.Event()

    async def serve():
        async with server.running(listener):
            await asyncio.to_thread(stop.wait)

    thread = threading.Thread(target=asyncio.run, args=(serve(),))
    thread.start()
    try:
        yield listener.getsockname()[1]
    finally:
        stop.set()
        thread.join()


class Guest:
    def __init__(self, port, **greeting):
        self._held, self.heard = ExitStack(), []
        self.socket = self._held.enter_context(connect(f"ws://127.0.0.1:{port}/ws", proxy=None, max_queue=None))
        if greeting:
            self.send("hello" if "room" in greeting else "create", **({"version": 2} | greeting))
            self.welcome = self.until("welcome")
            self.until()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, kind="state", holds=lambda _message: True):
        while True:
            self.heard.append(message := json.loads(self.socket.recv(PATIENCE)))
            if message["type"] == "state":
                self.state = message
            if message["type"] == kind and holds(message):
                return message

    def refusal(self, kind, **fields):
        self.send(kind, **fields)
        return self.until("notice")["words"]

    def again(self, port):
        return Guest(port, room=self.welcome["room"], secret=self.welcome["secret"])

    @property
    def moves(self):
        return [tuple(move[:2]) for move in self.state["game"]["moves"]]

    def close(self):
        self._held.close()


def table_of_three(port, mode="blitz", **house):
    """Ann hosts for Bo and Cy, and starts."""
    guests = [Guest(port, name="Ann", mode=mode)]
    guests[0].send("configure", rules=guests[0].state["rules"], house=house)
    for place, name in enumerate(("Bo", "Cy"), 1):
        guests.append(Guest(port, room=guests[0].welcome["room"]))
        guests[-1].send("join", name=name, place=place)
    guests[0].until(holds=lambda state: all(seat["member"] for seat in state["seats"]))
    guests[0].send("command", what="start")
    for guest in guests:
        guest.until(holds=lambda state: state["game"])
    return guests


def play(guests, cells):
    """Each cell is played by whoever is to move, and everybody has heard of it before the next."""
    for row, col in cells:
        state = guests[0].state
        member = state["seats"][state["game"]["turn"]]["member"]
        next(guest for guest in guests if guest.welcome["you"] == member).send("move", at=state["at"], row=row, col=col)
        for guest in guests:
            guest.until(holds=lambda new, at=state["at"]: new["at"] > at)


FIRST_SEAT_WINS = [(2 * seat, col) for col in range(4) for seat in range(3)][:10]  # in Blitz
CLASSIC_DRAW = [(0, 0), (1, 1), (2, 2), (0, 1), (2, 1), (2, 0), (0, 2), (1, 2)]  # with one cell to spare
FIRST_SEAT_TAKES_FIVE_PAIRS = [
    *[(0, 0), (0, 1), (0, 2), (0, 3), (1, 8), (3, 6)],
    *[(2, 0), (2, 1), (2, 2), (2, 3), (5, 8), (7, 6)],
    *[(4, 0), (4, 1), (4, 2), (4, 3), (0, 5), (2, 7)],
    *[(6, 0), (6, 1), (6, 2), (6, 3), (4, 5), (8, 7)],
    *[(8, 0), (8, 1), (8, 2), (8, 3)],
]
