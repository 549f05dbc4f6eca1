"""The listening socket, its event loop and its connections, so that they behave alike on every system."""

import asyncio
import socket
import sys
from collections.abc import Coroutine
from contextlib import closing

from websockets.asyncio.server import ServerConnection

MOST_SOCKETS = 500 if sys.platform == "win32" else 4000  # Windows cannot select among more than 512


def listen(address: str, port: int) -> socket.socket:
    family = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0][0]
    listener = socket.create_server((address, port), family=family, backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a second message waits 40 ms for the first
    return listener


def run_server(main: Coroutine[None, None, None]) -> None:
    """Windows' default loop stops accepting for good if a client resets at the wrong time: CPython's gh-93821."""
    with closing(asyncio.SelectorEventLoop()) as loop:
        task = loop.create_task(main)
        try:
            loop.run_until_complete(task)
        finally:
            if task.cancel():  # after Ctrl+C
                loop.run_until_complete(asyncio.wait([task]))


def tracked_connection_class(transports: set[asyncio.Transport]) -> type[ServerConnection]:
    """Keeps each open connection in `transports`, since the library cannot close one that has sent no request."""

    class Connection(ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            transports.add(self.transport)
            if len(transports) > MOST_SOCKETS:
                self.transport.abort()

        def connection_lost(self, error: Exception | None) -> None:
            transports.discard(self.transport)
            super().connection_lost(error)

    return Connection
