"""Who is in a room: their secrets and their names."""

import secrets
from collections.abc import Callable

from game.core.player import checked_name
from game.net.protocol import Refused
from game.net.saved_room import SECRET_BYTES, Member, SavedRoom, key_of
from game.net.seating import Seating


def name_or_refusal(text: str) -> str:
    try:
        return checked_name(text)
    except ValueError as error:
        raise Refused(error) from None


class Members:
    """A method that raises Refused has changed nothing."""

    def __init__(self, saved: SavedRoom, seating: Seating, is_present: Callable[[int], bool]) -> None:
        self._saved = saved
        self._seating = seating
        self.is_present = is_present

    @property
    def players_present(self) -> list[Member]:
        return [member for member in self._seating.people if self.is_present(member.id)]

    @property
    def watchers(self) -> list[Member]:
        """Only those who are here count."""
        players = self._seating.people
        return [member for member in self._saved.members if member not in players and self.is_present(member.id)]

    @property
    def active(self) -> list[Member]:
        """This is everybody but the watchers who have left."""
        expected = {self._saved.host, self._saved.maker, *(member.id for member in self._seating.people)}
        return [member for member in self._saved.members if member.id in expected or self.is_present(member.id)]

    def with_id(self, member_id: int) -> Member:
        for member in self._saved.members:
            if member.id == member_id:
                return member
        raise Refused("There is no such guest.")

    def enter(self, secret: str | None, most_watchers: int) -> tuple[Member, str]:
        """Returns the member whose secret it is, or else a new one, with their secret."""
        saved = self._saved
        for member in saved.members:
            if secret and member.key == key_of(secret):
                return member, secret
        most_members = most_watchers + saved.rules.players
        if len(self.active) >= most_members:
            raise Refused("This room is full.")
        if len(saved.members) >= most_members:
            saved.members = self.active
        secret = secrets.token_urlsafe(SECRET_BYTES)
        saved.members_ever += 1
        saved.members.append(Member(saved.members_ever, key_of(secret)))
        return saved.members[-1], secret

    def unused_name(self, member: Member, text: str) -> str:
        name = name_or_refusal(text)
        if any(other is not member and other.name.casefold() == name.casefold() for other in self.active):
            raise Refused("Somebody here has that name already. If that is you, ask for your seat.")
        return name

    def forget(self, member: Member) -> None:
        """Their secret stops counting. The host and the room's maker keep theirs, which the room still needs."""
        if member.id not in (self._saved.host, self._saved.maker):
            self._saved.members.remove(member)

    def replace_device(self, old: Member, new: Member) -> None:
        """The same person goes on as `new`, with their roles and their finished games."""
        saved = self._saved
        if saved.host == old.id:
            saved.host = new.id
        if saved.maker == old.id:
            saved.maker = new.id
        for game in saved.finished:
            game.members = [new.id if member == old.id else member for member in game.members]
        self.forget(old)
