"""What the server answers over plain HTTP: the page's files, a redirect from a mangled link, or a refusal."""

import re
import socket
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.net.links import room_in
from game.net.site import site, wrong_address

HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' {sockets}; "  # to an older Safari, 'self' is no WebSocket
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


class WebRequests:
    def __init__(self, creates_rooms: bool, public_url: str, names: tuple[str, ...]) -> None:
        """`names` are what this computer may be called, besides its numbers, "localhost" and `public_url`."""
        self._public = urlsplit(public_url)
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", self._public.hostname, *names} - {None}
        self._root = self._public.path or "/"
        self._files = site(creates_rooms)
        self._wrong_address = wrong_address(self._root)

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket handshake go on."""
        response = self._response(connection, request)
        # Python 3.10 cannot install websockets 17, which is the first to pass on any method but GET.
        if response and getattr(request, "method", "GET") == "HEAD":
            response.body = b""
        return response

    def _response(self, connection: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        host, *others = request.headers.get_all("Host") or [""]
        if others or not self._is_our_name(host):
            return connection.respond(HTTPStatus.FORBIDDEN, "This server does not go by that name. See --public-url.\n")
        if path == "/ws":
            ours = {f"http://{host}", f"https://{host}", f"{self._public.scheme}://{self._public.netloc}"} - {"://"}
            if ours.issuperset(request.headers.get_all("Origin")):
                return None
            return connection.respond(HTTPStatus.FORBIDDEN, "Only this server's own page may connect.\n")
        if room := room_in(request.path):
            response = connection.respond(HTTPStatus.FOUND, "")
            response.headers["Location"] = f"{self._root}#{room}"
            return response
        kind, body = self._files.get(path, self._wrong_address)
        status = HTTPStatus.OK if path in self._files else HTTPStatus.NOT_FOUND
        sockets = " ".join(f"ws://{name} wss://{name}" for name in (host, self._public.netloc) if name)
        own = {"Content-Type": kind, "Content-Length": str(len(body))}
        policy = {"Content-Security-Policy": POLICY.format(sockets=sockets)}
        return Response(status, status.phrase, Headers(own | policy | HEADERS), body)

    def _is_our_name(self, host: str) -> bool:
        """Another site's name that has been pointed at this computer would otherwise pass for our own origin."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return bool(HOST.fullmatch(host)) and (name in self._names or bool(ip_address(name)))
        return False
