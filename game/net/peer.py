"""One connection, as a server sees it. Sending never waits, so a slow client holds up nobody."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from game.net.limits import Limits
from game.net.protocol import REFUSED

BACKLOG = 16  # messages; older ones are dropped
LONGEST_REASON = 120  # bytes, which is all that a close frame holds


class Peer:
    def __init__(self, socket: ServerConnection, limits: Limits) -> None:
        self._socket = socket
        self._limits = limits
        self.member = 0
        self.welcome = ""  # held back until the member is safely stored
        self._state = ""  # a newer one replaces it
        self._others: deque[str] = deque(maxlen=BACKLOG)
        self._farewell: str | None = None
        self._has_work = asyncio.Event()
        self._allowance = float(limits.burst)
        self._counted_at = time.monotonic()

    def send(self, text: str) -> None:
        self._others.append(text)
        self._has_work.set()

    def show(self, state: str) -> None:
        if self.welcome:
            self.send(self.welcome)
        self.welcome = ""
        self._state = state
        self._has_work.set()

    def dismiss(self, reason: str) -> None:
        """Closes the connection, and tells the client not to come back by itself."""
        self._farewell = reason
        self._has_work.set()

    @property
    def is_dismissed(self) -> bool:
        return self._farewell is not None

    def is_too_fast(self) -> bool:
        """Call it once for each message, which it counts against the limit."""
        now = time.monotonic()
        earned = (now - self._counted_at) * self._limits.messages_a_second
        self._allowance = min(self._limits.burst, self._allowance + earned) - 1
        self._counted_at = now
        return self._allowance < 0

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while self._farewell is None:
                if self._others:
                    await self._socket.send(self._others.popleft())
                elif state := self._state:
                    self._state = ""
                    await self._socket.send(state)
                else:
                    self._has_work.clear()
                    await self._has_work.wait()
            await self._socket.close(
                REFUSED, self._farewell.encode(errors="replace")[:LONGEST_REASON].decode(errors="ignore")
            )
