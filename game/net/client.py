"""The window's socket. It lives in a thread, comes back by itself, and never makes its caller wait."""

import asyncio
import queue
import threading
from contextlib import suppress
from dataclasses import dataclass

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from game.net.protocol import (
    REFUSED,
    SILENT_LOGGER,
    VERSION,
    Create,
    Hello,
    Refused,
    Reply,
    Request,
    Welcome,
    encode,
    read_reply,
)

LONGEST_WAIT = 3.0
PING_SECONDS = 5
LARGEST_MESSAGE = 1 << 17  # bytes


@dataclass(frozen=True)
class Trouble:
    words: str
    is_final: bool = False


class Client:
    def __init__(self, address: str, greeting: Create | Hello) -> None:
        self._address, self._greeting = address, greeting
        self._arrived: queue.Queue[Reply | Trouble] = queue.Queue()
        self._socket: ClientConnection | None = None
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        threading.Thread(target=self._run, daemon=True).start()

    def poll(self) -> list[Reply | Trouble]:
        return [self._arrived.get() for _ in range(self._arrived.qsize())]

    def send(self, request: Request) -> None:
        """While the connection is down, it is dropped: the game may have moved on by the time that it is back."""
        if socket := self._socket:
            asyncio.run_coroutine_threadsafe(socket.send(encode(request)), self._loop)

    def close(self) -> None:
        with suppress(RuntimeError):  # it has ended already
            self._loop.call_soon_threadsafe(self._task.cancel)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.close()

    async def _stay_connected(self) -> None:
        wait = 0.0
        while True:
            try:
                async with connect(
                    self._address,
                    proxy=None,  # a web proxy could not reach a friend's computer
                    compression=None,
                    max_size=LARGEST_MESSAGE,
                    open_timeout=PING_SECONDS,
                    ping_interval=PING_SECONDS,
                    ping_timeout=PING_SECONDS,
                    close_timeout=1,
                    logger=SILENT_LOGGER,
                ) as socket:
                    await socket.send(encode(self._greeting))
                    while True:
                        self._hear(read_reply(await socket.recv()))
                        self._socket, wait = socket, 0.0
            except (Refused, OSError, WebSocketException, asyncio.TimeoutError, ValueError) as error:
                self._arrived.put(trouble := self._trouble(error))
            finally:
                self._socket = None
            if trouble.is_final:
                return
            wait = min(LONGEST_WAIT, 2 * wait + 0.25)
            await asyncio.sleep(wait)

    def _hear(self, reply: Reply) -> None:
        if isinstance(reply, Welcome):
            self._greeting = Hello(VERSION, reply.room, reply.secret)
        self._arrived.put(reply)

    def _trouble(self, error: Exception) -> Trouble:
        if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.reason:
            return Trouble(error.rcvd.reason, error.rcvd.code == REFUSED)
        if isinstance(error, Refused) or (isinstance(error, ValueError) and not isinstance(error, WebSocketException)):
            return Trouble(f"That room cannot be used: {error}", is_final=True)
        if isinstance(error, InvalidStatus) and error.response.status_code < 500:
            return Trouble(f"There is no room at that link (error {error.response.status_code}).", is_final=True)
        return Trouble("The room cannot be reached. Any seat of yours is kept. Trying again...")
