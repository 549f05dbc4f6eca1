import json
import random
import re
from dataclasses import replace
from itertools import product

import pytest

from game import Position, Rules
from game.ai import built_in_weights, evaluate, terms
from game.bots.starters import starter_for
from game.bots.terms import HOW, named_terms
from game.core.modes import CAPTURE, MODES, TRIO
from game.core.player import Weights
from game.lab.state import sample
from game.lab.table import REMAINDER, SCALING, Row, page, table
from tests.helpers import ROOT, random_position, run

ALL_RULES = {mode.rules for mode in MODES.values()} | {
    Rules(rows=6, cols=8, line=line, players=players, captures=captures)
    for line, players, captures in product((3, 4, 5, 6), (2, 3), (0, 5))
}


@pytest.mark.parametrize("rules", sorted(ALL_RULES, key=repr), ids=str)
def test_the_terms_add_up_to_the_value(rules):
    rng, kinds = random.Random(1), set()
    for seed in range(30):
        position = random_position(rules, rng.randrange(min(90, rules.rows * rules.cols)), seed)
        changed = Weights(tuple(rng.randrange(500) for _ in range(6)), rng.randrange(21))
        for me, weights in product(range(rules.players), (built_in_weights(rules), changed)):
            value, parts = evaluate(position, me, weights), terms(position, me, weights)
            rows = table(rules, parts, value)
            scores = [sum(float(row.amount) for row in rows if row.seat == seat) for seat in range(rules.players)]
            totals = [row for row in rows if row.seat is None]
            assert [float(row.amount) for row in totals] == pytest.approx(
                [score * float(row.factor) for score, row in zip(scores, totals, strict=True)], abs=0.001
            )
            assert sum(float(row.amount) for row in totals) == pytest.approx(value, abs=0.002)
            kinds |= {term.kind for term in parts.terms}
    assert kinds == ({"window", "pair", "offer"} if rules.captures else {"window"})


@pytest.mark.parametrize("flags", [[], ["--textbook"]])
def test_analyze_gives_one_value_in_capture(write, flags):
    command = ("analyze", write("Rules: capture\nMoves: 5 5, 5 6, 5 7, 4 4, 4 5, 3 3, 6 6, 4 6, 7 7", "game.txt"))
    printed = run(*command, "--depth", 1, *flags)[1]
    assert re.findall(r"Value (\S+)", printed) == ["+234.25"] and "3 captures on offer" in printed
    assert json.loads(run(*command, "--depth", 1, "--json", *flags)[1])["evaluation"]["value"] == 234.25


@pytest.mark.parametrize("rules", [TRIO.rules, CAPTURE.rules], ids=str)
def test_a_starters_terms_leave_no_remainder(rules):
    starter = {}
    exec(starter_for(rules), starter)
    for seed in range(10):
        position = random_position(rules, 5 + 6 * seed, seed)
        rows = table(rules, named_terms(starter["terms"], position), starter["evaluate"](position, position.turn))
        assert any(row.cells for row in rows) and REMAINDER not in [row.words for row in rows]


@pytest.mark.parametrize(
    ("value", "rest"), [(0.3, []), (1, [(REMAINDER, "+0.7")]), (90_010, [(SCALING, "+90009.7")])], ids=str
)
def test_what_the_terms_leave_over_gets_a_row(value, rest):
    parts = named_terms(lambda position, me: {"a": 0.1, "b": (0.2, [[1, 2], (1, 2)])}, sample())
    rows = table(TRIO.rules, parts, value)
    assert [(row.words, row.amount) for row in rows] == [("a", "+0.1"), ("b", "+0.2"), *rest]
    assert rows[1].cells == ((1, 2),)


def test_every_page_of_a_long_table_adds_up():
    rows = [Row(str(number), number) for number in range(20)]
    pages = [page(rows, first, 9) for first in (0, 8, 16)]
    assert [sum(row.points for row in shown) for shown in pages] == [190] * 3
    assert [row for shown in pages for row in shown[:-1]] == rows


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (None, ""),
        (["a list"], ""),
        (lambda text: text.split(), ""),
        (lambda a, b: [b], "returned [0], which is not a dict"),
        (lambda a, b: 1 / b, "with ZeroDivisionError: division by zero"),
        (lambda a, b: __import__("sys").exit(), "with SystemExit"),
        (lambda a, b: {3: 1}, "the name 3, which is not a string"),
        (lambda a, b: {"x": "7"}, "'x' has '7' points"),
        (lambda a, b: {"x": float("nan")}, "'x' has nan points"),
        (lambda a, b: {"x": 10**400}, "which cannot be added up"),
        (lambda a, b: {"x": (1, (4, 4))}, "'x' has (4, 4), not a list of (row, col)"),
        (lambda a, b: {"x": (1, [(9, 0)])}, "(9, 0), which is off the board"),
        (lambda a, b: dict.fromkeys(map(str, range(1001)), 0), "the limit is 1,000"),
    ],
)
def test_terms_that_give_no_table_say_why_and_how_to_get_one(function, cause):
    parts = named_terms(function, sample())
    assert cause in parts.why_none and parts.why_none.endswith(HOW) and (cause or parts.why_none == HOW)
    assert table(TRIO.rules, parts, 7) == []


def test_analyze_shows_a_bots_names_as_text(write):
    source = """
        def evaluate(position, me): return 10
        def terms(position, me): return {"{0} %s\\x1b[2J\\nValue": (4, [(0, 1)])}
    """
    command = ("analyze", ROOT / "docs" / "sample.txt", "--bot", write(source), "--depth", 1)
    assert "{0} %s [2J Value +4.0 The rest of evaluate +6.0 Value +10.0" in " ".join(run(*command)[1].split())
    named = [{"name": "{0} %s\x1b[2J\nValue", "points": 4, "cells": [[0, 1]]}]
    assert json.loads(run(*command, "--json")[1])["evaluation"] == {"value": 10, "named_terms": named, "remainder": 6}


def test_analyze_goes_on_when_terms_is_another_function(write):
    path = write("def evaluate(position, me): return 10\ndef terms(numbers, n):\n    return numbers[:n]")
    status, output, _ = run("analyze", ROOT / "docs" / "sample.txt", "--bot", path, "--depth", 1)
    assert status == 0 and "Your terms failed in line 3 with TypeError" in output and "Best move" in output


def test_the_manuals_terms_add_up():
    names = {}
    exec(re.findall(r"```python\n(def terms.*?)```", (ROOT / "docs" / "bots.md").read_text("utf-8"), re.S)[0], names)
    position = Position.arranged(replace(TRIO.rules, rows=7), {(3, 4): 0}, turn=0)
    rows = table(position.rules, named_terms(names["terms"], position), names["evaluate"](position, 0))
    assert [row.amount for row in rows] == ["+5.0", "+1.0"]
