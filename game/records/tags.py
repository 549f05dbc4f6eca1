"""A game site's tags, such as [Game "Pente"]. A tag that names a game or a board is never ignored."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.modes import CAPTURE, GOMOKU
from game.core.rules import Rules, describe_fully
from game.records.claims import variant_named
from game.records.common import LINE_NOTE, SIZE, RecordError, checked_rules, quoted, stated_line
from game.records.letters import EVERY_LETTER, WITHOUT_I

QUOTES = '"\u201c\u201d'  # a word processor curls them
VALUE = rf"(?:[^{QUOTES}]*[{QUOTES}]){{0,4}}?[^{QUOTES}]*"  # few sites escape a quote within a name
TAG = re.compile(rf"\[ ?([a-z][\w\s]{{0,30}})[{QUOTES}]({VALUE})[{QUOTES}] ?\]", re.IGNORECASE)
TYPED_TAG = re.compile(  # as in "Size: 19". "Board:" and "Game:" also begin captions, so those need more.
    r"((?:board ?)?size|board(?=\W+\d+ ?[x\u00d7])|variant|rule|game(?=\W+(?:\w+[ -])?(?:pente|connect ?6)$))"
    r" ?[:=]\s{0,9}(.{1,60})",
    re.IGNORECASE,
)
GAME_TAGS = ("game", "gamename", "variant", "rule", "rules", "ruleset")
SIZE_TAGS = ("size", "boardsize", "sz")
NAME_TAGS = (("black", "player1name"), ("white", "player2name"))  # by seat
GAME_TYPE = re.compile(r"(\d{1,3})(?:,(\d{1,3}))?(?:,.*)?")  # a game's number, and its board's side
GOMOKU_TYPE = "61"
PENTE = re.compile(r"(?:speed[ -])?pente", re.IGNORECASE)  # "Speed" is only a shorter clock
FIVE_IN_A_ROW = re.compile(r"(?:speed[ -])?go-?moku", re.IGNORECASE)
# Their turns or captures differ from ours, so their moves would give a board that never was.
UNPLAYABLE = re.compile(r"pente|keryo|ninuki|connect[ -]?(?:6|six)", re.IGNORECASE)
SITE_SIDE = 19  # of the board on pente.org


class Tag(NamedTuple):
    line: int
    name: str  # in lower case, without spaces
    value: str
    source: str

    def refusal(self, cause: str) -> RecordError:
        return RecordError(f"line {self.line}: {quoted(self.source)} {cause}")


def pieces_of(number: int, line: str) -> list[Tag | str]:
    """The tags in a line, and what stands between them."""
    pieces: list[Tag | str] = []
    end = 0
    typed = TYPED_TAG.fullmatch(line.strip())
    matches = [typed] if typed else TAG.finditer(line)
    for found in matches:
        name = re.sub(r"[\s_]", "", found[1].lower())
        tag = Tag(number, name, found[2].strip().replace('\\"', '"'), f"{found[1].strip()}: {found[2]}")
        pieces += [line[end : found.start()].strip(), tag]
        end = len(line) if typed else found.end()
    return [piece for piece in (*pieces, line[end:].strip()) if piece]


@dataclass
class Tags:
    """The tags of one game."""

    found: list[Tag] = field(default_factory=list)

    def take_from(self, number: int, line: str) -> str:
        """Keeps the line's tags, and returns the rest of it."""
        pieces = pieces_of(number, line)
        self.found += [piece for piece in pieces if isinstance(piece, Tag)]
        return " ".join(piece for piece in pieces if isinstance(piece, str))

    def named(self, *names: str) -> list[Tag]:
        """The tags with these names, but not those whose value is a placeholder such as "?"."""
        return [tag for tag in self.found if tag.name in names and tag.value.strip("?-")]

    def value(self, *names: str) -> str:
        return next((tag.value for tag in self.named(*names)), "")

    @property
    def columns(self) -> str:
        return WITHOUT_I if self._pente or self._is_from_pente_org else EVERY_LETTER

    @property
    def notes(self) -> tuple[str, ...]:
        is_assumed = self.columns == WITHOUT_I and not self._is_from_pente_org
        return ("The columns are read as on pente.org, which has no column I.",) if is_assumed else ()

    @property
    def variant(self) -> str:
        """Another rule or game, whose moves can still be shown."""
        names = [LINE_NOTE.sub("", SIZE.sub("", tag.value)).strip(" ,") for tag in self._games if not _is_playable(tag)]
        for tag in self.named("gametype"):
            numbers = GAME_TYPE.fullmatch(tag.value)
            if numbers and numbers[1] != GOMOKU_TYPE:
                names.append(f"game type {numbers[1]}")
        return next(filter(None, map(variant_named, names)), "")

    def rules(self) -> Rules:
        """The rules for moves that come with none but these tags."""
        self.check_game()
        side = SITE_SIDE if self.columns == WITHOUT_I else GOMOKU.rules.rows
        sizes = self._sizes()
        tag = next(iter(sizes), None)
        rows, cols = sizes[tag] if tag else (side, side)
        if tag and rows != cols:
            raise tag.refusal('leaves open which side is the height: add "Rules: ROWSxCOLUMNS, 5 in a row"')
        line = next(filter(None, (stated_line(game.value) for game in self._games)), None)
        try:
            return checked_rules(rows, cols, line, 2, captures=CAPTURE.rules.captures if self._pente else 0)
        except RecordError as error:
            raise RecordError(f"line {(tag or self._games[0]).line}: {error}") from None

    def check_game(self) -> None:
        for tag in self._games:
            if not _is_playable(tag) and (UNPLAYABLE.search(tag.value) or self._is_from_pente_org):
                raise tag.refusal("is a game that we do not play. Of its kind, we read only Pente and Gomoku")
        if self._is_from_pente_org and not self._games:
            raise self.named("site")[0].refusal('has several games: add [Game "Pente"] or [Game "Gomoku"]')
        if arranged := self.named("fen"):
            raise arranged[0].refusal("sets up a position in a way that we cannot read")

    def check(self, rules: Rules) -> None:
        """Refuses rules that a tag contradicts."""
        self.check_game()
        against = [tag for tag, size in self._sizes().items() if sorted(size) != sorted((rules.rows, rules.cols))]
        against += [tag for tag in self._games if stated_line(tag.value) not in (None, rules.line)]
        if (rules.line, rules.captures) != (CAPTURE.rules.line, CAPTURE.rules.captures):
            against += self._pente
        if against:
            raise against[0].refusal(f"does not fit the rest, which is read as {describe_fully(rules)}")

    @property
    def _games(self) -> list[Tag]:
        """The tags that name a game. A bare number, as in [Game "2"], only counts the games of a match."""
        games = [tag for tag in self.named(*GAME_TAGS) if not (tag.name == "game" and tag.value.isdigit())]
        return games + [tag for tag in self.named("gametype") if not GAME_TYPE.fullmatch(tag.value)]

    @property
    def _pente(self) -> list[Tag]:
        return [tag for tag in self._games if PENTE.fullmatch(tag.value)]

    @property
    def _is_from_pente_org(self) -> bool:
        """The site's own tags give it away too, since it exports games that name other sites."""
        return "pente.org" in self.value("site").lower() or bool(self.named("player1name") and self.named("game"))

    def _sizes(self) -> dict[Tag, tuple[int, int]]:
        sizes = {}
        for tag in self.named(*SIZE_TAGS, *GAME_TAGS, "board", "gametype"):
            numbers = GAME_TYPE.fullmatch(tag.value)
            is_a_size = tag.name in SIZE_TAGS  # a mere number under "Board" is the table at a tournament
            if sides := SIZE.search(tag.value):
                sizes[tag] = int(sides[1]), int(sides[2])
            elif tag.name == "gametype" and numbers and numbers[2]:
                sizes[tag] = int(numbers[2]), int(numbers[2])
            elif is_a_size and re.fullmatch("[0-9]{1,6}", tag.value):
                sizes[tag] = int(tag.value), int(tag.value)
            elif is_a_size:
                raise tag.refusal('is not a size such as "15" or "19x19"')
        return sizes


def _is_playable(game: Tag) -> bool:
    return bool(PENTE.fullmatch(game.value) or FIVE_IN_A_ROW.fullmatch(game.value))
