"""The few prompts that teach a first game."""

from collections.abc import Collection
from dataclasses import dataclass

from game.rules import Position


@dataclass(frozen=True)
class Lesson:
    name: str  # stored, so that each appears once
    text: str
    fewest_players: int = 2


LESSONS = (
    Lesson("place", "Click an empty cell. The first to get {line} in a row wins: across, down or diagonally."),
    Lesson("build", "Keep your markers in line, with room at both ends. Stuck? Press H for a hint."),
    Lesson("block", "Watch the others. When one is a single marker short of a line, take that cell."),
    Lesson(
        "three",
        "Two opponents can block two threats. You need three winning cells at once, or a rival too busy to block.",
        3,
    ),
)


def next_lesson(position: Position, seen: Collection[str]) -> Lesson | None:
    rules = position.rules
    due = (lesson for lesson in LESSONS if lesson.name not in seen and rules.players >= lesson.fewest_players)
    return next((Lesson(lesson.name, lesson.text.format(line=rules.line)) for lesson in due), None)
