"""Runs rooms and their page, with no window."""

import argparse
import asyncio
import gc
import socket
import sys
from contextlib import suppress

from game.cli.arguments import Refusal
from game.net.limits import Limits
from game.net.links import own_addresses, page_at
from game.net.listening import listen, run_server
from game.net.server import Server
from game.system.folders import data_folder
from game.system.plain import plain

COLLECTION_SECONDS = 0.1
OPEN_FILES = 4096  # macOS starts a process with 256


def run(arguments: argparse.Namespace) -> None:
    try:
        listener = listen(arguments.host, arguments.port)
    except (OSError, UnicodeError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise Refusal(plain(f"cannot listen on {arguments.host}, port {arguments.port}: {cause}")) from None
    _allow_many_files()
    address, port = listener.getsockname()[:2]
    log = _log if arguments.verbose else lambda _line: None
    # A folder for each port: a link names one, and two servers never share one.
    server = Server(data_folder() / "rooms" / str(port), Limits(), arguments.public_url, (arguments.host.lower(),), log)
    page = page_at(own_addresses()[0] if address == "0.0.0.0" else address, port)
    print(f"Serving at {page}" + (f" as {arguments.public_url}" if arguments.public_url else ""), flush=True)
    for notice in server.notices:
        _log(notice)
    run_server(_serve(server, listener))


async def _serve(server: Server, listener: socket.socket) -> None:
    async with server.running(listener):
        gc.freeze()
        while True:
            await asyncio.sleep(COLLECTION_SECONDS)
            gc.collect(1)  # left to itself, Python lets young objects pile up, and then holds every room up for 20 ms


def _log(line: str) -> None:
    with suppress(OSError):
        print(line, file=sys.stderr, flush=True)


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
