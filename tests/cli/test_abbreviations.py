"""A new flag must not make a released abbreviation ambiguous."""

import pytest

from game.cli.arguments import parse

GAME = ["--mode trio", "--size 5x5", "--line 3", "--seconds 2", "--seed 1"]
FIRST_RELEASE = {
    "": [*GAME, "--players human,easy", "--verbose", "--version"],
    "console": GAME,
    "show FILE": ["--json"],
    "analyze FILE": ["--depth 2", "--seconds 2", "--json", "--tree OUT"],
    "arena": [*GAME, "--players easy,easy", "--ladder", "--games 2", "--nodes 2", "--json"],
}
ADDED_BY_THE_SECOND = {
    "analyze FILE": ["--textbook", "--no-pruning", "--no-ordering", "--width 2"],
    "arena": ["--tournament FOLDER", "--csv FILE", "--records FOLDER"],
    "serve": ["--host H", "--port 1", "--public-url http://a/", "--verbose"],
    "brain": ["--warm-up"],
}
SECOND_RELEASE = {
    command: FIRST_RELEASE.get(command, []) + ADDED_BY_THE_SECOND.get(command, [])
    for command in FIRST_RELEASE | ADDED_BY_THE_SECOND
}


def parsed(command, *flag):
    try:
        return parse([*command.split(), *flag])
    except SystemExit as stop:  # --version
        return stop.code


@pytest.mark.parametrize("release", [FIRST_RELEASE, SECOND_RELEASE])
def test_every_abbreviation_that_a_release_accepted_means_the_same(release):
    def matches(start, command):
        return sum(other.startswith(start) for other in [*release[command], "--help"])

    tried = 0
    for command, flags in release.items():
        for name, *value in map(str.split, flags):
            for start in (name[:length] for length in range(3, len(name))):
                if matches(start, command) == 1 and matches(start, "") <= 1:  # argparse asks the outer parser too
                    assert parsed(command, start, *value) == parsed(command, name, *value), start
                    tried += 1
    assert tried > 80
