"""Over seeded stages, each sentence on a card is true. Each is checked by code that shares nothing with the game's."""

from itertools import product

import pytest

from game.arcade.bosses import FINALE, FIRST_ACT, SECOND_ACT
from game.arcade.charges import is_charged, why_unusable
from game.arcade.goals import Goal
from game.arcade.powers import POWERS, THEIR_LINE, options, uses, why_not_there
from game.arcade.stages import is_cleared
from game.core.match import PARRY
from game.core.position import Change, changed, markers_of
from game.core.rules import all_cells
from tests.arcade.playing import power, seeded_games

WAYS = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]
ANY = range(1, 10)


class Board(dict):
    """Each cell holds "mine", "theirs" or "free". Anything else is the "edge"."""

    def __init__(self, position):
        words = {None: "free", 0: "mine", 1: "theirs", 2: "theirs"}
        super().__init__({cell: words[position[cell]] for cell in all_cells(position.rules)})

    def __missing__(self, _cell):
        return "edge"

    def holding(self, what):
        return [cell for cell in self if self[cell] == what]

    def mine_around(self, cell):
        return sum(self[walk(cell, way, 1)] == "mine" for way in WAYS)

    def is_all(self, cells, what):
        return all(self[cell] == what for cell in cells)


def walk(cell, way, steps):
    return cell[0] + steps * way[0], cell[1] + steps * way[1]


def path(cell, way, steps):
    return [walk(cell, way, step) for step in range(1, steps + 1)]


def straight(board, start, over, end, gaps, ways=WAYS):
    """Yields two cells in a line, and the cells between them."""
    for cell, way, gap in product(board.holding(start), ways, gaps):
        between = path(cell, way, gap)
        if board[walk(cell, way, gap + 1)] == end and (over is None or board.is_all(between, over)):
            yield cell, walk(cell, way, gap + 1), between


def slides(whose, reach):
    return lambda board: {(start, end): [] for start, end, _ in straight(board, whose, "free", "free", range(reach))}


def swaps(ways, reach):
    return lambda board: {
        (own, other): [] for own, other, _ in straight(board, "mine", None, "theirs", range(reach), ways)
    }


def leaps(lengths):
    return lambda board: {(own, end): row for own, end, row in straight(board, "mine", "theirs", "free", lengths)}


def touches(what, least, is_taken=False):
    def allowed(board):
        cells = [cell for cell in board.holding(what) if board.mine_around(cell) >= least]
        return {(cell,): [cell] if is_taken else [] for cell in cells}

    return allowed


def by_cell(found):
    taken = {}
    for cell, row in found:
        taken.setdefault((cell,), []).extend(row)
    return taken


def traps(end, lengths):
    return lambda board: by_cell((cell, row) for cell, _, row in straight(board, "free", "theirs", end, lengths))


def hooks(ways, is_square):
    def rows(board):
        for cell, way, turned in product(board.holding("free"), ways, ways):
            is_a_bend = way[0] * turned[1] != way[1] * turned[0]
            is_a_right_angle = way[0] * turned[0] + way[1] * turned[1] == 0
            for first in (1, 2) if is_a_bend and (is_a_right_angle or not is_square) else ():
                *taken, end = path(cell, way, first) + path(walk(cell, way, first), turned, 3 - first)
                if board.is_all(taken, "theirs") and board[end] == "mine":
                    yield cell, taken

    return lambda board: by_cell(rows(board))


SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
# Each sentence, with the picks that it allows and the markers that each takes.
SENTENCES = {
    "Move one of your markers one or two free cells, in a line.": slides("mine", 2),
    "Move one of your markers any number of free cells, in a line.": slides("mine", 9),
    "Move one of your markers to any free cell.": lambda board: dict.fromkeys(
        product(board.holding("mine"), board.holding("free")), ()
    ),
    "Push an opponent's marker to a free cell that touches it.": slides("theirs", 1),
    "Push an opponent's marker one or two free cells, in a line.": slides("theirs", 2),
    "Push an opponent's marker any number of free cells, in a line.": slides("theirs", 9),
    "Place an extra marker where it touches two of yours.": touches("free", 2),
    "Place an extra marker where it touches one of yours.": touches("free", 1),
    "Place an extra marker on any free cell.": touches("free", 0),
    "Turn a marker to your side, if it touches two of yours.": touches("theirs", 2),
    "Turn a marker to your side, if it touches one of yours.": touches("theirs", 1),
    "Turn a marker to your side, anywhere.": touches("theirs", 0),
    "Remove an opponent's marker that touches two of yours.": touches("theirs", 2, is_taken=True),
    "Remove an opponent's marker that touches one of yours.": touches("theirs", 1, is_taken=True),
    "Remove an opponent's marker anywhere.": touches("theirs", 0, is_taken=True),
    "Place a marker that captures two round a right angle, with no diagonal.": hooks(SIDES, is_square=True),
    "Place a marker that captures two round any right angle.": hooks(WAYS, is_square=True),
    "Place a marker that captures two round any corner.": hooks(WAYS, is_square=False),
    "Place a marker that captures a row of three.": traps("mine", [3]),
    "Place a marker that captures a row of three or four.": traps("mine", [3, 4]),
    "Place a marker that captures a row of three or more.": traps("mine", ANY[2:]),
    "Place a marker that captures a row of two against the edge.": traps("edge", [2]),
    "Place a marker that captures a row of two or three against the edge.": traps("edge", [2, 3]),
    "Place a marker that captures a row of two or more against the edge.": traps("edge", ANY[1:]),
    "Jump one of your markers over one of theirs to remove it.": leaps([1]),
    "Jump one of your markers over one of theirs to remove it, or over two to capture them.": leaps([1, 2]),
    "Jump one of your markers over one of theirs to remove it, or over more to capture them.": leaps(ANY),
    "Swap one of your markers with an opponent's that shares a side with it.": swaps(SIDES, 1),
    "Swap one of your markers with an opponent's that touches it.": swaps(WAYS, 1),
    "Swap one of your markers with an opponent's anywhere in a line with it.": swaps(WAYS, 9),
}
EVERY_LEVEL = [power(name, level) for name in POWERS for level in (1, 2, 3)]


