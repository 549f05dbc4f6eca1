"""Who plays in each place of a room, with their name, face and tally. Nothing else keeps any of these.

A *place* is a seat of the match's first game. It stays with its player while the seats rotate.
"""

from dataclasses import replace

from game.core.match import rotated
from game.core.player import Player
from game.core.series import Series
from game.net.characters import new_computer
from game.net.protocol import Refused
from game.net.saved_room import FormerPlayer, Member, Occupant, SavedRoom, SavedSeating


def _is_same(one: Player, other: Player) -> bool:
    return one.kind == other.kind and one.name.casefold() == other.name.casefold()


class Seating:
    def __init__(self, saved: SavedRoom) -> None:
        self._saved = saved

    @property
    def occupants(self) -> list[Occupant]:
        """They are listed by place."""
        return self._saved.seating.occupants

    @property
    def places(self) -> range:
        return range(len(self.occupants))

    @property
    def people(self) -> list[Member]:
        return [member for member in map(self.member_at, self.places) if member]

    @property
    def draws(self) -> int:
        return self._saved.seating.draws

    @property
    def rotation(self) -> int:
        """How many seats everybody is from their first one."""
        return self._saved.seating.rematches % len(self.places)

    def checked_place(self, place: int) -> int:
        if place not in self.places:
            raise Refused("There is no such seat.")
        return place

    def member_at(self, place: int) -> Member | None:
        member_id = self.occupants[place].member
        return next((member for member in self._saved.members if member.id == member_id), None)

    def place_of(self, member: Member) -> int | None:
        return next((place for place in self.places if self.occupants[place].member == member.id), None)

    def place_at(self, seat: int) -> int:
        return rotated(self.places, self.rotation)[seat]

    def seat_of(self, member: Member) -> int | None:
        place = self.place_of(member)
        return next((seat for seat in self.places if self.place_at(seat) == place), None)

    def owner_of(self, place: int) -> Player:
        """Returns the player whose place and tally it is. An open place has a person with no name."""
        if member := self.member_at(place):
            return Player(member.name)
        return self.occupants[place].computer or Player("")

    def player_at(self, place: int) -> Player:
        """Returns the player who makes the moves there, which may be a stand-in."""
        member = self.member_at(place)
        computer = self.occupants[place].computer
        if member and computer:
            return replace(computer, name=f"{computer.name} for {member.name}")
        return self.owner_of(place)

    def players_by_seat(self) -> tuple[Player, ...]:
        return tuple(self.player_at(self.place_at(seat)) for seat in self.places)

    def place_of_computer(self, name: str) -> int | None:
        for place, occupant in enumerate(self.occupants):
            if occupant.computer and occupant.computer.name.casefold() == name.casefold():
                return place
        return None

    # Changes of seat.

    def seat_person(self, place: int, member: Member) -> None:
        self._hand_over(place, Occupant(member=member.id))
        member.awaits_seat = False
        member.claim = None

    def seat_computer(self, place: int, level: str) -> None:
        """A computer of that level that is there already, if only as a stand-in, stays."""
        occupant = self.occupants[place]
        computer = self._computer_for(place, level)
        if occupant.member or computer != occupant.computer:
            self._hand_over(place, Occupant(computer=computer))

    def open_place(self, place: int) -> None:
        self._hand_over(place, Occupant())

    def move_to_device(self, place: int, member: Member) -> None:
        """The same person goes on as another member, with their name and their tally."""
        member.name = self.owner_of(place).name
        wins = self.occupants[place].wins
        self.occupants[place].wins = 0
        self.seat_person(place, member)
        self.occupants[place].wins = wins

    def stand_in(self, place: int, level: str) -> None:
        """The place and its tally stay the member's."""
        self.occupants[place].computer = self._computer_for(place, level)

    def end_stand_in(self, member: Member) -> None:
        place = self.place_of(member)
        if place is not None:
            self.occupants[place].computer = None

    def rename_namesakes(self) -> None:
        """Gives each computer that has a player's name another. Call it only before a match."""
        for member in self.people:
            place = self.place_of_computer(member.name)
            if place is not None:
                self.occupants[place].computer = new_computer(self.player_at(place).kind, self._names())

    def resize(self, seats: int) -> list[Member]:
        """Returns those who must now watch. Each gets the next place that no person holds, when there is one."""
        displaced = [member for member in map(self.member_at, self.places[seats:]) if member]
        for place in self.places[seats:]:
            self.open_place(place)
        del self.occupants[seats:]
        self.occupants.extend(Occupant() for _ in range(len(self.occupants), seats))
        for member in displaced:
            member.awaits_seat = True
        waiting = [member for member in self._saved.members if member.awaits_seat]
        free = [place for place in self.places if not self.member_at(place)]
        for place, member in zip(free, waiting, strict=False):
            self.seat_person(place, member)
        return [member for member in displaced if member.awaits_seat]

    def _computer_for(self, place: int, level: str) -> Player:
        present = self.occupants[place].computer
        if present and present.kind == level:
            return present
        return new_computer(level, self._names())

    def _names(self) -> list[str]:
        computers = [occupant.computer for occupant in self.occupants if occupant.computer]
        return [member.name for member in self.people] + [computer.name for computer in computers]

    def _hand_over(self, place: int, newcomer: Occupant) -> None:
        """Wins leave with the player who won them. Requests for the place were meant for that player, and end."""
        former = self._saved.seating.former
        if wins := self.occupants[place].wins:
            former.append(FormerPlayer(self.owner_of(place), wins))
        self.occupants[place] = newcomer
        owner = self.owner_of(place)
        if returning := next((one for one in former if _is_same(one.player, owner)), None):
            former.remove(returning)
            newcomer.wins = returning.wins
        for member in self._saved.members:
            if member.claim and member.claim.place == place:
                member.claim = None

    # The tally.

    @property
    def series(self) -> Series:
        """The match as it stands. It includes those who have left, since one of them may have won it."""
        former = self._saved.seating.former
        players = [*map(self.owner_of, self.places), *(one.player for one in former)]
        wins = [*(occupant.wins for occupant in self.occupants), *(one.wins for one in former)]
        return Series(players, wins, self.draws, house=self._saved.house)

    def count(self, winning_seat: int | None) -> None:
        if winning_seat is None:
            self._saved.seating.draws += 1
        else:
            self.occupants[self.place_at(winning_seat)].wins += 1

    def move_on(self) -> None:
        """Everybody moves one seat on. After a champion, the tally starts again."""
        rematches = self._saved.seating.rematches
        if self.series.champion is not None:
            self._clear_tally()
        self._saved.seating.rematches = rematches + 1

    def end_match(self) -> None:
        """Everybody is back in their first seat, with no wins and no stand-in."""
        self._clear_tally()
        for member in self.people:
            self.end_stand_in(member)

    def _clear_tally(self) -> None:
        for occupant in self.occupants:
            occupant.wins = 0
        self._saved.seating = SavedSeating(self.occupants)
