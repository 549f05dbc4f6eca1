"""A board as text, and as a picture. Rows and columns are numbered from 1, as people see them everywhere."""

from collections.abc import Callable, Collection, Sequence

from game.core.modes import marker
from game.core.rules import Cell, Rules, all_cells

SIDE = 32  # of a cell, in pixels
COLOURS = ("#0b6fb8", "#c2314f", "#8a6a00")  # by seat


def pairs_words(rules: Rules, captured: Sequence[int]) -> str:
    """As the terminal prints them, and as records and grids hold them."""
    return "Pairs: " + ", ".join(f"{marker(rules, seat)} {pairs}" for seat, pairs in enumerate(captured))


def as_text(
    rules: Rules,
    owners: Sequence[int | None],
    captured: Sequence[int],
    decorate: Callable[[Cell, str], str] = lambda _cell, text: text,
) -> str:
    width, margin = len(str(rules.cols)), len(str(rules.rows))

    def symbol(row: int, col: int) -> str:
        seat = owners[row * rules.cols + col]
        return " " * (width - 1) + ("." if seat is None else decorate((row, col), marker(rules, seat)))

    lines = [[" " * margin, *(f"{col + 1:{width}}" for col in range(rules.cols))]]
    lines += [[f"{row + 1:{margin}}", *(symbol(row, col) for col in range(rules.cols))] for row in range(rules.rows)]
    return "\n".join([*map(" ".join, lines), *([pairs_words(rules, captured)] if rules.captures else [])])


def as_svg(rules: Rules, owners: Sequence[int | None], captured: Sequence[int], lit: Collection[Cell]) -> str:
    def text(row: int, col: int, words: object, style: str) -> str:
        return f'<text x="{(col + 1.5) * SIDE}" y="{(row + 1.7) * SIDE}" {style}>{words}</text>'

    parts = [text(row, -1, row + 1, 'fill="#666"') for row in range(rules.rows)]
    parts += [text(-1, col, col + 1, 'fill="#666"') for col in range(rules.cols)]
    for (row, col), seat in zip(all_cells(rules), owners, strict=True):
        square = f'x="{(col + 1) * SIDE}" y="{(row + 1) * SIDE}" width="{SIDE}" height="{SIDE}"'
        parts.append(f'<rect {square} fill="{"#fff3bf" if (row, col) in lit else "#fff"}" stroke="#bbb"/>')
        if seat is not None:
            parts.append(
                text(row, col, marker(rules, seat), f'fill="{COLOURS[seat]}" font-size="20" font-weight="bold"')
            )
    if rules.captures:
        parts.append(text(rules.rows, rules.cols // 2, pairs_words(rules, captured), 'fill="#222"'))
    width, height = (rules.cols + 1) * SIDE + 8, (rules.rows + (2 if rules.captures else 1)) * SIDE + 8
    size = f'width="{width}" height="{height}"'
    font = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
    ground = f'<rect {size} fill="#fff"/>'
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    return f"<svg {frame} {size} {font}>{ground}{''.join(parts)}</svg>"
