"""What the coach has to say. It stays data, with its seats and its cells, until it is worded for its reader."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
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
        """Those to mark on the board."""
        return [cell for piece in self.pieces if isinstance(piece, Where) for cell in piece.cells]

    def without_cells(self) -> "Remark":
        """Each goes with the space before it."""
        return Remark(
            tuple(
                piece.rstrip() if isinstance(piece, str) and isinstance(following, Where) else piece
                for piece, following in pairwise((*self.pieces, ""))
                if not isinstance(piece, Where)
            )
        )


def say(template: str, **parts: int | Cell | list[Cell] | str | Remark) -> Remark:
    """A part is a seat, a cell, a list of cells, another remark, or text that stands as it is.

    `{seat}` is "Vix" or "you", `{seat:'s}` is "Vix's" or "your", and `{seat:has|have}` picks the fitting word.
    `{cell}` is "here" or "at (3, 8)", and `{cell:name}` always "(3, 8)".
    """
    pieces: list[str | Who | Where] = []
    for text, name, form, _ in Formatter().parse(template):
        pieces.append(text)
        match parts[name] if name else "":
            case Remark() as remark:
                pieces += remark.pieces
            case str() as words:
                pieces.append(words)
            case int() as seat:
                pieces.append(Who(seat, form or ""))
            case cells:
                pieces.append(Where(tuple(cells) if isinstance(cells, list) else (cells,), form or ""))
    return Remark(tuple(filter(None, pieces)))


def verbatim(text: str) -> Remark:
    return say("{text}", text=text)


def joined(between: str, remarks: Iterable[Remark]) -> Remark:
    pieces = [piece for remark in remarks if remark for piece in (between, *remark.pieces)]
    return Remark(tuple(pieces[1:]))


def listed(seats: Iterable[int]) -> Remark:
    return joined(" and ", (say("{seat}", seat=seat) for seat in seats))


@dataclass(frozen=True)
class Reader:
    names: Sequence[str]  # by seat
    seat: int | None = None  # their own
    sees_marks: bool = True  # whether a remark's cells are marked on a board for them

    @classmethod
    def of(cls, match: Match, seat: int | None = None) -> "Reader":
        """Somebody at the board. Unless a `seat` is given, they are the game's only person, if it has just one."""
        people = match.human_seats
        names = [
            "" if player.name.casefold() == "you" and people != [place] else player.name  # or else "You has won"
            for place, player in enumerate(match.players)
        ]
        letters = MARKERS[match.rules.players]
        distinct = [
            letter if not name else f"{name} ({letter})" if names.count(name) > 1 else name
            for name, letter in zip(names, letters, strict=True)
        ]
        return cls(distinct, people[0] if seat is None and len(people) == 1 else seat)

    def words(self, remark: Remark) -> str:
        text = ""
        for piece in remark.pieces:
            if isinstance(piece, Who):
                text += self._player(piece, starts_sentence=text[-2:] in ("", ". ", "! "))
            else:
                text += self._place(piece) if isinstance(piece, Where) else piece
        return text

    def _player(self, who: Who, starts_sentence: bool) -> str:
        is_reader = who.seat == self.seat
        if "|" in who.form:
            return who.form.split("|")[is_reader]
        if not is_reader:
            return self.names[who.seat] + who.form
        word = "your" if who.form else "you"
        return word.capitalize() if starts_sentence else word

    def _place(self, where: Where) -> str:
        names = " or ".join(map(cell_words, where.cells))
        if where.form:
            return names
        if not self.sees_marks:
            return f"at {names}"
        return "here" if len(where.cells) == 1 else "at the marked cells"


@dataclass(frozen=True)
class Advice:
    """For the player who is to move."""

    remark: Remark = Remark()
    is_warning: bool = False
    cells: tuple[Cell, ...] = ()
    label: str = ""  # for those cells on the board
