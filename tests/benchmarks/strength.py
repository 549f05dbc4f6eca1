"""Every strength target, and each level against the one below it, through the arena command."""

import json
import subprocess
from itertools import pairwise

from game.ai.levels import LEVELS
from game.modes import MODES
from tests.benchmarks.common import use_scratch_home
from tests.helpers import COMMAND

SEED = 2027  # not used for tuning
TARGETS = [
    ("trio", "careful", "tricky", 600),
    ("trio", "casual", "tricky", 600),
    ("trio", "hard", "easy", 600),
    ("trio", "hard", "medium", 600),
    ("trio", "hard", "careful", 300),
    ("trio", "hard", "casual", 600),
    ("trio", "casual", "hard", 300),
    ("blitz", "hard", "careful", 600),
]
STEPS = [(mode, upper, lower, 120) for mode in MODES for lower, upper in pairwise(LEVELS)]

if __name__ == "__main__":
    use_scratch_home()
    for mode, one, others, games in TARGETS + STEPS:
        lineup = ",".join([one, *[others] * (MODES[mode].rules.players - 1)])
        flags = f"arena --mode {mode} --players {lineup} --games {games} --seed {SEED} --json".split()
        first, *rest = json.loads(subprocess.check_output([*COMMAND, *flags]))["players"]
        counts = f"{first['wins']} / {first['draws']} / {first['losses']}"
        print(f"{mode:8}{lineup:24}{counts:18}others won {[other['wins'] for other in rest]}", flush=True)
