"""What the coach has to say. It stays data, with its seats and its cells, until it is worded for its reader."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import NamedTuple

from game.core.match import Match
from game.core.modes import MARKERS, cell_words
from game.core.rules import Cell


class Who(NamedTuple):
    seat: int
    form: str


class Where(NamedTuple):
    cells: tuple[Cell, ...]
    form: str


@dataclass(frozen=True)
class Remark:
    pieces: tuple[str | Who | Where, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.pieces)

    @property
    def cells(self) -> list[Cell]:
        """The cells to mark on the board."""
        return [cell for piece in self.pieces if isinstance(piece, Where) for cell in piece.cells]

    def without_cells(self) -> "Remark":
        """Leaves out each mention of a cell, and the space before it."""
        kept: list[str | Who | Where] = []
        for piece in self.pieces:
            if not isinstance(piece, Where):
                kept.append(piece)
            elif kept and isinstance(kept[-1], str):
                kept[-1] = kept[-1].rstrip()
        return Remark(tuple(kept))


def say(template: str, **parts: int | Cell | list[Cell] | str | Remark) -> Remark:
    """A part is a seat, a cell, a list of cells, another remark, or text that stands as it is.

    `{seat}` is "Vix" or "you", `{seat:'s}` is "Vix's" or "your", and `{seat:has|have}` picks the fitting word.
    `{cell}` is "here" or "at (3, 8)", and `{cell:name}` always "(3, 8)".
    """
    pieces: list[str | Who | Where] = []
    for text, name, spec, _ in Formatter().parse(template):
        form = spec or ""
        pieces.append(text)
        match parts[name] if name else "":
            case Remark() as remark:
                pieces += remark.pieces
            case str() as words:
                pieces.append(words)
            case int() as seat:
                pieces.append(Who(seat, form))
            case list() as cells:
                pieces.append(Where(tuple(cells), form))
            case cell:
                pieces.append(Where((cell,), form))
    return Remark(tuple(filter(None, pieces)))


def verbatim(text: str) -> Remark:
    return say("{text}", text=text)


def joined(between: str, remarks: Iterable[Remark]) -> Remark:
    pieces: list[str | Who | Where] = []
    for remark in filter(None, remarks):
        if pieces:
            pieces.append(between)
        pieces += remark.pieces
    return Remark(tuple(pieces))


def listed(seats: Iterable[int]) -> Remark:
    names = [say("{seat}", seat=seat) for seat in seats]
    return joined(" and ", (joined(", ", names[:-1]), *names[-1:]))


@dataclass(frozen=True)
class Reader:
    names: Sequence[str]  # by seat
    seat: int | None = None  # their own
    sees_marks: bool = True  # whether a remark's cells are marked on a board for them

    @classmethod
    def of(cls, match: Match, seat: int | None = None) -> "Reader":
        """Returns a reader at the board. Unless a `seat` is given, it is the game's only person, if it has just one."""
        people = match.human_seats
        all_names = [player.name for player in match.players]
        names = []
        for other, (name, letter) in enumerate(zip(all_names, MARKERS[match.rules.players], strict=True)):
            would_mislead = name.casefold() == "you" and people != [other]  # as in "You has won"
            if not name or would_mislead:
                names.append(letter)
            elif all_names.count(name) > 1:
                names.append(f"{name} ({letter})")
            else:
                names.append(name)
        if seat is None and len(people) == 1:
            seat = people[0]
        return cls(names, seat)

    def words(self, remark: Remark) -> str:
        text = ""
        for piece in remark.pieces:
            if isinstance(piece, Who):
                text += self._player(piece, starts_sentence=text[-2:] in ("", ". ", "! "))
            elif isinstance(piece, Where):
                text += self._cells(piece)
            else:
                text += piece
        return text

    def _player(self, who: Who, starts_sentence: bool) -> str:
        is_reader = who.seat == self.seat
        if "|" in who.form:
            for_others, for_reader = who.form.split("|")
            return for_reader if is_reader else for_others
        if not is_reader:
            return self.names[who.seat] + who.form
        word = "your" if who.form else "you"
        return word.capitalize() if starts_sentence else word

    def _cells(self, where: Where) -> str:
        names = " or ".join(map(cell_words, where.cells))
        if where.form:
            return names
        if not self.sees_marks:
            return f"at {names}"
        return "here" if len(where.cells) == 1 else "at the marked cells"


@dataclass(frozen=True)
class Advice:
    """What the coach tells the player who is to move."""

    remark: Remark = Remark()
    is_warning: bool = False
    cells: tuple[Cell, ...] = ()
    label: str = ""  # for those cells on the board
