"""Rooms of three at a move a second each, on a server that this starts on 127.0.0.1."""

import argparse
import asyncio
import json
import os
import random
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.benchmarks.common import percentile
from tests.net.helpers import Served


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
    await send(sockets[0], "create", version=1, name="Ann", mode="trio")
    room = (await until(sockets[0], lambda message: "room" in message))["room"]
    for place in (1, 2):
        sockets.append(await client())
        await send(sockets[-1], "hello", version=1, room=room)
        await send(sockets[-1], "join", name=f"Guest {place}", place=place)
    await until(sockets[0], lambda message: all(seat["member"] for seat in message.get("seats", [{"member": 0}])))
    return sockets


async def play(sockets, rng, end, delays):
    """A delay runs from sending a move until the last of the three has it."""
    state, due = {"at": 0, "game": None}, time.perf_counter() + rng.random()
    while due < end:
        await asyncio.sleep(due - time.perf_counter())
        due, sent, game = due + 1, time.perf_counter(), state["game"]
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


async def measure(rooms, seconds):
    served, delays, memory, refusals, tables = Served(), [], [], Counter(), []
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
            for _ in range(4):
                await asyncio.sleep(seconds / 4)
                memory.append(round(sum(one.memory_info().rss for one in (server, *server.children())) / 2**20))
            await playing
            print(f"{len(tables)} rooms, {len(delays)} moves, {server.cpu_percent():.0f}% of a core")
            print(f"  memory by quarter: {memory} MB")
            print(f"  relayed in {1000 * percentile(delays, 0.5):.1f} ms, p99 {1000 * percentile(delays, 0.99):.1f} ms")
            for reason, count in refusals.items():
                print(f"  {count} refused within {1000 * slowest:.0f} ms: {reason}")
    finally:
        served.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=["20:30", "200:240", "300:30"], metavar="ROOMS:SECONDS")
    for run in parser.parse_args().runs:
        with tempfile.TemporaryDirectory() as os.environ["TIC_TAC_TRIO_HOME"]:
            asyncio.run(measure(*map(int, run.split(":"))))
