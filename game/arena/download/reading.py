"""What can be told from a student's Python without running it. Patterns are used where it may not even parse."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cache

from game.bots.source import BadAnswer, source_of
from game.bots.starters import starters

BOT_NAME = r"(?:evaluate|choose_move)\b"
DEFINES_BOT = re.compile(rf"^(?:def +{BOT_NAME} *\(|{BOT_NAME} *=)", re.MULTILINE)
IMPORTS_BOT = re.compile(rf"^ *from +[\w.]+ +import +(?:\([^)]{{0,500}}|.{{0,200}})\b{BOT_NAME}", re.MULTILINE)
IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from|import) +(?!game\b)(.*)", re.MULTILINE)
IMPORT_OF_ALL = re.compile(r"^from +[\w.]*?(\w+) +import +\*", re.MULTILINE)
CATCHES_A_FAILED_IMPORT = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
OUR_PLAYERS = re.compile(
    r"game\.(choose_move|players|arena|coach|ai\.(player|analyse|ranked_moves|\w+_win|lines|capture))\b"
)
OUR_EVALUATION = re.compile(r"game\.(ai\.)?(evaluate|terms|evaluation\.(evaluate|scores))\b")


def text_of(data: bytes) -> str:
    try:
        return source_of(data)
    except BadAnswer:  # loading it will say why
        return data.decode(errors="replace")


def imported_names(source: str) -> set[str]:
    """Every word of its imports, but for those of the game."""
    return set(re.findall(r"\w+", " ".join(IMPORT.findall(source))))


def imported_whole(source: str) -> set[str]:
    """The modules from which it imports every name."""
    return set(IMPORT_OF_ALL.findall(source))


def required_imports(source: str) -> set[str]:
    """The full names that it cannot do without, such as "numpy.linalg". A relative one starts with a dot."""
    names = set()
    nodes: list[ast.AST] = [_parsed(source)]
    for node in nodes:
        match node:
            case ast.Import():
                names |= {alias.name for alias in node.names}
            case ast.ImportFrom():
                module = "." * node.level + (node.module or "")
                names |= {f"{module}.{alias.name}" for alias in node.names}
            case ast.If() if _is_about_main(node.test) or "TYPE_CHECKING" in _words_in(node.test):
                nodes += node.orelse
            case ast.Try() if any(_catches_a_failed_import(handler.type) for handler in node.handlers):
                nodes += node.finalbody
            case ast.With() if any(_catches_a_failed_import(item.context_expr) for item in node.items):
                pass
            case _:
                nodes += ast.iter_child_nodes(node)
    return names


def _catches_a_failed_import(caught: ast.expr | None) -> bool:
    return caught is None or not CATCHES_A_FAILED_IMPORT.isdisjoint(_words_in(caught))


def _words_in(expression: ast.expr) -> set[str]:
    nodes = list(ast.walk(expression))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def only_imports(source: str) -> bool:
    """Whether it calls nothing when it is imported, unlike a script that tries a bot out."""
    tree = _without_try_out(_parsed(source))
    return not any(isinstance(node, ast.Call) for node in ast.walk(tree))


def takes_other_arguments(source: str) -> bool:
    """Whether its `evaluate` or `choose_move` is some other function of that name, which takes no two arguments."""
    functions = [one for one in _parsed(source).body if isinstance(one, ast.FunctionDef)]
    counts = [len(one.args.args) for one in functions if re.fullmatch(BOT_NAME, one.name) and not one.args.vararg]
    return bool(counts) and max(counts) < 2


def mentions(source: str, file_name: str) -> bool:
    """Whether the source has the name as a string, or as a part of a path in one."""
    return file_name in source and bool(re.search(rf"""['"/\\]{re.escape(file_name)}['"/\\]""", source))


def bare_code(source: str) -> str:
    """The source without comments, docstrings or layout."""
    tree = _parsed(source)
    for node in ast.walk(tree):
        body = getattr(node, "body", None)
        if isinstance(body, list):
            body[:] = [one for one in body if not (isinstance(one, ast.Expr) and isinstance(one.value, ast.Constant))]
    try:
        return ast.dump(tree) if tree.body else source
    except (RecursionError, ValueError):
        return source


def is_starter(source: str) -> bool:
    return bare_code(source) in _bare_starters()


@cache
def _bare_starters() -> set[str]:
    return set(map(bare_code, starters()))


def calls_our_players(source: str) -> bool:
    return any(map(OUR_PLAYERS.match, _names_used(source)))


def calls_our_evaluation(source: str) -> bool:
    return any(map(OUR_EVALUATION.match, _names_used(source)))


def _names_used(source: str) -> Iterator[str]:
    """The imported names that the source uses, in full, such as "game.choose_move"."""
    tree = _without_try_out(_parsed(source))
    meanings: dict[str, str] = {}
    own = {one.name for one in tree.body if isinstance(one, ast.FunctionDef)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                package = alias.name.partition(".")[0]
                meanings[alias.asname or package] = alias.name if alias.asname else package
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                names = ("choose_move", "evaluate") if alias.name == "*" else (alias.name,)
                meanings |= {alias.asname or name: f"{node.module}.{name}" for name in names}
    meanings = {name: meaning for name, meaning in meanings.items() if name not in own}
    if not own & {"choose_move", "evaluate"}:
        yield meanings.get("evaluate", "")  # an imported one plays as it is
    for node in ast.walk(tree):
        attributes: list[str] = []
        while isinstance(node, ast.Attribute):
            attributes.insert(0, node.attr)
            node = node.value
        match node:
            case ast.Name(id=name) if name in meanings:
                yield ".".join([meanings[name], *attributes])
            case ast.Call(args=[ast.Constant(value=str(module))]) if attributes:  # such as __import__("game")
                yield ".".join([module, *attributes])


def _without_try_out(tree: ast.Module) -> ast.Module:
    """What stands under `if __name__ == "__main__"` never runs in a game."""
    return ast.Module([one for one in tree.body if not (isinstance(one, ast.If) and _is_about_main(one.test))], [])


def _is_about_main(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False


def _parsed(source: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])
