"""Who is in a room: their secrets, names and seats, and which of them is the host."""

import math
import secrets
from collections.abc import Callable

from game.core.player import checked_name
from game.net.protocol import Answer, Claimant, Refused
from game.net.saved_room import SECRET_BYTES, Member, SavedRoom, key_of

RELOAD_SECONDS = 10  # for which somebody who is away is still expected back
WARNING_SHARE = 1 / 3  # of the wait for a host, that is left when everybody is warned


def name_or_refusal(text: str) -> str:
    try:
        return checked_name(text)
    except ValueError as error:
        raise Refused(error) from None


class Members:
    """A method that raises Refused has changed nothing."""

    def __init__(self, saved: SavedRoom, is_present: Callable[[int], bool], announce: Callable[[str], None]) -> None:
        self._saved, self.is_present, self._announce = saved, is_present, announce
        self._claims: dict[int, tuple[Claimant, Member | None]] = {}  # by the asker, with who had that seat then
        self._warned_of: int | None = None  # the host whose absence has been announced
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

    def remove(self, member_id: int) -> None:
        """The room's maker, while away, loses only the seat."""
        member = self.with_id(member_id)
        if member.id == self._saved.host:
            raise Refused("There is no such guest.")
        member.place = None
        if member.id != self._saved.maker:
            self._saved.members.remove(member)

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
        kept = self._saved.host, self._saved.maker
        return [
            one for one in self._saved.members if one.place is not None or one.id in kept or self.is_present(one.id)
        ]

    # Claims: a watcher asks for a computer's seat, or for one that they took in another browser.

    @property
    def claims(self) -> list[Claimant]:
        return [
            claim
            for claim, holder in self._claims.values()
            if self.at(claim.place) is holder and self.is_present(claim.member) and self._is_watching(claim.member)
        ]

    def _is_watching(self, member_id: int) -> bool:
        return any(member.id == member_id and member.place is None for member in self._saved.members)

    def claim(self, member: Member, place: int, name: str = "") -> None:
        holder, is_host_here = self.at(place), self.is_present(self._saved.host)
        if member.place is not None or not (holder or self._saved.computers[place]):
            raise Refused("Only a watcher can ask for a seat, and only for one that is taken.")
        if not is_host_here and not any(self.is_present(one.id) for one in self.seated):
            raise Refused("Nobody is here who could agree. Ask a player to open the link, or start a new room.")
        name = name or member.name or f"Guest {member.id}"
        name = name_or_refusal(name) if holder else self.unused_name(member, name)
        claim = Claimant(member.id, place, name, f"{int(member.key[:8], 16) % 10_000:04}")
        if claim not in self.claims:
            wait = "" if is_host_here else " The host is away, so a seated player will take over."
            whose = f"{holder.name}'s" if holder else "a computer's"
            self._announce(f"{name} asks the host for {whose} seat.{wait}")
        self._claims[member.id] = claim, holder

    def answer(self, answer: Answer) -> Member | None:
        """Returns the member whose secret no longer counts, if there is one."""
        saved = self._saved
        if all(claim.member != answer.member for claim in self.claims):
            raise Refused("That guest asks for no seat.")
        asker, (claim, holder) = self.with_id(answer.member), self._claims[answer.member]
        name = holder.name if holder else self.unused_name(asker, claim.name) if answer.agrees else ""
        del self._claims[answer.member]
        if not answer.agrees:
            self._announce(f"The seat that {claim.name} asked for stays as it is.")
            return None
        others = [other.name for other in self.claims if other.place == claim.place]
        asker.name, asker.place, asker.awaits_seat = name, claim.place, False
        news = f"{name} now plays on another device." if holder else f"{name} takes a computer's seat."
        self._announce(news + (f" So {' and '.join(others)} cannot have it." if others else ""))
        if holder:
            saved.members.remove(holder)
            saved.host, saved.maker = (asker.id if role == holder.id else role for role in (saved.host, saved.maker))
            for game in saved.finished:
                game.members = [asker.id if member == holder.id else member for member in game.members]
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
        if (
            left := after_seconds - self._seconds_absent(saved.host)
        ) > WARNING_SHARE * after_seconds or left == math.inf:
            self._warned_of = None
            return False
        successor = next(member for member in self.seated if self.is_present(member.id))
        if left > 0:
            if self._warned_of != saved.host:
                self._announce(f"The host is away. In {math.ceil(left)} seconds, {successor.name} takes over.")
            self._warned_of = saved.host
            return False
        saved.host = successor.id
        self._announce(f"The host is away, so {successor.name} is the host now.")
        return True

    def return_role_to(self, member: Member) -> None:
        if member.id == self._saved.maker != self._saved.host:
            self._saved.host = member.id
            self._announce(f"{member.name} is back, and is the host again.")

    def _seconds_absent(self, member_id: int) -> float:
        return self._now - self._absent_since.get(member_id, self._now)
