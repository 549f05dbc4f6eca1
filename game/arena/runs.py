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

WIN, PAIR = 100, 1
LAST_TURNS = 4


def _worth(position: Position) -> float:
    """In pairs, with the capture that the player could make now."""
    if (winner := sure_winner(position)) is not None:
        return WIN if winner == SEAT else -WIN
    on_offer = captures_on_offer(position, SEAT).values() if position.turn == SEAT else ()
    return position.captured[SEAT] + max(map(len, on_offer), default=0)


def sensible_change(match: Match, build: Sequence[Power], turns_left: int) -> Change | None:
    """A last charge is kept for a win or a rescue, until the last turns."""
    now, gains = _worth(match.position), {}
    for power in build if now < WIN else ():
        if power.charges and not why_unusable(match, build, power):
            is_kept = charges_left(match, build, power) == 1 and turns_left > LAST_TURNS
            for change in options(match.position, power).values():
                if (gain := _worth(changed(match.position, change)) - now) >= (WIN / 2 if is_kept else PAIR):
                    gains[change] = gain
    return max(gains, key=gains.__getitem__, default=None)


def play_stage(budget: Budget, stage: Stage, build: Sequence[Power], player: Strategy = careful) -> Match:
    match, computers = stage.match(build), Computers()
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

    def place(name: str) -> int:
        return wanted.index(name) if name in wanted else len(wanted)

    while not run.is_over:
        if run.rewards:
            best, worst = min(run.rewards, key=lambda power: place(power.name)), max(run.build, key=place, default="")
            is_full = len(run.build) == SLOTS
            run.pick(best if wanted and not (is_full and place(best.name) >= place(worst)) else None, worst * is_full)
        else:
            stage = run.offered[-1 if run.lives == LIVES and wanted and run.stage else 0]
            run.note(stage, play_stage(budget, stage, run.powers, player))
    return run


def clears_offer(budget: Budget, seed: int, game: tuple[int, int, int]) -> bool:
    """With a first run's one power, in the run with that number: at that step, the safer stage (0) or the other (1)."""
    step, choice, number = game
    stage = offers(game_seed(seed, number), step)[choice]
    return is_cleared(play_stage(budget, stage, Run(seed).powers))
