"""What to offer somebody who keeps losing or drawing: the lesson that fits, or gentler opponents."""

from itertools import pairwise, takewhile

from game.coach.mistakes import LESSONS
from game.coach.review import Review, own_slips
from game.coach.school import lessons
from game.coach.verdicts import Slip
from game.core.match import Match
from game.core.modes import mode_of
from game.sitting.free import FreeSitting
from game.storage.results import Ranks

GAMES_BEFORE_A_LESSON = 2  # in a row without a win. One loss says little.
GAMES_BEFORE_MEDIUM = 3
HOW_TRIO_IS_WON = "free-move"
HOW_CAPTURE_IS_WON = "capture-a-pair"


def games_without_a_win(sitting: FreeSitting, ranks: Ranks) -> int:
    """Counts the person's latest games in a row. The rank's history outlasts a series, but lacks games with help."""
    (seat,) = sitting.match.human_seats
    if sitting.match.outcome.winner == seat:
        return 0
    series = sitting.series
    in_series = 0 if series.wins[series.place_at(seat)] else sum(series.wins) + series.draws
    if not sitting.is_ranked:
        return in_series
    newest_first = reversed(ranks.history.get(mode_of(sitting.match.rules).name, []))
    without_a_rise = takewhile(lambda pair: pair[0] <= pair[1], pairwise(newest_first))
    return max(in_series, len(list(without_a_rise)))


def fitting_lesson(match: Match, found: Review | None) -> tuple[int, int]:
    """Returns the indexes of a lesson and of its task: on the person's last slip, or else on how the game is won."""
    has_captures = bool(match.rules.captures)
    fitting = {
        lesson.name: index
        for index, lesson in enumerate(lessons())
        if bool(lesson.tasks[0].position.rules.captures) == has_captures
    }
    slips = own_slips(match, found) if found else {}
    for number in sorted(slips, reverse=True):
        slip = slips[number]
        if slip in LESSONS and LESSONS[slip] in fitting:
            return task_on(slip)
    return fitting[HOW_CAPTURE_IS_WON if has_captures else HOW_TRIO_IS_WON], 0


def task_on(slip: Slip) -> tuple[int, int]:
    """Returns the indexes of a slip's lesson, and of the task in it that is to the point."""
    index = [lesson.name for lesson in lessons()].index(LESSONS[slip])
    last_task = len(lessons()[index].tasks) - 1  # The lesson on blocks ends with the one that is needed.
    return index, last_task if slip is Slip.MISSED_BLOCK else 0
