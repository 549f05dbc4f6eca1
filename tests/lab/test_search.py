import json
from dataclasses import replace
from functools import partial
from math import inf

import pytest
from hypothesis import given, strategies

from game import Position, evaluate
from game.ai import AT_LEAST, AT_MOST, EXACT, Budget, Switches, Watch, moves_to_try
from game.ai.maxn import MaxN
from game.ai.minimax import Minimax
from game.cli.textbook import outline
from game.core.lines import winning_cells
from game.core.modes import CLASSIC
from game.core.player import Weights
from game.core.position import markers_of, seat_after
from game.lab.folding import slots
from game.lab.state import sample
from game.lab.stepper import Stepper
from game.lab.steps import Subtree, sentence
from game.lab.tree import grow
from game.records.files import read_text
from tests.helpers import ROOT, run, unfinished

SWITCHES = strategies.builds(
    Switches, strategies.integers(1, 4), strategies.integers(1, 3), strategies.booleans(), strategies.booleans()
)
WEIGHTS = strategies.builds(Weights, strategies.tuples(*[strategies.integers(0, 500)] * 6), strategies.integers(0, 20))


PREVIOUS_FOUR = "\n".join(
    [
        *[". " * 9] * 2,
        *[". . B . . . C . ."] * 2,
        ". . B . . . . . .",
        *[". " * 9] * 2,
        ". " * 8 + "C",
        "{}",
        "B to move",
    ]
)


def root_of(position, switches, **options):
    tree = grow(position, switches, Budget(), Watch(), **options)
    return Subtree(tree, tree.root)


def all_below(subtree):
    return [subtree, *(below for child in subtree.children for below in all_below(child))]


@given(unfinished(largest=4, most_empty=6), SWITCHES)
def test_with_every_move_it_finds_the_textbooks_value(position, switches):
    root = root_of(position, replace(switches, width=None))
    assert root.node.value == Minimax(position.turn, evaluate, Position.legal_moves).value(position, switches.depth)[0]
    assert root.tree.nodes == root.node.size == len(all_below(root))
    assert root.best_line()[0] == root.tree.best_move


@given(unfinished(largest=6), SWITCHES)
def test_neither_switch_changes_a_value_and_every_bound_holds(position, switches):
    whole = root_of(position, replace(switches, prunes=False, orders=False))
    true = {subtree.path: subtree.node.value for subtree in all_below(whole)}
    root = root_of(position, switches)
    assert root.node.bound == EXACT
    for subtree in all_below(root):
        low, high = (
            (-inf if subtree.node.bound == AT_MOST else subtree.node.value),
            (inf if subtree.node.bound == AT_LEAST else subtree.node.value),
        )
        assert low <= true[subtree.path] <= high
        assert not subtree.node.cut or subtree.window()[0] >= subtree.window()[1]


@given(unfinished(largest=6, quiet=True), WEIGHTS, strategies.booleans())
def test_the_weights_short_cut_ranks_moves_as_their_evaluation_does(position, weights, is_mine):
    root = position if is_mine else Position.arranged(position.rules, markers_of(position), seat_after(position, 1))
    switches, evaluation = (
        Switches(len(position.moves) - len(root.moves) + 1, 400, weights=weights),
        partial(evaluate, weights=weights),
    )
    quick, slow = (moves_to_try(root, switches, own)(position) for own in (None, evaluation))
    assert [evaluation(position.play(move), root.turn) for move in quick] == [
        evaluation(position.play(move), root.turn) for move in slow
    ]


@pytest.mark.parametrize("maxn", [False, True])
def test_with_few_moves_the_previous_players_single_four_is_passed_on_and_an_open_one_is_blocked(maxn):
    single, open_four = (
        read_text(PREVIOUS_FOUR.format(row)).match.position for row in ("A A A A . . . . .", ". A A A A . . . .")
    )
    assert root_of(single, Switches(maxn=maxn)).best_line()[1] == (8, 4)
    assert root_of(open_four, Switches(maxn=maxn)).tree.best_move in winning_cells(open_four, 0)


