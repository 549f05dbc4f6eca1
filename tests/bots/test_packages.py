import json

import pytest

from tests.bots.test_download import bot, folder_of, notebook, read
from tests.bots.test_tournament import QUICK
from tests.helpers import FIRST_CELL_BOT, run


def missing(files, folder):
    [entry] = read({f"ann/{name}": content for name, content in files.items()}, folder).entries
    return entry.missing_packages


@pytest.mark.parametrize(
    "code",
    [
        "import json, absent.deep as other",
        "def later():\n    from absent.deep import thing",
        "try:\n    import absent\nexcept KeyError:\n    pass",
        "try:\n    pass\nexcept ImportError:\n    pass\nfinally:\n    import absent",
        "if __name__ == '__main__':\n    pass\nelse:\n    import absent",
        "with open('data'):\n    import absent",
    ],
)
def test_an_import_that_may_run_is_named(tmp_path, code):
    assert missing({"bot.py": f"{code}\n{bot(1)}"}, tmp_path) == ["absent"]


@pytest.mark.parametrize(
    "code",
    [
        "import game, yaml, winreg, __main__\nfrom . import nothing",
        "try:\n    import absent\nexcept (KeyError, ImportError):\n    import other",
        "def later():\n    try:\n        import absent\n    except:\n        pass",
        "with contextlib.suppress(ModuleNotFoundError):\n    import absent",
        "if typing.TYPE_CHECKING:\n    import absent",
        "if __name__ == '__main__':\n    import absent, plots",
        "from IPython.display import HTML\nfrom google.colab import drive",
        "'import absent'",
    ],
)
def test_an_import_that_needs_nothing_installed_is_not_named(tmp_path, code):
    assert missing({"bot.py": f"{code}\n{bot(1)}", "plots.py": "import absent"}, tmp_path) == []


def test_imports_are_followed_through_the_entrys_own_modules(tmp_path):
    files = {
        "bot.py": f"import helper\n{bot(1)}",
        "helper.py": "import bot, first, tools",
        "tools/__init__.py": "import second\nfrom . import lines",
        "tools/lines.py": "import third",
        "tools/unused.py": "import fourth",
    }
    assert missing(files, tmp_path) == ["first", "second", "third"]


def test_a_module_that_a_notebook_writes_is_its_own(tmp_path):
    cells = notebook("%%writefile helper.py\nimport absent", "import helper", bot(1))
    assert missing({"work.ipynb": cells}, tmp_path) == ["absent"]


def test_the_teacher_is_told_who_needs_each_package(tmp_path):
    late = f"{FIRST_CELL_BOT}\ndef plot():\n    import absent"
    folder = folder_of({"ann.py": late, "bo.py": f"import absent, other\n{bot(1)}"}, tmp_path)
    _, output, errors = run("arena", "--tournament", folder, *QUICK, "--json")
    assert "  absent, by ann.py, bo.py\n  other, by bo.py\n" in errors
    assert next(row for row in json.loads(output)["players"] if row["name"] == "ann.py")["missing_packages"] == [
        "absent"
    ]
