"""A server for one room, in a thread of the window."""

import asyncio
import os
import socket
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.net.journal import PATTERN
from game.net.limits import USUAL_PORT, Limits
from game.net.links import own_addresses, page_at
from game.net.server import Server, listen
from game.storage.friends import Hosted

LISTEN_VARIABLE = "TIC_TAC_TRIO_LISTEN"  # one address to listen on, in place of all
EVERY_ADDRESS = "0.0.0.0"
STOPPING_SECONDS = 3


class Hosting:
    def __init__(self, folder: Path, hosted: Hosted | None) -> None:
        """Listens from now on, or raises OSError. `hosted` is the room that was left open, if one was."""
        address = os.environ.get(LISTEN_VARIABLE) or EVERY_ADDRESS
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(folder / "lock", timeout=0, thread_local=False))
            except Timeout:
                raise OSError("another window is hosting already") from None
            except OSError:
                pass  # the room will say that it cannot be saved
            try:
                listener = listen(address, hosted.port if hosted else USUAL_PORT)
            except OSError:
                listener = listen(address, 0)
            for path in folder.glob(PATTERN):
                if not hosted or path.stem != hosted.room:  # nobody holds its host's secret
                    path.unlink()
            server = self._server = Server(folder, Limits(rooms=1, connections=100))
            self._held = held.pop_all()
        self.port: int = listener.getsockname()[1]
        self.reopens = hosted if hosted and hosted.room in server.rooms else None
        self.pages = [page_at(own, self.port) for own in (own_addresses() if address == EVERY_ADDRESS else [address])]
        self.own_page = page_at("127.0.0.1" if address == EVERY_ADDRESS else address, self.port)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(server, listener),), daemon=True)
        self._thread.start()

    async def _serve(self, server: Server, listener: socket.socket) -> None:
        async with server.running(listener):
            while not self._stopping.is_set():
                await asyncio.sleep(0.05)

    def has_open(self, room: str) -> bool:
        live = self._server.rooms.get(room)
        return live is not None and not live.is_closed

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(STOPPING_SECONDS)
        with suppress(OSError):
            self._held.close()
