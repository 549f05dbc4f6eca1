"""The search and the evaluation as two results: in `score`, in the ranking, and on the pages."""

import csv
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.ai import Budget
from game.arena.contestant import Contestant
from game.arena.download.entries import Download
from game.arena.examination import Examination, SearchTimes, examine, keep_examinations, kept_examinations
from game.arena.matches import ArenaResult
from game.arena.ranking import Tally, as_csv, ranking
from game.arena.report import as_html
from game.arena.tournament import Tournament, TournamentSettings, fillers_for
from game.bots import bot as bot_module
from game.bots.failures import Forfeit
from game.checks.answers import Answer, answers_of, marked
from game.checks.causes import Cause
from game.checks.failure import first_failure
from game.checks.groups import groups_for
from game.cli.checks import check_lines
from game.cli.standings import ranking_lines, standing_as_json
from game.core.modes import CAPTURE, CLASSIC, TRIO
from game.players.lineup import players_labelled, players_typed
from game.records.files import read_file
from tests.checks.searches import FAULTY, KNOWS_NOTHING, LECTURE, bot
from tests.helpers import run

TOO_SLOW = "mine.py, line 3: it took too long: a move has 0.02 s"
FIRST_CELL = "def choose_move(position, seconds):\n    return position.legal_moves()[0]\n"
SAMPLE = Path(__file__).parent / "version-1"


def checks_of(rules):
    return [check for group in groups_for(rules) for check in group.checks]


def right_answers(rules):
    return [Answer(check.right_moves[-1]) for check in checks_of(rules)]


def test_score_shows_a_sign_error_beside_the_score_of_the_evaluation(write, tmp_path):
    quick = "--mode", "classic", "--field-games", 1, "--json"
    path = write(bot(FAULTY["takes the lowest move"], 2))
    found = json.loads(run("score", path, *quick, "--records", tmp_path / "games")[1])
    assert found["checks"][0] == {"name": "take a win", "passed": 0, "of": 6, "depth": 1}
    assert found["first_failure"]["likely_cause"] == "a wrong sign"
    failed = read_file(Path(found["records"], "failed-check.txt")).match.position
    assert failed == checks_of(CLASSIC.rules)[0].position

    alone = json.loads(run("score", write(KNOWS_NOTHING), *quick)[1])
    assert (alone["checks"], alone["score"]) == ([], found["score"])


def test_the_skeleton_is_written_and_can_be_checked_without_games(tmp_path):
    assert "--only-checks" in run("new-bot", "mine.py", "--search", "--mode", "classic", cwd=tmp_path)[1]
    status, output, _ = run("score", "mine.py", "--only-checks", "--mode", "classic", cwd=tmp_path)
    assert status == 0 and "passes 0 of 4 groups" in output and "field" not in output


def test_a_failure_is_a_board_with_the_bots_move_and_a_right_one():
    answers = right_answers(CAPTURE.rules)
    check = checks_of(CAPTURE.rules)[0]
    wrong = check.position.legal_moves()[0]
    answers[0] = Answer(wrong, depth=1, first_moves=7)
    lines = "\n".join(check_lines(marked(CAPTURE.rules, answers))).splitlines()
    top = lines.index('The first failure, in "take a win":') + 2
    board = {(row, col): sign for row in range(9) for col, sign in enumerate(lines[top + row].split()[1:])}
    assert (board[wrong], board[check.right_moves[0]]) == ("?", "!")
    captured = [cell for cell in board if check.position[cell] != check.position.play(check.right_moves[0])[cell]]
    assert sum(board[cell].isupper() for cell in captured) == 2
    assert sum(sign.islower() for sign in board.values()) > 40
    assert lines[0] == "Its search passes 6 of 7 groups of checks." and lines[2].split()[3:] == [
        "5",
        "of",
        "6",
        "1",
        "fails",
    ]


class Failing:
    def __init__(self, cause):
        self.cause = cause
        self.limits = []

    def new_game(self):
        pass

    def load(self, _seed):
        return self

    def ask(self, job, limit, _words):
        self.limits.append((job.keywords["seconds"], limit.computing))
        raise Forfeit(self.cause)


@pytest.mark.parametrize(("cause", "asked", "likely"), [(TOO_SLOW, 3, Cause.SLOW), ("KeyError", 42, None)])
def test_a_bot_is_asked_no_more_after_three_timeouts_in_a_row(cause, asked, likely):
    failing = Failing(cause)
    answers = answers_of(failing, TRIO.rules, seconds=20)
    assert failing.limits == [(2, 20)] * asked and answers == [Answer(error=cause)] * 42
    assert first_failure(marked(TRIO.rules, answers)).cause is likely


def examined(write, source, **times):
    contestant = Contestant(players_typed([str(write(source))])[0])
    return examine(CLASSIC.rules, SearchTimes(among_entries=0.01, **times), contestant)


