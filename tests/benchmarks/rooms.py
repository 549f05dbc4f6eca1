"""Rooms on a server that this starts on 127.0.0.1: of three people, or with --pupils of one against two Hard."""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial, reduce

import psutil
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from game.ai import Budget
from game.core.modes import MODES
from game.core.position import Position
from game.net.listening import listen
from game.net.protocol import VERSION
from game.players.roster import strategy_of
from tests.benchmarks.common import percentile
from tests.net.helpers import Served

THOUGHT_SECONDS = 4  # of a pupil, on average
HINT_SHARE = 0.2  # of a pupil's turns


def figures(delays, high):
    return f"median {1000 * percentile(delays, 0.5):.1f} ms, p{100 * high:.0f} {1000 * percentile(delays, high):.1f} ms"


async def send(socket, kind, **fields):
    await socket.send(json.dumps({"type": kind, **fields}))


async def until(socket, holds):
    while not holds(message := json.loads(await socket.recv())):
        pass
    return message


async def open_room(port, held):
    async def client():
        return await held.enter_async_context(connect(f"ws://127.0.0.1:{port}/ws", proxy=None, compression=None))

    sockets = [await client()]
    await send(sockets[0], "create", version=VERSION, name="Ann", mode="trio")
    room = (await until(sockets[0], lambda message: "room" in message))["room"]
    for place in (1, 2):
        sockets.append(await client())
        await send(sockets[-1], "hello", version=VERSION, room=room)
        await send(sockets[-1], "join", name=f"Guest {place}", place=place)
    await until(sockets[0], lambda message: all(seat["member"] for seat in message.get("seats", [{"member": 0}])))
    return sockets


async def play(sockets, rng, end, delays):
    """A delay runs from sending a move until the last of the three has it."""
    state, due = {"at": 0, "game": None}, time.perf_counter() + rng.random()
    while due < end:
        await asyncio.sleep(due - time.perf_counter())
        due += 1
        sent = time.perf_counter()
        game = state["game"]
        if game and game["turn"] is not None:
            taken = {(row, col) for row, col, _ in game["moves"]}
            row, col = rng.choice([(row, col) for row in range(9) for col in range(9) if (row, col) not in taken])
            await send(sockets[state["seats"][game["turn"]]["place"]], "move", at=state["at"], row=row, col=col)
        else:
            await send(sockets[0], "command", what="start")
        for socket in sockets:
            heard = await until(socket, lambda message, at=state["at"]: message.get("at", 0) > at)
        state = heard
        delays.append(time.perf_counter() - sent)


def run_echo(listener):
    async def echo(socket):
        async for text in socket:
            await socket.send(text)

    async def main():
        await (await serve(echo, sock=listener, compression=None)).serve_forever()

    asyncio.run(main())


async def echo_delays(port, end):
    """What the machine, the library and these clients add by themselves, during the same seconds."""
    delays = []
    async with connect(f"ws://127.0.0.1:{port}", proxy=None, compression=None) as socket:
        while (sent := time.perf_counter()) < end:
            await socket.send("x" * 1500)
            await socket.recv()
            delays.append(time.perf_counter() - sent)
            await asyncio.sleep(0.02)
    return delays


async def pupil(port, mode, rng, end, waits):
    """Plays like the stand-in `casual`."""
    await asyncio.sleep(THOUGHT_SECONDS * rng.random())
    async with connect(f"ws://127.0.0.1:{port}/ws", proxy=None, compression=None) as socket:
        await send(socket, "create", version=VERSION, name="Pupil", mode=mode.name, against="hard")
        state = {"at": 0}
        while time.perf_counter() < end:
            sent, was_a_move = time.perf_counter(), bool(state.get("game") and state["game"]["turn"] == 0)
            state = await until(
                socket, lambda new, at=state["at"]: new.get("at", 0) > at and new["game"]["turn"] in (0, None)
            )
            if state["game"]["turn"] is None:
                await send(socket, "command", what="restart")
                continue
            if was_a_move:
                waits["both replies"].append(time.perf_counter() - sent)
            ready = time.perf_counter() + THOUGHT_SECONDS * rng.uniform(0.5, 1.5)
            if rng.random() < HINT_SHARE:
                asked = time.perf_counter()
                await send(socket, "ask", at=state["at"], what="hint")
                await until(socket, lambda message: message["type"] == "hint")
                waits["a hint"].append(time.perf_counter() - asked)
            position = reduce(Position.play, (tuple(move[:2]) for move in state["game"]["moves"]), Position(mode.rules))
            row, col = strategy_of("casual")(position, Budget(), rng).move
            await asyncio.sleep(ready - time.perf_counter())
            await send(socket, "move", at=state["at"], row=row, col=col)


async def measure_class(rooms, seconds, mode):
    served = Served()
    waits = {"both replies": [], "a hint": []}
    end = time.perf_counter() + seconds
    try:
        await asyncio.gather(*(pupil(served.port, mode, random.Random(n), end, waits) for n in range(rooms)))
    finally:
        served.kill()
    for what, delays in waits.items():
        print(f"{rooms} pupils wait for {what}: {figures(delays, 0.95)}, of {len(delays)}")


async def measure(rooms, seconds):
    listener = listen("127.0.0.1", 0)
    echo = multiprocessing.get_context("spawn").Process(target=run_echo, args=(listener,), daemon=True)
    echo.start()
    served = Served()
    delays, memory, tables = [], [], []
    refusals = Counter()
    server = psutil.Process(served.process.pid)
    try:
        async with AsyncExitStack() as held:
            slowest = 0.0
            for _ in range(rooms):
                started = time.perf_counter()
                try:
                    tables.append(await open_room(served.port, held))
                except ConnectionClosed as closed:
                    refusals[closed.rcvd.reason] += 1
                    slowest = max(slowest, time.perf_counter() - started)
            end, _ = time.perf_counter() + seconds, server.cpu_percent()
            playing = asyncio.gather(*(play(table, random.Random(n), end, delays) for n, table in enumerate(tables)))
            echoing = asyncio.create_task(echo_delays(listener.getsockname()[1], end))
            for _ in range(4):
                await asyncio.sleep(seconds / 4)
                memory.append(round(sum(one.memory_info().rss for one in (server, *server.children())) / 2**20))
            await playing
            print(f"{len(tables)} rooms, {len(delays)} moves, {server.cpu_percent():.0f}% of a core")
            print(f"  memory by quarter: {memory} MB")
            print(f"  relay: {figures(delays, 0.99)}\n  bare echo: {figures(await echoing, 0.99)}")
            for reason, count in refusals.items():
                print(f"  {count} refused within {1000 * slowest:.0f} ms: {reason}")
    finally:
        served.kill()
        echo.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=["20:20", "200:100", "300:15"], metavar="ROOMS:SECONDS")
    parser.add_argument("--pupils", nargs="?", const="trio", choices=MODES, metavar="MODE")
    options = parser.parse_args()
    job = partial(measure_class, mode=MODES[options.pupils]) if options.pupils else measure
    for run in options.runs:
        with tempfile.TemporaryDirectory() as os.environ["TIC_TAC_TRIO_HOME"]:
            asyncio.run(job(*map(int, run.split(":"))))
