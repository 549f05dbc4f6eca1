import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai import Budget, Tactic, Watch
from game.cli import main
from game.coach.chances import outlook, percentages
from game.coach.hints import hint
from game.coach.mistakes import LESSONS, SecondTry, own_puzzles
from game.coach.puzzles import Grade
from game.coach.remarks import Reader
from game.coach.review import first_look, review
from game.coach.school import lessons
from game.coach.verdicts import Quality, Slip, judge
from game.core.match import Match
from game.core.modes import CAPTURE, CLASSIC, GOMOKU, MODES, TRIO
from game.core.position import Position, position_after
from game.core.rules import Rules
from game.players.lineup import players_labelled
from game.players.standins import tactician
from game.records import text
from game.sitting.sitting import Sitting
from tests.ai.test_trio import C_HAS_AN_OPEN_THREE_TOO
from tests.coach.audit import Audit, seeded_game
from tests.helpers import all_classic_positions, drawn, in_letters, match_of, solve

SMALL = (
    CLASSIC.rules,
    Rules(rows=3, cols=3, line=3, players=3),
    Rules(rows=4, cols=4, line=3, players=2),
    Rules(rows=5, cols=5, line=4, players=3, captures=1),
    Rules(rows=5, cols=5, line=4, players=2, captures=2),
)
ALREADY_LOST = "1 1, 1 3, 1 2, 3 3, 2 1, 2 3"
CURE_LOSES = "5 5, 6 5, 5 4, 4 4, 6 6, 4 5, 3 3, 6 3, 3 6, 2 2, 6 4, 2 3, 1 1"
ONE_BLOCK_HOLDS = """5 4, 6 6, 4 5, 4 6, 5 5, 7 7, 6 5, 4 4, 7 5, 4 3, 6 5, 7 4, 3 2, 6 7, 7 2, 4 4, 4 5, 3 4,
    4 2, 6 4, 7 3, 8 4, 9 3, 6 4, 5 2, 7 5, 6 1, 5 2, 4 8, 5 5, 3 5, 8 5, 2 5, 2 2, 1 2, 6 2,
    8 2, 5 8, 6 2, 4 5, 3 5, 8 4, 5 5, 8 8, 5 7"""
LOST_BEFORE_THE_BLOCK = "6 5, 5 4, 4 5, 6 6, 5 3, 4 6, 6 7, 5 2, 4 4, 7 8, 5 1, 4 7"
BEFORE_A_GIFT = "5 5, 6 5, 3 5, 4 4, 7 4, 3 3, 5 6, 7 5, 3 7, 5 4, 7 3, 5 7"
ONLY_AVOIDS = "That only avoids the mistake. The search prefers (3, 4), which makes an open three."


def after(rules, moves):
    return position_after(rules, [tuple(int(part) - 1 for part in cell.split()) for cell in moves.split(",")])


@settings(max_examples=12)
@given(st.sampled_from(SMALL), st.integers(0, 999))
def test_the_referee_finds_no_false_statement_on_small_boards(rules, number):
    assert Audit(seeded_game(rules, 1, number)).false == []


@pytest.mark.parametrize("mode", MODES)
def test_nor_in_the_end_of_a_game_of_any_mode(mode):
    games = (seeded_game(MODES[mode].rules, 2, number) for number in range(50))
    position = next(game.position for game in games if game.outcome.winner is not None)
    audit = Audit(match_of(position, setup=max(0, len(position.moves) - 6)))
    assert audit.false == [] and audit.checked.total() > 6


def test_the_referee_notices_a_better_move_that_loses(monkeypatch):
    monkeypatch.setattr("game.coach.verdicts.holds", lambda *_: True)
    monkeypatch.setattr("game.coach.verdicts.best_move", lambda position: position.legal_moves()[-1])
    assert "the better move holds" in {kind for kind, *_ in Audit(match_of(after(CLASSIC.rules, ALREADY_LOST))).false}


def test_in_classic_a_move_is_a_slip_exactly_if_it_changes_the_result():
    def result(position):
        return (solve(position) > 0) - (solve(position) < 0)

    for position in sorted(all_classic_positions(), key=str)[::40]:
        for cell in position.legal_moves():
            assert bool(judge(position, cell).slip) == (-result(position.play(cell)) < result(position))


def test_an_equally_good_winning_move_is_no_slip():
    verdicts = review(match_of(after(CLASSIC.rules, "1 1, 1 2, 2 2, 3 3, 2 1")), Watch()).verdicts
    assert [verdict.quality for verdict in verdicts.values()] == [None, Quality.BLUNDER, Quality.GOOD, None, None]


def test_a_move_is_not_said_to_miss_the_long_win_that_it_begins():
    position = after(GOMOKU.rules, "9 7, 8 6, 7 7, 6 7, 8 8, 6 6, 7 9, 6 10, 6 8, 7 6, 9 6, 5 8, 8 5")
    assert judge(position, (0, 0)).better == (4, 5)
    assert judge(position, (4, 5)).slip is None