def positions():
    """Returns a late position of every fourth game in which the player was to move."""
    games = [match for _, match in seeded_games()[::4]]
    return [[one for one in match.positions[:-1] if one.turn == 0][-1] for match in games]


def so_far(stage, match):
    """Yields the game as it stood before each step, with that step."""
    replay = stage.match()
    for step in match.steps:
        yield replay, step
        if isinstance(step, Change):
            replay.change(step)
        else:
            replay.play(step.cell)


@pytest.mark.parametrize("card", EVERY_LEVEL, ids=lambda card: f"{card.name} {card.level}")
def test_a_power_does_all_that_its_sentence_says_and_no_more(card):
    seen = 0
    for position in positions()[:: 4 if card.name == "Glide" else 1]:
        said = SENTENCES[card.words](Board(position))
        assert {use.picks for use in uses(position, card)} == said.keys()
        for picks, change in options(position, card).items():
            after = changed(position, change)
            captured = len(Board(position).holding("theirs")) - len(Board(after).holding("theirs"))
            turned = card.name == "Turncoat"
            assert all(after[cell] is None for cell in said[picks])
            assert after.captured[0] - position.captured[0] == (captured - turned) // 2
            seen += 1
    assert seen


def has_their_line(position, use):
    owners = markers_of(position) | use.cells
    lines = (path(cell, way, position.rules.line) for cell, way in product(product(range(-1, 10), repeat=2), WAYS))
    return any({owners.get(cell) for cell in line} in ({1}, {2}) for line in lines)


@pytest.mark.parametrize("card", EVERY_LEVEL[::3], ids=lambda card: card.name)
def test_every_refused_pick_gives_its_real_reason(card):
    wanted = {"one of your markers": "mine", "an opponent's marker": "theirs", "a free cell": "free"}
    for position in positions()[::5]:
        board = Board(position)
        said = SENTENCES[card.words](board)
        starts = {(), *(picks[:-1] for picks in options(position, card))}
        for picks in ((*start, cell) for start in starts for cell in board):
            reason = why_not_there(position, card, picks)
            target = card.targets[len(picks) - 1].value
            fitting = [use for use in uses(position, card) if use.picks[: len(picks)] == picks]
            if board[picks[-1]] != wanted[target]:
                assert reason == f"That is not {target}."
            elif not any(allowed[: len(picks)] == picks for allowed in said):
                assert reason == f"It does not fit there. {card.words}"
            else:
                assert reason == (THEIR_LINE if all(has_their_line(position, use) for use in fitting) else "")


def test_a_power_is_empty_from_its_use_until_the_next_capture_and_says_so():
    reasons = set()
    for stage, match in seeded_games()[::2]:
        only_own = stage.level.only_own_captures
        empty = set()
        for number, (game, step) in enumerate(so_far(stage, match)):
            assert {name for name in POWERS if not is_charged(game, power(name), only_own)} == empty
            reasons |= {why_unusable(game, power(name), only_own)[:9] for name in {"Net", *empty}}
            before, after = match.positions[number : number + 2]
            empty |= {getattr(step, "name", "")} & POWERS.keys()
            if before.captured[0] != after.captured[0] or (before.captured != after.captured and not only_own):
                empty = set()
    assert reasons == {"", "It is emp", "Wait for ", "One power", "Nothing o"}


def linked_rows(board):
    groups = [{cell} for cell in board.holding("mine")]
    for group in groups:
        for _ in groups:
            group |= {near for cell in group for way in WAYS if board[near := walk(cell, way, 1)] == "mine"}
    return max((len({row for row, _ in group}) for group in groups), default=0)


def longest(board):
    rows = product(board, WAYS, ANY)
    return max(
        (length for cell, way, length in rows if board.is_all([cell, *path(cell, way, length - 1)], "mine")), default=0
    )


