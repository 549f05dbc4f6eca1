"""Run as a program by test_jit.py, since warm_up() changes a process for good."""

import gc
import json
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from game import warm_up
from game.ai import Budget, Watch
from game.ai.lines import backend
from game.arena.matches import play_out
from game.coach.review import review
from game.core.match import Match
from game.core.modes import BLITZ, GOMOKU
from game.core.position import position_after
from game.players.lineup import players_labelled
from tests.ai.test_signature import signature
from tests.helpers import HARD


def searches():
    match = play_out(Match(BLITZ.rules, players_labelled(["careful"] * 3), seed=1), Budget())
    return signature(), review(Match(match.rules, match.players, moves=match.position.moves[:12]), Watch())


if __name__ == "__main__":
    interpreted = searches()
    with ThreadPoolExecutor() as threads:
        facts = {"ready": all([*threads.map(lambda _: warm_up(), range(4))])}
    if facts["ready"]:
        facts["little_to_collect"] = len(gc.get_objects()) < 1000
        twins = [backend.current().version_of(function) for function in backend.HOT_FUNCTIONS]
        before = [len(twin.signatures) for twin in twins]
        facts["same"] = searches() == interpreted
        facts["compiled_late"] = before != [len(twin.signatures) for twin in twins]
        facts["recursive_signatures"] = max(len(t.signatures) for t in twins if t.__name__ in t.__code__.co_names)
        polls = count()
        endless = Budget(cancelled=lambda: next(polls) > 200)
        facts["cancelled"] = HARD(position_after(GOMOKU.rules, [(7, 7), (7, 8)]), endless, random.Random(0)).nodes > 0
    print(json.dumps(facts))
