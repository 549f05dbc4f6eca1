"""The stand-in plays the arcade's stages and runs."""

from collections.abc import Callable, Sequence

from game.ai import Budget
from game.arcade.doors import offers
from game.arcade.goals import Flags, Harvest, Lead, Line
from game.arcade.powers import POWERS, Power
from game.arcade.run import Run
from game.arcade.stages import Stage, is_cleared
from game.arena.arcade_stand_in import StandIn, Turn
from game.core.match import Match, game_seed
from game.players.computers import Computers

SUITED_GOALS = {"lines": (Line, Harvest), "pairs": (Harvest, Lead), "tricks": (Flags, Line)}


def play_stage(budget: Budget, stage: Stage, player: Callable[[Match], Turn]) -> Match:
    match = stage.match()
    computers = Computers()
    while not match.is_over:
        if match.awaits_person:
            change, move = player(match)
        else:
            change = None
            move = computers.to_move(match, match.human_seats)(match.position, budget, match.rng()).move
        if change:
            match.change(change)
            stage.settle(match)
        if move and not match.is_over:
            match.play(move)
            stage.settle(match)
    return match


def play_run(budget: Budget, run: Run, build: str, kind: type[StandIn] = StandIn) -> None:
    """The stand-in prefers the powers of one build, and the goals that suit them. With one heart, it takes another."""
    while not run.is_over:
        if run.rewards:
            run.pick(None if run.lives == 1 else preferred(run.rewards, build))
        else:
            stage = max(run.offered, key=lambda stage: isinstance(stage.goal, SUITED_GOALS[build]))
            run.note(stage, play_stage(budget, stage, kind(stage, run.powers)))


def preferred(rewards: Sequence[Power], build: str) -> Power:
    return max(rewards, key=lambda power: power.build == build)


def run_at(seed: int, step: int, kit: str, known: Sequence[str] = ()) -> Run:
    """A run that has cleared so many stages, and has taken a power after each."""
    run = Run(seed, stage=step, build=[kit], known=list(known))
    while run.rewards:
        run.pick(preferred(run.rewards, POWERS[kit].build))
    return run


def clears_offer(budget: Budget, seed: int, game: tuple[int, int, int]) -> bool:
    """Whether the stand-in clears a stage of a first run. `game` is the step, the door and the number of the run."""
    step, door, number = game
    run = run_at(game_seed(seed, number), step, Run(seed).build[0])
    stage = offers(run.seed, step)[door]
    return is_cleared(play_stage(budget, stage, StandIn(stage, run.powers)))
