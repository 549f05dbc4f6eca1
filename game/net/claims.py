"""A watcher's request for a seat that is taken: as somebody new, or as its own player on another device."""

from collections.abc import Callable
from dataclasses import replace

from game.net.members import Members, name_or_refusal
from game.net.protocol import Answer, Claim, Claimant, Refused
from game.net.saved_room import Member, SavedRoom
from game.net.seating import Seating

CODE_DIGITS = 4


def _code_of(member: Member) -> str:
    return str(int(member.key, 16))[-CODE_DIGITS:]


class Claims:
    """A method that raises Refused has changed nothing."""

    def __init__(self, saved: SavedRoom, seating: Seating, members: Members, announce: Callable[[str], None]) -> None:
        self._saved = saved
        self._seating = seating
        self._members = members
        self._announce = announce

    @property
    def waiting(self) -> list[Claimant]:
        """A request is shown only while its asker is here."""
        return [self._claimant(member, member.claim) for member in self._members.watchers if member.claim]

    def make(self, asker: Member, claim: Claim) -> None:
        occupant = self._seating.occupants[self._seating.checked_place(claim.place)]
        if self._seating.place_of(asker) is not None or occupant.is_open:
            raise Refused("Only a watcher can ask for a seat, and only for one that is taken.")
        if not self._members.is_present(self._saved.host) and not self._members.players_present:
            raise Refused("Nobody is here who could agree. Ask a player to open the link, or start a new room.")
        claim = replace(claim, name=claim.name or asker.name or f"Guest {asker.id}")
        claim.is_new = claim.is_new or occupant.member is None
        claim.name = self._name_to_play_by(asker, claim) if claim.is_new else name_or_refusal(claim.name)
        if claim != asker.claim:
            self._announce(f"{claim.name} asks the host for {self._seat_words(claim)}.")
        asker.claim = claim

    def answer(self, answer: Answer) -> tuple[Member, str] | None:
        """Returns the member who must leave the room, if there is one, and what to tell them."""
        asker = self._members.with_id(answer.member)
        claim = asker.claim
        if claim is None:
            raise Refused("That guest asks for no seat.")
        if not answer.agrees:
            asker.claim = None
            self._announce(f"The seat that {claim.name} asked for stays as it is.")
            return None
        holder = self._seating.member_at(claim.place)
        rivals = [one.name for one in self.waiting if one.place == claim.place and one.member != asker.id]
        too_late = f" So {' and '.join(rivals)} cannot have it." if rivals else ""
        if holder and not claim.is_new:
            self._seating.move_to_device(claim.place, asker)
            self._members.replace_device(holder, asker)
            self._announce(f"{asker.name} now plays on another device.{too_late}")
            return holder, "Your seat has moved to another device."
        asker.name = self._name_to_play_by(asker, claim)
        self._announce(f"{asker.name} takes {self._seating.owner_of(claim.place).name}'s seat.{too_late}")
        self._seating.seat_person(claim.place, asker)
        if holder is None or holder.id == self._saved.host:
            return None
        self._members.forget(holder)
        return holder, f"The host has given your seat to {asker.name}."

    def _name_to_play_by(self, asker: Member, claim: Claim) -> str:
        name = self._members.unused_name(asker, claim.name)
        if self._seating.place_of_computer(name) not in (None, claim.place):
            raise Refused("A computer at this table has that name. Choose another.")
        return name

    def _seat_words(self, claim: Claim) -> str:
        owner = self._seating.owner_of(claim.place).name
        return "their seat on another device" if claim.name == owner and not claim.is_new else f"{owner}'s seat"

    def _claimant(self, asker: Member, claim: Claim) -> Claimant:
        code = _code_of(asker)
        return Claimant(asker.id, claim.place, claim.name, code, claim.is_new, self._question(claim, code))

    def _question(self, claim: Claim, code: str) -> str:
        """Words the request for the host, who should know what agreeing would do."""
        owner = self._seating.owner_of(claim.place).name
        holder = self._seating.member_at(claim.place)
        if holder is None:
            return f"{claim.name} (code {code}) asks for the seat of {owner}, a computer."
        state = "is still here" if self._members.is_present(holder.id) else "is away"
        if claim.is_new:
            return f"{claim.name} (code {code}) asks to play instead of {owner}, who {state} and would lose the seat."
        return f"{claim.name} (code {code}) asks to go on as {owner} on another device. The first one {state}."