def test_blame_goes_to_the_last_move_that_could_have_held():
    progress = []
    found = review(match_of(after(CLASSIC.rules, ALREADY_LOST)), Watch(report=progress.append))
    assert (found.lost_by, found.moments, found.verdicts[4].slip, progress[-1]) == ((2,), (2, 3, 1), None, 1)


def test_a_player_who_could_only_choose_the_winner_is_not_blamed():
    found = first_look(match_of(after(TRIO.rules, CURE_LOSES)), Watch())
    assert found.lost_by == () and "had to" not in in_letters(found.story)


def test_the_one_block_that_holds_is_found_among_all_the_moves_and_a_win_by_pairs_is_called_one():
    found = first_look(match_of(after(CAPTURE.rules, ONE_BLOCK_HOLDS)), Watch())
    assert (found.lost_by, found.verdicts[42].better) == ((42,), (4, 6))
    assert in_letters(found.story) == "A had to block C at (5, 7), and did not. C took the last pair."


def test_a_hint_in_a_lost_game_of_capture_promises_no_block():
    words = in_letters(hint(after(CAPTURE.rules, LOST_BEFORE_THE_BLOCK), Budget(nodes=300), Watch()).remark)
    assert words.startswith("This game is lost") and "blocks" not in words


def test_walking_into_a_double_capture_is_graded_as_an_opinion_with_its_line():
    markers = {(4, 2): 1, (4, 3): 0, (1, 5): 1, (2, 5): 2, (3, 5): 0}
    verdict = judge(Position.arranged(CAPTURE.rules, markers, 0), (4, 4))
    assert (verdict.slip, verdict.is_proven, verdict.line[0]) == (Slip.LEFT_PAIR, False, (4, 5))
    assert "expects B to capture 2 pairs" in in_letters(verdict.remark)


def test_chances_add_up_and_follow_the_pairs():
    level, ahead = (outlook(Position.arranged(CAPTURE.rules, {}, 0, (0, pairs, 0))).chances for pairs in (0, 3))
    assert sum(level) == pytest.approx(1) == sum(ahead) and ahead[1] > 0.6 > 0.4 > level[1]


def test_a_missed_win_of_capture_becomes_a_puzzle():
    rules = Rules(rows=9, cols=9, line=5, players=2, captures=1)
    match = match_of(after(rules, "5 5, 5 6, 1 1, 5 7, 9 9"), ["human", "hard"])
    (puzzle,) = own_puzzles(match, review(match, Watch()))
    assert (puzzle.position, puzzle.tactic) == (match.positions[4], Tactic.LAST_MOVE)


@pytest.mark.parametrize(
    ("cell", "headline", "words"),
    [
        ((0, 8), "Safe, but no more", ONLY_AVOIDS),
        ((3, 4), "Solved!", "That avoids the mistake."),
        ((6, 1), "Solved!", "Well found. Your move caps B's open three."),
        ((4, 1), "Not this time", "Not that one: it allows a forced win, like this."),
    ],
)
def test_a_second_try_is_praised_only_if_it_does_something(cell, headline, words):
    found = SecondTry().judge(after(TRIO.rules, BEFORE_A_GIFT), cell, 1, Watch())
    assert (found.headline, in_letters(found.remark, you=0)) == (headline, words)


def test_after_a_mistake_that_is_only_an_opinion_a_second_try_must_be_close_to_the_best():
    position, examiner = after(TRIO.rules, BEFORE_A_GIFT), SecondTry(is_proven=False)
    assert [examiner.judge(position, cell, 1, Watch()).grade for cell in ((0, 8), (3, 4))] == [
        Grade.WRONG,
        Grade.SOLVED,
    ]


def test_only_a_move_in_line_with_the_players_markers_builds_up_their_lines():
    position = after(TRIO.rules, BEFORE_A_GIFT)
    said = [in_letters(judge(position, cell).remark, you=0) for cell in ((0, 8), (3, 4))]
    assert said == ["Your move starts a new line.", "Your move builds up your lines."]


def test_every_kind_of_mistake_but_a_weak_move_has_a_lesson():
    assert set(LESSONS) == set(Slip) - {Slip.WEAK} and set(LESSONS.values()) <= {lesson.name for lesson in lessons()}