@given(unfinished(largest=4, most_empty=5), strategies.integers(1, 4))
def test_the_recorded_maxn_is_the_textbooks(position, depth):
    root = root_of(position, Switches(depth, None, orders=False, maxn=True))
    search = MaxN(evaluate, Position.legal_moves)
    assert (root.node.values, root.tree.best_move, root.tree.nodes) == (*search.values(position, depth), search.nodes)
    assert root.best_line()[0] == root.tree.best_move


@pytest.mark.parametrize("switches", [Switches(prunes=False), Switches(maxn=True)])
def test_without_pruning_nobody_speaks_of_alpha_or_beta(switches):
    root = root_of(sample(), switches)
    told = " ".join([*(sentence(root, step) for step in range(root.end + 2)), *outline(root)]).lower()
    assert "alpha" not in told and "beta" not in told


def test_on_the_sample_pruning_and_ordering_each_save_nodes():
    counts = [root_of(sample(), Switches(3, 5, prunes=p, orders=o)).tree.nodes for p, o in ((0, 0), (1, 0), (1, 1))]
    assert counts[0] > counts[1] > counts[2]
    assert root_of(sample(), Switches(prunes=False)).tree.nodes == 1 + 3 + 9 + 18  # some blocks are forced


def test_the_steps_tell_the_search_in_order():
    root = root_of(sample(), Switches(depth=2, width=2))
    told = [sentence(root, step) for step in range(root.end + 2)]
    assert told[1] == "A tries (5, 2). Now B moves, and wants the lowest value for A (min)."
    assert told[2].endswith(f"{evaluate(sample().play((4, 1)).play((4, 0)), 0):+.1f} for A.")
    assert told[3].endswith("so beta falls to it.")
    assert [words for words in told if "cut off" in words] == [told[-3]]
    assert told[-1].endswith("The search looked at 6 nodes.")


@given(unfinished(largest=5), SWITCHES, strategies.lists(strategies.integers(0, 10**6), max_size=20))
def test_any_walk_keeps_its_node_in_view_and_no_two_nodes_in_one_spot(position, switches, choices):
    stepper = Stepper(root_of(position, switches), rows_in_view=5)
    for choice in choices:
        kind, number = choice % 4, choice // 4
        if kind == 0:
            stepper.go_to(number % (stepper.last_step + 1))
        elif kind == 1:
            before = stepper.step
            stepper.skip()
            assert stepper.step > before or before == stepper.last_step
        elif kind == 2:
            stepper.choose(stepper.slots[number % len(stepper.slots)].subtree)
        else:
            stepper.move(*[(1, 0), (-1, 0), (0, 1), (0, -1)][number % 4])
        assert stepper.words and stepper.slot.subtree.path == stepper.current.path
        assert len({(slot.row, slot.column) for slot in stepper.slots}) == len(stepper.slots)
        assert all(slot.subtree.start <= stepper.step for slot in stepper.slots)


def test_a_large_tree_keeps_its_top_plies_and_counts_the_rest():
    root = root_of(Position(CLASSIC.rules), Switches(4, None, prunes=False), most_kept=100)
    assert len(slots(root, root.end, lambda _subtree: True)) == 1 + 9 + 72
    assert root.tree.nodes == 1 + 9 + 72 + 504 + 3024
    assert "The 50 nodes from here are too many to draw" in sentence(root, 2)


def test_analyze_counts_every_game_of_classic(tmp_path):
    (tmp_path / "empty.txt").write_text("Rules: classic\nMoves:")
    flags = ("analyze", tmp_path / "empty.txt", "--textbook", "--depth", 9, "--json")
    whole, pruned = (json.loads(run(*flags, *more)[1]) for more in (["--no-pruning", "--no-ordering"], []))
    assert (whole["nodes"], whole["tree"]["value"], pruned["tree"]["value"]) == (549_946, 0, 0)
    assert pruned["nodes"] < 20_000


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--no-pruning"], "go with --textbook"), (["--textbook", "--depth", 9, "--seconds", 0.01], "was not finished")],
)
def test_analyze_says_why_it_has_no_answer(flags, words):
    status, output, errors = run("analyze", ROOT / "docs" / "sample.txt", *flags)
    assert status and not output and words in errors
