"""Who is in a room: their secrets, names and seats, and which of them is the host."""

import secrets
from collections.abc import Callable

from game.core.player import checked_name
from game.net.protocol import Answer, Claimant, Refused
from game.net.saved_room import SECRET_BYTES, Member, SavedRoom, key_of

RELOAD_SECONDS = 10  # for which somebody who is away is still expected back


def name_or_refusal(text: str) -> str:
    try:
        return checked_name(text)
    except ValueError as error:
        raise Refused(error) from None


class Members:
    """A method that raises Refused has changed nothing."""

    def __init__(self, saved: SavedRoom, is_present: Callable[[int], bool], announce: Callable[[str], None]) -> None:
        self._saved, self.is_present, self._announce = saved, is_present, announce
        self._claims: dict[int, int] = {}  # who asks for whose seat
        self._absent_since: dict[int, float] = {}
        self._now = 0.0

    @property
    def seated(self) -> list[Member]:
        return [member for member in self._saved.members if member.place is not None]

    def at(self, place: int) -> Member | None:
        return next((member for member in self._saved.members if member.place == place), None)

    def with_id(self, member_id: int) -> Member:
        for member in self._saved.members:
            if member.id == member_id:
                return member
        raise Refused("There is no such guest.")

    def enter(self, secret: str | None, most_watchers: int) -> tuple[Member, str]:
        """The member whose secret it is, or else a new one."""
        saved = self._saved
        if secret and (member := next((known for known in saved.members if known.key == key_of(secret)), None)):
            return member, secret
        needed = self._active_members()
        if len(needed) >= most_watchers + saved.rules.players:
            raise Refused("This room is full.")
        if len(saved.members) >= most_watchers + saved.rules.players:
            saved.members = needed
        secret, saved.members_ever = secrets.token_urlsafe(SECRET_BYTES), saved.members_ever + 1
        saved.members.append(Member(saved.members_ever, key_of(secret)))
        return saved.members[-1], secret

    def unused_name(self, member: Member, text: str) -> str:
        name = name_or_refusal(text)
        if any(other is not member and other.name.casefold() == name.casefold() for other in self._active_members()):
            raise Refused("Somebody here has that name already. If that is you, ask for your seat.")
        return name

    def remove(self, member_id: int) -> Member:
        member = self.with_id(member_id)
        if member.id == self._saved.host:
            raise Refused("There is no such guest.")
        self._saved.members.remove(member)
        return member

    def fit_to_seat_count(self) -> None:
        """Whoever loses a seat when the rules change gets the next one that no person holds."""
        places = range(self._saved.rules.players)
        for member in self._saved.members:
            has_lost_it = member.place not in (None, *places)
            if has_lost_it or member.awaits_seat:
                member.place = next((place for place in places if not self.at(place)), None)
                member.awaits_seat = member.place is None
            if has_lost_it and member.awaits_seat:
                self._announce(f"This game has {len(places)} seats, so {member.name} watches until there is another.")

    def _active_members(self) -> list[Member]:
        """All but the watchers who have left."""
        host = self._saved.host
        return [
            one for one in self._saved.members if one.place is not None or one.id == host or self.is_present(one.id)
        ]

    # Claims: a watcher asks for a seat that they took in another browser.

    @property
    def claims(self) -> list[Claimant]:
        places = {member.id: member.place for member in self.seated}
        return [
            Claimant(asker, place)
            for asker, holder in self._claims.items()
            if (place := places.get(holder)) is not None and asker not in places and self.is_present(asker)
        ]

    def claim(self, member: Member, place: int) -> None:
        holder = self.at(place)
        if holder is None or member.place is not None:
            raise Refused("Only a watcher can ask for a seat, and only for a person's.")
        if self._claims.get(member.id) != holder.id:
            wait = "" if self.is_present(self._saved.host) else " The host is away, so a seated player will take over."
            self._announce(f"{member.name or 'A guest'} asks the host for {holder.name}'s seat.{wait}")
        self._claims[member.id] = holder.id

    def answer(self, answer: Answer) -> Member | None:
        """Returns the member whose secret no longer counts, if the host agrees."""
        saved = self._saved
        if all(claim.member != answer.member for claim in self.claims):
            raise Refused("That guest asks for no seat.")
        asker, holder = self.with_id(answer.member), self.with_id(self._claims.pop(answer.member))
        if not answer.agrees:
            self._announce(f"{holder.name}'s seat stays as it is.")
            return None
        asker.name, asker.place, asker.awaits_seat = holder.name, holder.place, False
        saved.members.remove(holder)
        saved.host = asker.id if saved.host == holder.id else saved.host
        for game in saved.finished:
            game.members = [asker.id if member == holder.id else member for member in game.members]
        self._announce(f"{asker.name} now plays on another device.")
        return holder

    # Absence, which is timed only while another player is here and waiting.

    def is_expected(self, member: Member) -> bool:
        return self.is_present(member.id) or self._seconds_absent(member.id) < RELOAD_SECONDS

    def note_absences(self, now: float) -> None:
        absent = [member.id for member in self._active_members() if not self.is_present(member.id)]
        any_player_present = any(member.id not in absent for member in self.seated)
        self._now = now
        self._absent_since = {member: self._absent_since.get(member, now) for member in absent if any_player_present}

    def replace_host(self, after_seconds: float) -> bool:
        """Makes a player who is here the host, once the host has been absent that long. Returns whether it did."""
        saved = self._saved
        if self._seconds_absent(saved.host) < after_seconds:
            return False
        successor = next(member for member in self.seated if self.is_present(member.id))
        saved.host = successor.id
        self._announce(f"The host is away, so {successor.name} is the host now.")
        return True

    def _seconds_absent(self, member_id: int) -> float:
        return self._now - self._absent_since.get(member_id, self._now)
