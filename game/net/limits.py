"""What a server allows. docs/friends.md lists them for people."""

from dataclasses import dataclass

from game.ai import PLAIN_INSTALL_NODES, Budget

USUAL_PORT = 8335
MESSAGE_BYTES = 1024
THINKING = Budget(seconds=1.0, nodes=PLAIN_INSTALL_NODES)
PAUSE_SECONDS = 0.5  # before a computer's move is shown


@dataclass(frozen=True)
class Limits:
    rooms: int = 250
    connections: int = 900
    watchers: int = 40  # in a room, besides the players
    tabs: int = 4  # of one member; a further one takes the oldest's place
    messages_a_second: float = 10
    burst: int = 30
    hello_seconds: float = 10
    idle_seconds: float = 24 * 3600
    unused_seconds: float = 3600  # for an empty room that never had a game, or a match whose place is needed
    host_seconds: float | None = 30  # of absence, until another player hosts. None where a window hosts.
