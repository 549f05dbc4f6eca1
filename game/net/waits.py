"""How long a room waits: for its host, for the next game, and for a player's move. The time is passed in."""

from collections import defaultdict
from collections.abc import Callable

from game.net.members import Members
from game.net.protocol import Wait
from game.net.saved_room import Member, SavedRoom
from game.net.seating import Seating

RELOAD_SECONDS = 10  # for which somebody who is away is still expected back
REMATCH_SECONDS = 45  # for which the first who is ready waits for those who are here
IDLE_SECONDS = 20  # on their own turns without a move, after which a computer may play for somebody
LOBBY_PATIENCE = 10  # times a game's, for a host who has gone to send the link


class Absences:
    """An absence is timed from when a player is first kept waiting, until the member is back."""

    def __init__(self, members: Members) -> None:
        self._members = members
        self._since: dict[int, float] = {}
        self._idle: defaultdict[int, float] = defaultdict(float)
        self._updated_at: float | None = None
        self.clock = 0.0  # seconds since the first update

    def update(self, now: float, mover: Member | None) -> None:
        passed = 0.0 if self._updated_at is None else now - self._updated_at
        self._updated_at = now
        self.clock += passed
        absent = [member.id for member in self._members.active if not self._members.is_present(member.id)]
        if self._members.players_present:
            self._since = dict.fromkeys(absent, self.clock) | self._since
        self._since = {member: since for member, since in self._since.items() if member in absent}
        if mover:
            self._idle[mover.id] += passed

    def note_activity(self, member: Member) -> None:
        self._since.pop(member.id, None)
        self._idle.pop(member.id, None)

    def seconds_away(self, member_id: int) -> float:
        return self.clock - self._since.get(member_id, self.clock)

    def is_idle(self, member: Member) -> bool:
        return self._idle[member.id] >= IDLE_SECONDS


class HostRole:
    """Passes the host's role to a player who is here, once the host has left or has stayed away."""

    def __init__(
        self,
        saved: SavedRoom,
        members: Members,
        absences: Absences,
        host_seconds: float | None,
        announce: Callable[[str], None],
    ) -> None:
        """With no `host_seconds`, the role never passes."""
        self._saved = saved
        self._members = members
        self._absences = absences
        self._host_seconds = host_seconds
        self._announce = announce

    def wait(self, is_in_lobby: bool) -> Wait | None:
        successor = self._successor
        if successor is None or self._host_seconds is None:
            return None
        words = f"The host is away. {successor.name} takes over in"
        if self._saved.has_host_left:
            return Wait("host", words, 0.0)
        if self._members.is_present(self._saved.host):
            return None
        patience = LOBBY_PATIENCE * self._host_seconds if is_in_lobby else self._host_seconds
        return Wait("host", words, max(0.0, patience - self._absences.seconds_away(self._saved.host)))

    def pass_on_if_due(self, is_in_lobby: bool) -> None:
        wait = self.wait(is_in_lobby)
        successor = self._successor
        if wait and successor and wait.seconds_left == 0:
            cause = "has left" if self._saved.has_host_left else "is away"
            self._announce(f"The host {cause}, so {successor.name} is the host now.")
            self._give_to(successor)

    def note_leaving(self, member: Member) -> None:
        if member.id == self._saved.host and self._host_seconds is not None:
            self._saved.has_host_left = True

    def note_return(self, member: Member) -> None:
        if member.id == self._saved.host:
            self._give_to(member)
        elif member.id == self._saved.maker:
            self._announce(f"{member.name} is back, and is the host again.")
            self._give_to(member)

    @property
    def _successor(self) -> Member | None:
        return next((member for member in self._members.players_present if member.id != self._saved.host), None)

    def _give_to(self, member: Member) -> None:
        self._saved.host = member.id
        self._saved.has_host_left = False


class RematchVote:
    """The next game waits for every player who is here, and briefly for one who may only be reloading."""

    def __init__(self, seating: Seating, members: Members, absences: Absences) -> None:
        self._seating = seating
        self._members = members
        self._absences = absences
        self.ready: set[int] = set()
        self._opened_at = 0.0

    def add(self, member: Member) -> None:
        if not self.ready:
            self._opened_at = self._absences.clock
        self.ready.add(member.id)

    def wait(self) -> Wait | None:
        """There is none until a player who is here is ready."""
        if not any(member.id in self.ready for member in self._members.players_present):
            return None
        until_overdue = self._opened_at + REMATCH_SECONDS - self._absences.clock
        seconds_left = 0.0
        for place, occupant in enumerate(self._seating.occupants):
            member = self._seating.member_at(place)
            if member is None or occupant.computer or member.id in self.ready:
                continue
            if self._members.is_present(member.id):
                seconds_left = REMATCH_SECONDS
            else:
                seconds_left = max(seconds_left, RELOAD_SECONDS - self._absences.seconds_away(member.id))
        return Wait("rematch", "The next game starts in", max(0.0, min(seconds_left, until_overdue)))
