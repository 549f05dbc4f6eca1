"""The top of a searched tree, as a Graphviz file."""

from collections.abc import Iterator, Sequence
from itertools import count

from game.ai.decision import Branch, Decision
from game.coach.wording import counted, value_words
from game.core.modes import cell_name, marker
from game.core.position import Position, seat_after

PLIES = 3
MOST_BRANCHES = 5  # at a node; a whole tree would be too wide to read


def as_dot(position: Position, decision: Decision, all_maximise: bool = False) -> str:
    """Boxes maximise and ovals minimise. An edge is a move, and a node holds the value backed up to it."""
    rules, numbers = position.rules, count(1)

    def node(number: int, ply: int, branch: Branch | None) -> str:
        mine = all_maximise or ply % rules.players == 0
        mover = f"{marker(rules, seat_after(position, ply))} ({'max' if mine else 'min'})"
        value = value_words(branch, rules.players, decision.solved) if branch else "not searched"
        return f'n{number} [shape={"box" if mine else "oval"}, label="{mover}\\n{value}"]'

    def below(parent: int, ply: int, branches: Sequence[Branch], pruned: int) -> Iterator[str]:
        is_mine = ply % rules.players == 0
        ranked = branches if all_maximise else sorted(branches, key=lambda branch: branch.value, reverse=is_mine)
        for rank, branch in enumerate(ranked[:MOST_BRANCHES]):
            number, move = next(numbers), cell_name(branch.cell) if branch.cell else "elsewhere"
            yield node(number, ply + 1, branch)
            yield f'n{parent} -> n{number} [label=" {move}", penwidth={1 if rank else 2.5}]'
            yield from below(number, ply + 1, branch.replies, branch.pruned) if ply + 1 < PLIES else ()
        left_out = len(ranked[MOST_BRANCHES:])
        for amount, label in ((left_out, f"{left_out} more searched"), (pruned, f"cut-off: {counted(pruned, 'move')}")):
            if amount:
                number = next(numbers)
                yield f'n{number} [shape=plaintext, label="{label}"]'
                yield f"n{parent} -> n{number} [style=dashed]"

    root = node(0, 0, next(iter(decision.candidates), None))
    statements = ["rankdir=LR", root, *below(0, 0, decision.candidates, 0)]
    return "digraph minimax {\n" + "".join(f"  {statement};\n" for statement in statements) + "}\n"
