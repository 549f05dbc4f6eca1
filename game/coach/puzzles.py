"""Proven "win in N" puzzles, and the judge that answers each try with the toughest defence."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cache, cached_property
from itertools import accumulate, pairwise

from game.ai import Budget, Proof, Tactic, Watch, prove_win, ranked_moves
from game.coach.moments import Moment, moment_of
from game.coach.remarks import Remark, say
from game.coach.wording import counted
from game.core.lines import longest_line, winning_cells
from game.core.position import Position, markers_of, position_after, turn_order
from game.core.rules import Cell, Rules, rule_fields
from game.system.folders import assets_folder

VERSION = 1
LONGEST_PUZZLE = 4  # moves; a longer one takes too long to judge
MARKERS_A_MOVE = 30  # one move more makes a puzzle about as much harder as so many markers more
SLOWER_BY = 2  # moves
SLOWER_NODES = 15_000


@dataclass(frozen=True)
class Puzzle:
    id: str
    rules: Rules
    moves: tuple[Cell, ...]
    win_in: int
    tactic: Tactic

    @classmethod
    def at(cls, position: Position, win_in: int, tactic: Tactic) -> "Puzzle":
        """A puzzle's id is a hash of the position, so that progress survives a new collection."""
        rules = position.rules
        owners = markers_of(position)
        markers = [[cell for cell in owners if owners[cell] == seat] for seat in range(rules.players)]
        facts: list[object] = [rule_fields(rules), markers]
        if rules.captures:
            facts.append(position.captured)
        name = hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:10]
        return cls(name, rules, position.moves, win_in, tactic)

    @property
    def is_selfish(self) -> bool:
        """Whether the defenders block each other. Otherwise they cooperate."""
        return self.tactic is Tactic.FREE_MOVE

    @property
    def goal(self) -> str:
        return "Find the defence" if self.tactic is Tactic.DEFENCE else f"Win in {self.win_in}"

    @cached_property
    def position(self) -> Position:
        return position_after(self.rules, self.moves)


