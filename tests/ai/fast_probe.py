"""Run as a program by test_fast.py, since warm_up() changes a process for good."""

import gc
import json
import random
from itertools import count

from game import Rules, warm_up
from game.ai import engine
from game.ai.budget import Budget, Watch
from game.ai.levels import HARD
from game.ai.roster import PLAYERS
from game.arena import play_out
from game.coach.review import review
from game.match import Match
from game.modes import BLITZ, CLASSIC, GOMOKU, TRIO
from game.rules import position_after


def searches():
    found = []
    for rules in (TRIO.rules, BLITZ.rules, CLASSIC.rules, GOMOKU.rules, Rules(rows=5, cols=20, line=6, players=3)):
        match = play_out(Match(rules, ["careful"] * rules.players, seed=1), Budget())
        for position in match.positions[2:-1][:20:4]:
            for name in ("tricky", "hard"):
                decision = PLAYERS[name](position, Budget(nodes=1500), random.Random(1))
                found.append((decision.move, decision.nodes, [branch.value for branch in decision.candidates]))
    return [*found, review(match.positions[12], 0, Watch()).standings]


if __name__ == "__main__":
    interpreted, facts = searches(), {"ready": warm_up()}
    if facts["ready"]:
        facts["little_to_collect"] = len(gc.get_objects()) < 1000
        twins = [engine.current().version_of(function) for function in engine.HOT_FUNCTIONS]
        before = [len(twin.signatures) for twin in twins]
        facts["same"] = searches() == interpreted
        facts["compiled_late"] = before != [len(twin.signatures) for twin in twins]
        facts["recursive_signatures"] = max(len(t.signatures) for t in twins if t.__name__ in t.__code__.co_names)
        polls = count()
        endless = Budget(cancelled=lambda: next(polls) > 200)
        facts["cancelled"] = HARD(position_after(GOMOKU.rules, [(7, 7), (7, 8)]), endless, random.Random(0)).nodes > 0
    print(json.dumps(facts))
