"""Puts every statement of a game's review, story and hints before the referee."""

import math
import random
import re
from collections import Counter
from functools import reduce

from game.ai import Budget, Watch
from game.arena.matches import numbered_match, play_out
from game.coach import forced
from game.coach.hints import hint
from game.coach.remarks import Reader
from game.coach.review import review
from game.coach.verdicts import Quality, Slip
from game.core.modes import MARKERS
from game.core.position import Position, markers_of
from game.players.lineup import players_labelled
from tests.coach import referee

PLAYERS = ("tricky:2", "tricky:4", "tricky:6", "tricky:8", "careful", "casual", "tactician", "medium")
ANY_LENGTH = 30  # moves
NUMBERS = {"a": 1, "two": 2, "three": 3, "a triple": 3}
CELL = r"\((\d+), (\d+)\)"


def seeded_game(rules, seed, number):
    lineup = random.Random(f"{seed} {number}").choices(PLAYERS, k=rules.players)
    return play_out(numbered_match(rules, players_labelled(lineup), seed, number), Budget(nodes=200))


def board_of(position):
    rules = position.rules
    shape = rules.rows, rules.cols, rules.line, rules.players, rules.captures
    return referee.Board(*shape, markers_of(position), position.captured, position.turn, position.winner)


class Audit:
    def __init__(self, match):
        self.match = match
        self.review = review(match, Watch())
        self.rng = random.Random(0)
        self.letters = MARKERS[match.rules.players]
        self.words = Reader(self.letters, sees_marks=False).words
        self.boards = list(map(board_of, match.positions))
        self.checked = Counter()
        self.false = []
        for number, verdict in self.review.verdicts.items():
            self._verdict(number, verdict)
        self._story()
        for number in range(max(match.setup, len(match.moves) - 2 * match.rules.players), len(match.moves)):
            self._hint(number)

    def check(self, kind, is_true, *evidence):
        self.checked[kind] += 1
        if not is_true:
            self.false.append((kind, self.match.position.moves, *evidence))

    def _position(self, board):
        return Position.arranged(
            self.match.rules, board.markers, board.turn, board.pairs if board.pairs_to_win else None
        )

    def _guide(self, board):
        win = forced.win_of(self._position(board), board.turn, forced.LONGEST_WIN, forced.LINE_NODES)
        return win and win.key

    def is_won(self, board, seat, moves=ANY_LENGTH):
        return referee.forces(board, seat, moves, self.rng, self._guide)

    def is_lost(self, board, me):
        """The coach only says who it is that wins."""
        winner = forced.winner_by_force(self._position(board))
        return winner not in (None, me) and self.is_won(board, winner)

    def holds(self, board, cell):
        after = referee.play(board, cell)
        rivals = set(range(board.players)) - {board.turn}
        return not any(referee.forces(after, seat, 5 if referee.is_small(after) else 2) for seat in rivals)

    def all_lose(self, board, but=None):
        """Tries the moves that could matter most, and a sample of the rest."""
        cells = [cell for cell in referee.empty_cells(board) if cell != but]
        urgent = set(referee.captures(board, board.turn)).union(
            *(referee.gaps(board, s, 1) for s in range(board.players))
        )
        tried = cells if len(cells) <= 9 else [*(urgent - {but}), *self.rng.sample(cells, 2)]
        return all(self.is_lost(referee.play(board, cell), board.turn) for cell in tried)

    def _verdict(self, number, verdict):
        before, after = self.boards[number : number + 2]
        words = self.words(verdict.remark)
        me = before.turn
        cell = self.match.moves[number].cell
        about = (number + 1, words)
        end = reduce(referee.play, verdict.line, after)
        other_end = reduce(referee.play, verdict.other_line, before)
        self._description(before, cell, words.partition(". ")[0] if "'s move" in words else "", about)
        if verdict.quality:
            self.check("a grade has a line", verdict.line or verdict.other_line, *about)
            self.check(
                "an opinion is worded as one", verdict.is_proven != bool(re.search("looks better", words)), *about
            )
        if verdict.better:
            self.check("the better move holds", verdict.better != cell and self.holds(before, verdict.better), *about)
        if verdict.slip is Slip.MISSED_WIN:
            moves = math.ceil(len(verdict.other_line) / before.players)
            self.check(
                "a missed win",
                other_end.winner == me and self.is_won(before, me, max(moves, self._length(words))),
                *about,
            )
            self.check(
                "the move played was no win", not referee.forces(after, me, 4 if referee.is_small(after) else 1), *about
            )
        if found := re.search(r"(?:left|gives|Now) ([ABCXO]) [^.]*a sure win|([ABCXO]) now has a sure", words):
            seat = self.letters.index(found[1] or found[2])
            self.check(
                "a forced win", end.winner == seat and self.is_won(after, seat, self._length(words, verdict)), *about
            )
        if found := re.search(r"left (?:([ABCXO]) a pair|(?:a|\d) pairs? for ([ABCXO])) to capture", words):
            self.check(
                "a pair that was left", referee.captures(after, self.letters.index(found[1] or found[2])), *about
            )
        if found := re.search(r"left ([ABCXO]) room for (two|a triple) threat", words):
            seat = self.letters.index(found[1])
            threatening = reduce(referee.play, verdict.line[: (seat - after.turn) % after.players + 1], after)
            self.check("room for threats", len(referee.winning_cells(threatening, seat)) >= NUMBERS[found[2]], *about)
        if found := re.search("([ABCXO]) already had", words):
            self.check("a game that was lost already", self.is_won(before, self.letters.index(found[1])), *about)
        if found := re.search(r"[Ee]very (other )?move loses", words):
            self.check("no other move held", self.all_lose(before, cell if found[1] else None), *about)
        if verdict.quality is Quality.GOOD:
            self.check("a praised move holds", self.holds(before, cell), *about)
        self._missed_block(before, after, words, about)
        if number in self.review.lost_by:
            later = self.boards[number + before.players : -1 : before.players]
            is_last = me != self.match.outcome.winner and verdict.better and all(map(self.all_lose, later))
            self.check("the move that lost", is_last and self.is_lost(after, me), *about)

    def _length(self, words, verdict=None):
        found = re.search(r"sure win in (\d)", words)
        return int(found[1]) if found and not (verdict and verdict.slip is Slip.MISSED_WIN) else ANY_LENGTH

    def _missed_block(self, before, after, words, about):
        if found := re.search(rf"(?:stop|had to block) ([ABCXO])(?:'s threat.*?A (block|capture))? at {CELL}", words):
            rival = self.letters.index(found[1])
            cell = (int(found[3]) - 1, int(found[4]) - 1)
            threats = referee.winning_cells(before, rival)
            is_answer = referee.taken_by(before, cell, before.turn) if found[2] == "capture" else cell in threats
            is_true = threats and is_answer and self.holds(before, cell) and referee.forces(after, rival, 1)
            self.check("a missed block", is_true, *about)

    def _description(self, before, cell, words, about):
        me = before.turn
        after = referee.play(before, cell)
        made = referee.winning_cells(after, me) - referee.winning_cells(before, me)
        if found := re.search(r"(?:makes|made|with|:) (a triple|a|two|three|\d) threat", words):
            count = NUMBERS.get(found[1]) or int(found[1])
            is_least = found[1] == "a triple" or "takes the free" in words
            self.check("threats", len(made) >= count if is_least else len(made) == count, *about)
        if re.search("too many to|nobody could stop|t(akes the|ook a) free move", words):
            self.check("threats that cannot be stopped", referee.forces(after, me, 1), *about)
        if found := re.search(r"captures (a|\d) pair", words):
            self.check(
                "captures", after.pairs[me] - before.pairs[me] == (NUMBERS.get(found[1]) or int(found[1])), *about
            )
        if found := re.search(r"move blocks ([ABCXO])", words):
            self.check("a block", cell in referee.winning_cells(before, self.letters.index(found[1])), *about)
        if found := re.search(r"which stops ([ABCXO])", words):
            old, new = (referee.winning_cells(board, self.letters.index(found[1])) for board in (before, after))
            self.check("a capture that stops a win", old and not new, *about)
        if "move wins" in words:
            self.check("a win", after.winner == me, *about)

    def _story(self):
        words = self.words(self.review.story)
        last = self.boards[-1]
        players = self.match.rules.players
        if found := re.search("([ABCXO]) (took the last pair|completed a line)", words):
            seat = self.letters.index(found[1])
            has_pairs = 0 < last.pairs_to_win <= last.pairs[seat]
            self.check("how it was won", last.winner == seat and has_pairs == ("pair" in found[2]), words)
        if re.match("[ABCXO] (made|took a|broke)", words):
            self._description(self.boards[-2 - players], self.match.moves[-1 - players].cell, words, [words])
        elif last.winner is None and (found := re.match(rf"([ABCXO])'s move \d+ missed a sure win at {CELL}", words)):
            missed = [
                (self.letters[self.match.moves[number].seat], verdict.better)
                for number, verdict in self.review.verdicts.items()
                if verdict.slip is Slip.MISSED_WIN
            ]
            cell = (int(found[2]) - 1, int(found[3]) - 1)
            self.check("the story of a draw tells of a win that was missed", (found[1], cell) in missed, words)
        elif re.match("[ABCXO]('s| had| did)", words):
            blamed = [n for n in self.review.lost_by if self.letters[self.match.moves[n].seat] == words[0]]
            self.check("the story blames as the review does", blamed, words)
            for number in blamed:
                self._missed_block(*self.boards[number : number + 2], words, [words])

    def _hint(self, number):
        before = self.boards[number]
        found = hint(self.match.positions[number], Budget(nodes=200), Watch())
        words = self.words(found.remark)
        if "is lost" in words:
            self.check("a hint that the game is lost", self.all_lose(before), number + 1, words)
        else:
            self.check("a hint that holds", self.holds(before, found.cell), number + 1, words)
            self._description(before, found.cell, words, (number + 1, words))