class Grade(Enum):
    SOLVED = auto()
    RIGHT = auto()
    TOO_SLOW = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Judgement:
    grade: Grade
    replies: tuple[Cell, ...]
    remark: Remark
    caveat: str = ""  # the headline of a try that is accepted, but is no success to cheer

    @property
    def headline(self) -> str:
        if self.grade is Grade.SOLVED:
            return self.caveat or "Solved!"
        return "" if self.grade is Grade.RIGHT else "Not this time"


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Returns the puzzles, the shortest first. The file keeps the free moves apart, since their proof assumes more."""
    lists = json.loads((assets_folder() / "puzzles.json").read_bytes())
    found = [
        Puzzle(
            id=entry["id"],
            rules=Rules(**entry["rules"]),
            moves=tuple(map(tuple, entry["moves"])),
            win_in=entry["win_in"],
            tactic=Tactic(entry["theme"]),
        )
        for entry in lists["puzzles"] + lists["free_moves"] + lists["captures"]
    ]
    return tuple(sorted(found, key=lambda puzzle: puzzle.win_in))


@cache
def by_difficulty() -> tuple[Puzzle, ...]:
    """A longer win is harder to find, and so is one among more markers. Duels come only as the daily puzzle."""
    fitting = (puzzle for puzzle in all_puzzles() if puzzle.rules.players == 3)
    return tuple(sorted(fitting, key=lambda puzzle: (MARKERS_A_MOVE * puzzle.win_in + len(puzzle.moves), puzzle.id)))


def daily_puzzle(day: date) -> Puzzle:
    """No puzzle comes twice before all have come. Ids are hashes, so their order mixes the modes and tactics."""
    fitting = (puzzle for puzzle in all_puzzles() if puzzle.win_in > 1 and puzzle.tactic is not Tactic.CAPTURE)
    pool = sorted(fitting, key=lambda puzzle: puzzle.id)
    return pool[day.toordinal() % len(pool)]


@dataclass(frozen=True)
class Judge:
    """Judges the tries of one attacker."""

    attacker: int
    selfish: bool = False

    def judge(self, position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement:
        """The attacker has `moves_left` moves to win, this one included."""
        after = position.play(cell)
        if after.winner is not None:
            return Judgement(Grade.SOLVED, (), say("Solved!"))
        if needed := self.fastest_win(after, moves_left - 1, watch):
            replies = self._defence(after, needed - 1, watch)
            return Judgement(Grade.RIGHT, replies, say(f"Right. Now win in {counted(moves_left - 1, 'move')}."))

        replies = self._defence(after, moves_left - 1, watch)
        if needed := self.fastest_win(after, moves_left - 1 + SLOWER_BY, watch, SLOWER_NODES):
            words = f"Too slow: that wins in {needed + 1} moves, not {moves_left}."
            return Judgement(Grade.TOO_SLOW, replies, say(words))
        flaw = self._flaw(after, replies) if moves_left > 1 else say("Not that one: another move wins at once.")
        return Judgement(Grade.WRONG, replies, flaw)

    def _flaw(self, after: Position, replies: Sequence[Cell]) -> Remark:
        """Says why a move fails, from what the replies to it do."""
        if not replies:
            return say("That fills the grid.")
        positions = list(accumulate(replies, Position.play, initial=after))
        made = [moment_of(*pair) for pair in pairwise(positions)]
        end = positions[-1]
        threats = len(winning_cells(after, self.attacker))

        def because(words: str, moment: Moment) -> Remark:
            return say("Not that one: " + words, seat=moment.move.seat, cell=moment.move.cell)

        if end.winner is not None:
            return because("it leaves {seat} the win {cell}.", made[-1])
        for moment in made:
            if moment.move.pairs and self.attacker in moment.blocked:
                return because("{seat} captures a pair {cell}, and your threat goes with it.", moment)
            if moment.threats and winning_cells(end, moment.move.seat) and not winning_cells(end, self.attacker):
                kind = "four" if after.rules.line == 5 and longest_line(end, moment.move.seat) == 4 else "threat"
                move = "block" if moment.blocked else "reply"
                return because("{seat:'s} " + move + " {cell} " + f"makes a {kind} of its own.", moment)
        if spare := next((moment for moment in made if not moment.blocked), None):
            reason = "one block is enough for it" if threats else "it threatens nothing"
            return because(reason + ", so {seat} has time to defend {cell}.", spare)
        blocked = "its only threat is" if threats == 1 else f"its {threats} threats are"
        return say(f"Not that one: {blocked} blocked, and no win is left in time.")

    def solution(self, position: Position, moves_left: int, watch: Watch) -> Cell | None:
        """Returns a move that wins in time."""
        proof = self._proof(position, moves_left, watch)
        return proof.key if proof else None

    def fastest_win(self, position: Position, most_moves: int, watch: Watch, nodes: int | None = None) -> int | None:
        proof = self._proof(position, most_moves, watch, nodes)
        return proof.moves if proof else None

    def _proof(self, position: Position, most_moves: int, watch: Watch, nodes: int | None = None) -> Proof | None:
        return prove_win(position, self.attacker, most_moves, Budget(nodes=nodes).watched(watch), self.selfish)

    def _defence(self, position: Position, moves_to_survive: int, watch: Watch) -> tuple[Cell, ...]:
        """Returns the most natural replies after which the attacker cannot win within `moves_to_survive`."""
        if position.is_over or position.turn == self.attacker:
            return ()
        wins = winning_cells(position, position.turn)
        replies = [*wins, *winning_cells(position, self.attacker), *ranked_moves(position)]
        if self.selfish and not wins:
            replies = winning_cells(position, turn_order(position)[1]) or replies
        holding = (cell for cell in replies if not self.fastest_win(position.play(cell), moves_to_survive, watch))
        reply = next(holding, replies[0])
        return (reply, *self._defence(position.play(reply), moves_to_survive, watch))