def test_the_terminal_prints_the_same_review(tmp_path, capsys):
    (tmp_path / "game.txt").write_text(f"Rules: classic\nMoves: {ALREADY_LOST}")
    assert main(["review", str(tmp_path / "game.txt"), "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert [move["lost_the_game"] for move in moves] == [False, False, True, False, False, False]
    assert {key: moves[2][key] for key in ("seat", "cell", "grade", "better", "proven")} == {
        "seat": 0, "cell": [0, 1], "grade": "blunder", "better": [2, 0], "proven": True,
    }  # fmt: skip
    assert moves[-1]["chances"] == [0, 1]
    main(["review", str(tmp_path / "game.txt")])
    assert "Blunder: lost the game" in capsys.readouterr().out


def printed_review(tmp_path, capsys, record, *flags):
    (tmp_path / "game.txt").write_text(record)
    assert main(["review", str(tmp_path / "game.txt"), *flags]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("result", "winner", "chances", "story"),
    [
        ("O wins (time)", 1, [0, 1, 0], "X ran out of time."),
        ("O wins (resignation)", 1, [0, 1, 0], "X resigned."),
        ("X wins (forfeit)", 0, [1, 0, 0], "O forfeited."),
        ("O wins (declared)", 1, [0, 1, 0], "No reason is given."),
        ("Draw (agreement)", None, [0, 0, 1], "The result was agreed."),
        ("Draw (forfeit)", None, [0, 0, 1], "Somebody forfeited."),
        ("Draw (declared)", None, [0, 0, 1], "No reason is given."),
        ("Unfinished", None, [0.99, 0.01, 0], ""),
    ],
)
def test_a_review_ends_with_the_real_result_and_says_why(tmp_path, capsys, result, winner, chances, story):
    record = f"Rules: classic\nMoves: 2 2, 1 2, 1 1, 3 3, 2 1\nResult: {result}"
    printed = json.loads(printed_review(tmp_path, capsys, record, "--json"))
    last = printed["moves"][-1]
    assert (printed["winner"], [*last["chances"], last["draw"]], printed["story"]) == (winner, chances, story)
    assert printed["result"] in result.lower()
    assert f"{story}\nO's move 1" in printed_review(tmp_path, capsys, record)


def test_among_three_a_record_does_not_tell_who_resigned():
    match = text.read("Rules: trio\nMoves: 5 5\nResult: A wins (resignation)").match
    assert in_letters(first_look(match, Watch()).story) == "Somebody resigned."


@pytest.mark.parametrize(
    ("chances", "shown"),
    [
        ((0.075, 0.85, 0.075, 0), [8, 85, 7, 0]),
        ((0.005, 0.99, 0.005, 0), [1, 99, 0, 0]),
        ((0.332, 0.334, 0.333, 0.001), [33, 34, 33, 0]),
        ((0.29, 0.57, 0.14), [29, 57, 14]),
    ],
)
def test_percentages_add_up_to_100_and_stay_near_the_chances(chances, shown):
    assert percentages(chances) == shown


def test_every_line_of_chances_in_the_terminal_adds_up_to_100(tmp_path, capsys):
    lines = printed_review(tmp_path, capsys, f"Rules: trio\nMoves: {CURE_LOSES}").splitlines()
    sums = [sum(map(int, re.findall(r"(\d+)%", line))) for line in lines if "%" in line]
    assert sums == [100] * 13


def lost_to_a_free_move(rank):
    """Tricky, as B, makes a four, and the person in seat C wins by the free move that this gives."""
    position = drawn(C_HAS_AN_OPEN_THREE_TOO)
    match = Match(position.rules, players_labelled(["tricky:1", f"attacker:{rank}", "human"]), 1, position.moves)
    sitting = Sitting(match, Budget())
    while not match.is_over:
        if match.awaits_person:
            sitting.submit(2, tactician(match.position, Budget(), match.rng()).move)
        else:
            sitting.answer(sitting.question()(Watch()))
    return match, len(position.moves)


@pytest.mark.parametrize(("rank", "depth"), [(1, 3), (4, 4)])
def test_the_review_and_the_story_say_what_lay_past_trickys_horizon(rank, depth):
    match, number = lost_to_a_free_move(rank)
    found, reader = review(match, Watch()), Reader.of(match)
    horizon = f"Toro looked {depth} moves ahead. Your free move took 5."
    assert len(match.moves) - number == 5
    assert reader.words(found.story).startswith("You took a free move") and reader.words(found.story).endswith(horizon)
    assert reader.words(found.verdicts[number].remark).endswith(horizon)


def test_no_horizon_is_named_for_a_search_that_is_unknown_or_was_deep_enough():
    match, number = lost_to_a_free_move(1)
    for thoughts in ({}, {number: replace(match.thoughts[number], depth=5)}):
        match.thoughts = thoughts
        assert "looked" not in Reader.of(match).words(review(match, Watch()).story)


def test_where_no_move_that_it_tried_held_the_horizon_is_not_blamed():
    match, number = lost_to_a_free_move(1)
    row, col = match.moves[number].cell
    match.thoughts[number] = replace(match.thoughts[number], cells=(9 * row + col,), lucks=(0,))
    story = Reader.of(match).words(review(match, Watch()).story)
    assert story.endswith("Toro tried only 1 move, and no defence was among them.")


DRAW_WITH_A_MISSED_WIN = "2 2, 1 2, 3 2, 1 1, 1 3, 3 1, 2 1, 2 3, 3 3"


def test_the_story_of_a_draw_tells_of_the_win_that_was_missed(tmp_path, capsys):
    record = f"Tic-Tac-Trio record 1\nRules: classic\nMoves: {DRAW_WITH_A_MISSED_WIN}\n"
    assert "Draw. X's move 2 missed a forced win at" in printed_review(tmp_path, capsys, record)
