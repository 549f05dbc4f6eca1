"""A stand-in plays the arcade: it moves as `careful` does, and uses a power for a win, a rescue or a pair."""

from collections.abc import Sequence

from game.ai import Budget, Strategy, sure_winner
from game.arcade.powers import SEAT, SLOTS, Power, charges_left, options, why_unusable
from game.arcade.run import LIVES, Run
from game.arcade.stages import Stage, is_cleared, offers
from game.core.lines import captures_on_offer
from game.core.match import Match, game_seed
from game.core.position import Change, Position, changed
from game.players.computers import Computers
from game.players.standins import careful

# What a position is worth to the stand-in counts in pairs.
PAIR = 1
WIN = 100  # more than any number of pairs
LAST_TURNS = 4  # of a stage, in which no charge is worth keeping


def _worth(position: Position) -> float:
    """The player's pairs, with the capture that they could make now, unless somebody is sure to win."""
    winner = sure_winner(position)
    if winner is not None:
        return WIN if winner == SEAT else -WIN
    on_offer = captures_on_offer(position, SEAT).values() if position.turn == SEAT else ()
    return position.captured[SEAT] + max(map(len, on_offer), default=0)


def sensible_change(match: Match, build: Sequence[Power], turns_left: int) -> Change | None:
    """A last charge is kept for a win or a rescue, until the last turns."""
    now = _worth(match.position)
    if now >= WIN:
        return None
    gains = {}
    for power in build:
        if not power.charges or why_unusable(match, build, power):
            continue
        is_kept = charges_left(match, build, power) == 1 and turns_left > LAST_TURNS
        least_gain = WIN / 2 if is_kept else PAIR
        for change in options(match.position, power).values():
            gain = _worth(changed(match.position, change)) - now
            if gain >= least_gain:
                gains[change] = gain
    return max(gains, key=gains.__getitem__, default=None)


def play_stage(budget: Budget, stage: Stage, build: Sequence[Power], player: Strategy = careful) -> Match:
    match = stage.match(build)
    computers = Computers()
    while not match.is_over:
        if match.awaits_person and (change := sensible_change(match, build, stage.turns_left(match) or 0)):
            match.change(change)
        else:
            strategy = player if match.awaits_person else computers.to_move(match, match.human_seats)
            match.play(strategy(match.position, budget, match.rng()).move)
        stage.settle(match, build)
    return match


def play_run(budget: Budget, run: Run, wanted: Sequence[str], player: Strategy = careful) -> Run:
    """It takes the powers that are first among the `wanted`, and the riskier stage while it has all its hearts."""
    while not run.is_over:
        if run.rewards:
            _pick_reward(run, wanted)
        else:
            takes_the_risk = wanted and run.lives == LIVES and run.stage > 0
            stage = run.offered[-1] if takes_the_risk else run.offered[0]
            run.note(stage, play_stage(budget, stage, run.powers, player))
    return run


def _pick_reward(run: Run, wanted: Sequence[str]) -> None:
    def order(name: str) -> int:
        return wanted.index(name) if name in wanted else len(wanted)

    best = min(run.rewards, key=lambda power: order(power.name))
    if len(run.build) < SLOTS:
        run.pick(best if wanted else None)
        return
    worst = max(run.build, key=order)
    run.pick(best if order(best.name) < order(worst) else None, worst)


def clears_offer(budget: Budget, seed: int, game: tuple[int, int, int]) -> bool:
    """Whether the stand-in clears a stage with a first run's one power.

    `game` is the step, the choice of the safer stage (0) or the other (1), and the number of the run.
    """
    step, choice, number = game
    stage = offers(game_seed(seed, number), step)[choice]
    return is_cleared(play_stage(budget, stage, Run(seed).powers))