def own_steps(match):
    return [match.positions[number : number + 2] for number, step in enumerate(match.steps) if step.seat == 0]


def bosses_markers(position):
    return list(markers_of(position).values()).count(1)


def capturing_turns(match):
    turn_ends = [match.positions[number + 1] for number, step in enumerate(match.steps) if step in match.moves]
    return len({position.captured[0] for position in (match.start, *turn_ends, match.position)}) - 1


GOALS = {
    "Capture {} pairs": lambda match, _: match.position.captured[0],
    "Lead by {} pairs": lambda match, _: min(
        match.position.captured[0] - pairs for pairs in match.position.captured[1:]
    ),
    "Get {} in a row": lambda match, _: longest(Board(match.position)),
    "Stand on {} flags": lambda match, flags: len(set(Board(match.position).holding("mine")) & set(flags)),
    "Take {} from Toro": lambda match, _: sum(bosses_markers(a) - bosses_markers(b) for a, b in own_steps(match)),
    "{} capturing turns": lambda match, _: capturing_turns(match),
    "Link top to bottom": lambda match, _: linked_rows(Board(match.position)),
    "Stop {} strikes": lambda match, _: [change.name for change in match.changes].count(PARRY),
}


def test_the_seeded_stages_hold_every_goal_and_every_boss():
    stages = [stage for stage, _ in seeded_games()]
    assert {type(stage.goal) for stage in stages} == set(Goal.__subclasses__())
    assert {stage.boss.name for stage in stages if stage.boss} == {b.name for b in (*FIRST_ACT, *SECOND_ACT, FINALE)}


def test_a_goal_counts_what_it_says_and_a_stage_is_cleared_by_that_alone():
    for stage, match in seeded_games():
        goal = stage.goal
        progress = GOALS[goal.WORDS](match, goal.flags)
        assert goal.progress(match) == progress
        assert is_cleared(match) == (progress >= goal.needed)


def test_a_stage_lasts_for_its_turns_less_those_that_strikes_cost_unless_it_is_decided():
    ran_out = 0
    for stage, match in seeded_games():
        landed = sum(change.seat == 1 for change in match.changes)
        spent = match.moves_by(0) + stage.level.strike_cost * landed
        assert match.moves_by(0) <= stage.turns
        if not is_cleared(match) and match.position.winner is None:
            assert stage.turns <= spent <= stage.turns + (stage.level.strike_cost if landed else 0)
            ran_out += 1
    assert ran_out


def own_in(board, cells):
    return [cell for cell in cells if board[cell] == "mine"]


def clears(board, cells):
    return dict.fromkeys(own_in(board, cells))


def fills(board, cells):
    return {cell: 1 for cell in cells if board[cell] == "free"}


STRIKES = {
    "clears the marked row of your markers, unless two of yours stand side by side in it": (
        clears,
        lambda board, cells, _: any(board.is_all([cell, walk(cell, (0, 1), 1)], "mine") for cell in cells),
    ),
    "fills the two marked cells, unless you stand on one": (fills, lambda board, cells, _: own_in(board, cells)),
    "clears the marked 3x3 square of your markers, unless three of yours stand in it": (
        clears,
        lambda board, cells, _: own_in(board, cells)[2:],
    ),
    "fills the marked cells, unless you stand on two": (fills, lambda board, cells, _: own_in(board, cells)[1:]),
    "takes over the marked cell, unless two of yours touch it": (
        lambda _, cells: dict.fromkeys(cells, 1),
        lambda board, cells, _: board.mine_around(cells[0]) >= 2,
    ),
    "removes your markers on and around the marked cells, unless neither holds a B": (
        lambda board, cells: clears(
            board, [walk(cell, way, steps) for cell in cells for way in WAYS for steps in (0, 1)]
        ),
        lambda _, cells, position: [position[cell] != 1 for cell in cells] == [True, True],
    ),
}


def test_every_marked_strike_counts_down_and_then_lands_or_is_stopped_as_its_sentence_says():
    seen = set()
    for stage, match in (game for game in seeded_games() if game[0].boss):
        due = None
        for game, step in so_far(stage, match):
            marked = stage.strike(game)
            is_a_fall = isinstance(step, Change) and step.name not in POWERS
            assert marked == due or (due is None and marked.countdown == 3)
            assert is_a_fall == bool(marked and marked.countdown == 0)
            due = marked
            if is_a_fall:
                board = Board(game.position)
                hits, is_stopped = STRIKES[marked.strike.words("")[1:-1]]
                if is_stopped(board, marked.cells, game.position):
                    assert (step.name, step.cells) == (PARRY, ())
                else:
                    assert (step.name, dict(step.cells)) == (marked.strike.name, hits(board, marked.cells))
                seen.add(step.name)
                due = None
            elif marked and step.seat == 0 and not isinstance(step, Change):
                due = marked._replace(countdown=marked.countdown - 1)
        assert due is None or match.position.winner is not None or is_cleared(match)
    assert len(seen) == len(STRIKES) + 1