@pytest.mark.parametrize(
    ("evaluation", "asked", "given"),
    [
        (KNOWS_NOTHING, None, None),
        (KNOWS_NOTHING, 2, 2),
        ("", None, 0.02),
        ("def evaluate(board, me): board[0]", None, 0.02),
    ],
    ids=["an evaluation", "the teacher's time", "none", "one for another board"],
)
def test_a_bots_own_search_plays_the_field_only_if_asked_or_if_there_is_no_evaluation(write, evaluation, asked, given):
    assert examined(write, FIRST_CELL + evaluation, field=asked).field_seconds == given


def test_a_search_that_ends_only_on_a_full_board_is_checked_but_too_slow_for_games(write, monkeypatch):
    monkeypatch.setattr(bot_module, "SPARE_SECONDS", 0.01)
    endless = (
        bot(LECTURE, 2)
        .replace("evaluate", "guess")
        .replace("me = position.turn", "me = position.turn\n    while seconds < 1: pass")
    )
    examination = examined(write, endless)
    assert "took too long" in examination.too_slow_for_field and "took too long" in examination.too_slow_among_entries
    assert [result.passed for result in marked(CLASSIC.rules, examination.answers)[:2]] == [6, 6]


@pytest.mark.parametrize(("timeouts", "words"), [(1, "90.0% [60-98]"), (2, "not measured")])
def test_a_score_is_not_measured_if_over_a_tenth_of_its_games_ran_out_of_time(timeouts, words):
    results = [ArenaResult(1, 9, {0: TOO_SLOW})] * timeouts + [ArenaResult(0, 9)] * (10 - timeouts)
    assert Tally.of(results, 0, seats=3).words == words


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Stand-ins of the game's own play the parts: a slow search, a right search, and one with the same moves."""
    rules = CLASSIC.rules
    slow = Examination(right_answers(rules), 0.02, "it has none", TOO_SLOW, TOO_SLOW)
    examinations = {
        "slow": slow,
        "right": Examination(right_answers(rules)),
        "same": Examination(),
        "random": Examination(),
    }
    kinds = {"random": "random", "same": "textbook", "right": "textbook", "slow": "hard"}
    contestants = [
        SimpleNamespace(
            name=name, player=players_labelled([kind])[0], new_bot=lambda: SimpleNamespace(new_game=bool, close=bool)
        )
        for name, kind in kinds.items()
    ]
    settings = TournamentSettings(rules, Budget(nodes=10), 0, 1, 12, SearchTimes(0.05))
    tournament = Tournament(tmp_path_factory.mktemp("results"), settings, contestants, examinations)
    for work in tournament.work_left():
        work.keep(work.play())
    return tournament, ranking(tournament, {}, [])


def test_a_slow_search_plays_no_game_and_ranks_above_random_moves(played):
    tournament, standings = played
    assert [(one.rank, one.name) for one in standings] == [(1, "right"), (2, "same"), (3, "slow"), (4, "random")]
    assert tournament.played == tournament.games == 3 * 12 + 6
    assert standings[0].field.rate == standings[1].field.rate


def test_the_table_the_spreadsheet_and_the_report_show_the_search_beside_the_field(played):
    tournament, standings = played
    assert " ".join(list(ranking_lines(standings))[3].split()).startswith("3 slow not measured 4 of 4 not measured")
    sheet = list(csv.DictReader(as_csv(standings, []).splitlines()))
    assert [row["search_groups_passed"] for row in sheet] == ["4", "", "4", ""]
    assert (sheet[2]["field_score"], sheet[2]["search: take a win (of 6)"]) == ("not measured", "6")
    slow = standing_as_json(standings[2])
    assert (slow["field"]["score"], slow["field"]["not_measured"], len(slow["checks"])) == (None, TOO_SLOW, 4)
    report = as_html("class", tournament, standings, Download(), "", {})
    assert report.count("Its search passes <b>4 of 4</b>") == 2 and "Against the field: <b>not measured</b>" in report


def test_built_in_players_fill_the_seats_that_slow_searches_leave():
    contestants = [SimpleNamespace(name=name) for name in ("slow", "quick")]
    examinations = {"slow": Examination(too_slow_among_entries=TOO_SLOW), "quick": Examination()}
    assert [one.name for one in fillers_for(contestants, examinations, seats=3)] == ["easy", "medium"]


def test_examinations_are_kept_for_the_next_run_unless_a_package_was_missing(tmp_path):
    kept = {"ann": Examination([Answer((0, 1), depth=2), Answer(error="KeyError")], 0.02)}
    keep_examinations(tmp_path, kept | {"bo": Examination([Answer(error="ModuleNotFoundError: No module named 'x'")])})
    assert kept_examinations(tmp_path) == kept


def test_the_first_version_of_the_examinations_opens(tmp_path):
    assert kept_examinations(SAMPLE) == {
        "ann.py": Examination([Answer((0, 1), depth=2, first_moves=7)], too_slow_among_entries=TOO_SLOW)
    }
    torn = Path(shutil.copy(SAMPLE / "checks.json", tmp_path))
    torn.write_bytes(torn.read_bytes()[:-9])
    assert kept_examinations(tmp_path) == {}
