import ast
import inspect
from pathlib import Path

import game.ui
from game.ui.draw.fonts import Size
from game.ui.draw.painter import Painter

WRITERS = (Painter.text, Painter.heading, Painter.note, Painter.title, Painter.lines_needed, Painter.heading_width)
SIZE_AT = {writer.__name__: list(inspect.signature(writer).parameters).index("size") - 1 for writer in WRITERS}


def sizes_given_as_numbers(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (at := SIZE_AT.get(getattr(call.func, "attr", ""))) is not None:
            given = call.args[at : at + 1] + [keyword.value for keyword in call.keywords if keyword.arg == "size"]
            yield from (call.lineno for size in given if isinstance(size, ast.Constant))


def test_a_size_that_is_given_as_a_number_is_found():
    source = "paint.text('a', rect, 17)\npaint.note('a', rect, Size.BODY)\npaint.heading('a', rect, size=19)"
    assert list(sizes_given_as_numbers(source)) == [1, 3]


def test_all_text_has_one_of_a_handful_of_named_sizes():
    files = Path(game.ui.__file__).parent.rglob("*.py")
    assert [(file.name, line) for file in files for line in sizes_given_as_numbers(file.read_bytes())] == []
    assert len(Size) <= 6
