from dataclasses import replace

from game.arcade.ladder import STAGES
from game.arcade.run import HIGH_SCORES_KEPT, Arcade, Run
from game.arcade.scoring import awards

WIN_BY_FORK = [(0, 0), (0, 1), (1, 1), (2, 2), (1, 0), (1, 2), (2, 0)]
LOSS = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)]
DRAW = [(1, 1), (0, 0), (0, 1), (2, 1), (1, 0), (1, 2), (0, 2), (2, 0), (2, 2)]


def played(run, moves):
    match = run.match()
    for cell in moves:
        match.play(cell)
        run.note(match)
    return match


def test_a_win_scores_for_speed_and_forks_and_climbs_a_stage():
    run = Run(seed=1)
    earned = {award.label: award.points for award in awards(played(run, WIN_BY_FORK), 0)}
    assert earned == {"Win": 500, "Speed": 200, "Forks": 150}
    assert (run.stage, run.lives, run.score, run.record) == (1, 3, 850, "")


def test_a_draw_scores_and_only_the_first_on_a_stage_is_free():
    run = Run(seed=1)
    played(run, DRAW)
    assert (run.stage, run.lives, run.score) == (0, 3, 200 + 150 + 50)
    played(run, DRAW)
    assert run.lives == 2


def test_a_win_is_worth_more_on_each_stage():
    won = played(Run(seed=1), WIN_BY_FORK)
    assert [awards(won, stage)[0].points for stage in (0, 1, 9)] == [500, 600, 1400]


def test_clearing_a_stage_renews_the_free_draw_and_a_loss_does_not():
    cleared, beaten = Run(seed=1, has_drawn=True), Run(seed=1, has_drawn=True)
    played(cleared, WIN_BY_FORK)
    played(beaten, LOSS)
    assert (cleared.has_drawn, beaten.has_drawn) == (False, True)


def test_a_draw_clears_a_stage_whose_goal_it_is():
    drawn_game = played(Run(seed=1), DRAW)
    assert [replace(STAGES[0], draw_clears=goal).is_cleared_by(drawn_game) for goal in (False, True)] == [False, True]


def test_three_losses_end_the_run():
    run, over = Run(seed=1), []
    for _ in range(3):
        played(run, LOSS)
        over.append(run.is_over)
    assert over == [False, False, True]


def test_a_run_resumes_in_the_middle_of_a_game():
    run = Run(seed=1)
    position = played(run, LOSS[:3]).position
    assert replace(run).match().position == position


def test_a_window_that_lags_does_not_undo_anothers_progress():
    arcade = Arcade(Run(seed=1, stage=3, games=3))
    assert not arcade.advance(Run(seed=1, stage=1, games=1), Run(seed=1, stage=4, games=4))
    assert not arcade.advance(Run(seed=2), Run(seed=2, games=1))
    assert arcade.run.stage == 3


def test_the_table_keeps_the_best_ten():
    arcade = Arcade()
    for score in range(0, 1300, 100):
        arcade.enter(Run(seed=1, lives=0, score=score), "ABC")
    assert [entry.score for entry in arcade.scores] == list(range(1200, 200, -100))
    assert len(arcade.scores) == HIGH_SCORES_KEPT
    assert not arcade.earns_a_place(300)
