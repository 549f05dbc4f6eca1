"""The nodes of an SGF file's first line of play.

That line is everything up to the first closing bracket, so no tree is built and the rest is never
parsed. The SGF libraries read whole collections, which takes many seconds for a large file.
"""

import re
from itertools import islice

from game.records.common import SEVERAL_GAMES, RecordError, quoted

SgfNode = dict[str, list[str]]

DEEPEST_NESTING = 1000  # a variation at every move of the largest board needs 400
MOST_TOKENS = 50_000  # in the line that is read; as many again are skimmed for a second game
LONGEST_VALUE = 1000  # letters; only comments are longer, and they are not kept
TOKEN = re.compile(r"\[[^\]]*\]?|[A-Za-z]+|\S")
NEXT_GAME = re.compile(r"\(\s*;")


def main_line(text: str) -> tuple[list[SgfNode], tuple[str, ...]]:
    """The nodes, and a note on what was left out. `text` begins at the game's opening bracket."""
    # This has the same length as the text, and no bracket that only looks like one.
    masked = text.replace("\\\\", "  ").replace("\\]", "  ")
    tokens = TOKEN.finditer(masked)
    nodes: list[SgfNode] = []
    name = ""
    depth = 0
    for found in islice(tokens, MOST_TOKENS):
        token = found[0]
        if token == ")":
            break
        if token == "(":
            depth += 1
            if depth > DEEPEST_NESTING:
                raise RecordError(f"variations are nested too deeply: the limit is {DEEPEST_NESTING}")
        elif token == ";":
            nodes.append({})
            name = ""
        elif token.isalpha():
            name = token.upper() if token.islower() else re.sub("[a-z]", "", token[:100])  # old files say "AddBlack"
        elif name and token[0] == "[":
            value = text[found.start() + 1 : found.end() - 1][:LONGEST_VALUE]
            nodes[-1].setdefault(name, []).append(re.sub(r"\\(?:\n|(.))", r"\1", value))
        else:
            raise RecordError(f"broken SGF: {quoted(text[found.start() : found.start() + 20])} is out of place")
    else:
        if next(tokens, None):
            raise RecordError("the first game is longer than any can be")
        raise RecordError("broken SGF: it ends in the middle of the game")

    depth -= 1
    for found in islice(tokens, MOST_TOKENS):
        if depth == 0:
            return nodes, ((SEVERAL_GAMES,) if NEXT_GAME.search(masked, found.start()) else ())
        if found[0] == "(":
            depth += 1
        elif found[0] == ")":
            depth -= 1
    if next(tokens, None):
        return nodes, ("Only the first line of play in this large file was read.",)
    return nodes, ()


def escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("]", "\\]")
