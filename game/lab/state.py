"""What the lab is working on: a position with its undo, and the switches of the search."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.ai import Switches, built_in_weights, usual_share
from game.core.player import Weights
from game.core.position import Position, markers_of
from game.core.rules import Cell, Rules, on_board
from game.lab.trial import Played
from game.records.files import read_text
from game.system.folders import assets_folder

MOST_UNDOS = 1000  # so that a lab which is left open does not grow without end


def sample() -> Position:
    """The position that docs/evaluation.md works through."""
    return read_text((assets_folder() / "sample.txt").read_text(encoding="utf-8")).match.position


class LabState:
    """An edit that would give two players a line raises ValueError, and changes nothing."""

    def __init__(self) -> None:
        self.position = _arranged(sample())
        self.switches = Switches()
        self.bot: Path | None = None  # a student's file, whose evaluation stands in for the weights
        self.played: Played = {}  # the games of every test of weights so far
        self._earlier: list[Position] = []
        self._set_aside: dict[Weights, Weights | None] = {}  # by the built-in weights that they replace

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self._show(self._earlier.pop())

    def load(self, position: Position) -> None:
        if position != self.position:
            self._earlier = [*self._earlier[-MOST_UNDOS:], self.position]
            self._show(_arranged(position))

    def _show(self, position: Position) -> None:
        """Weights that were tried on one evaluation mean nothing to another, so each keeps its own."""
        self._set_aside[built_in_weights(self.position.rules)] = self.switches.weights
        self.position = position
        self.switch(weights=self._set_aside.get(built_in_weights(position.rules)))

    def put(self, cell: Cell, seat: int | None) -> None:
        """Puts a marker of that seat on the cell, or erases the cell if the seat is None."""
        markers = dict(markers_of(self.position))
        if seat is None:
            markers.pop(cell, None)
        else:
            markers[cell] = seat
        self.load(Position.arranged(self.position.rules, markers, self.position.turn, self.position.captured))

    def set_turn(self, turn: int) -> None:
        self.load(Position.arranged(self.position.rules, markers_of(self.position), turn, self.position.captured))

    def set_rules(self, rules: Rules, captured: Sequence[int] | None = None) -> None:
        """Changes the rules, and keeps the markers that still fit."""
        markers = markers_of(self.position).items()
        fitting = {cell: seat for cell, seat in markers if on_board(rules, cell) and seat < rules.players}
        self.load(Position.arranged(rules, fitting, self.position.turn % rules.players, captured))

    def clear(self) -> None:
        self.load(Position(self.position.rules))

    def switch(self, **changes: Any) -> None:
        self.switches = replace(self.switches, **changes)

    @property
    def weights(self) -> Weights:
        return self.switches.weights or built_in_weights(self.position.rules)

    def set_worth(self, missing: int, worth: int) -> None:
        old = self.weights.worth
        self._set_weights(replace(self.weights, worth=(*old[:missing], worth, *old[missing + 1 :])))

    def set_share(self, share: int) -> None:
        self._set_weights(replace(self.weights, share=None if share == usual_share(self.position.rules) else share))

    def _set_weights(self, weights: Weights) -> None:
        self.switch(weights=None if weights == built_in_weights(self.position.rules) else weights)


def _arranged(position: Position) -> Position:
    """The same position, without the moves that led to it."""
    return Position.arranged(position.rules, markers_of(position), position.turn, position.captured)
