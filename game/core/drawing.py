"""A board as text, and as a picture. Rows and columns are numbered from 1, as people see them everywhere."""

from collections.abc import Callable, Collection, Mapping, Sequence

from game.core.modes import marker
from game.core.rules import Cell, Rules, all_cells

SIDE = 32  # of a cell, in pixels
COLOURS = ("#0b6fb8", "#c2314f", "#8a6a00")  # by seat
NO_SIGNS: Mapping[Cell, str] = {}  # A sign is a letter that stands on an empty cell.


def pairs_words(rules: Rules, captured: Sequence[int]) -> str:
    """Words the pairs taken as the terminal prints them, and as records and grids hold them."""
    return "Pairs: " + ", ".join(f"{marker(rules, seat)} {pairs}" for seat, pairs in enumerate(captured))


def as_text(
    rules: Rules,
    owners: Sequence[int | None],
    captured: Sequence[int],
    decorate: Callable[[Cell, str], str] = lambda _cell, text: text,
    signs: Mapping[Cell, str] = NO_SIGNS,
) -> str:
    width = len(str(rules.cols))
    margin = len(str(rules.rows))

    def symbol(row: int, col: int) -> str:
        seat = owners[row * rules.cols + col]
        shown = signs.get((row, col), ".") if seat is None else decorate((row, col), marker(rules, seat))
        return " " * (width - 1) + shown  # `decorate` may add codes that take no room, so rjust would not do.

    column_numbers = " ".join(f"{col + 1:{width}}" for col in range(rules.cols))
    lines = [f"{' ' * margin} {column_numbers}"]
    for row in range(rules.rows):
        symbols = " ".join(symbol(row, col) for col in range(rules.cols))
        lines.append(f"{row + 1:{margin}} {symbols}")
    if rules.captures:
        lines.append(pairs_words(rules, captured))
    return "\n".join(lines)


def as_svg(
    rules: Rules,
    owners: Sequence[int | None],
    captured: Sequence[int],
    lit: Collection[Cell],
    signs: Mapping[Cell, str] = NO_SIGNS,
    faint: Collection[Cell] = (),
) -> str:
    def text(row: int, col: int, words: object, style: str) -> str:
        return f'<text x="{(col + 1.5) * SIDE}" y="{(row + 1.7) * SIDE}" {style}>{words}</text>'

    parts = [text(row, -1, row + 1, 'fill="#666"') for row in range(rules.rows)]
    parts += [text(-1, col, col + 1, 'fill="#666"') for col in range(rules.cols)]
    for (row, col), seat in zip(all_cells(rules), owners, strict=True):
        square = f'x="{(col + 1) * SIDE}" y="{(row + 1) * SIDE}" width="{SIDE}" height="{SIDE}"'
        fill = "#fff3bf" if (row, col) in lit else "#fff"
        parts.append(f'<rect {square} fill="{fill}" stroke="#bbb"/>')
        if seat is not None:
            style = f'fill="{COLOURS[seat]}" font-size="20" font-weight="bold"'
            if (row, col) in faint:
                style += ' opacity="0.2"'
            parts.append(text(row, col, marker(rules, seat), style))
    parts += [text(*cell, sign, 'fill="#111" font-size="22" font-weight="bold"') for cell, sign in signs.items()]
    width = (rules.cols + 1) * SIDE + 8
    height = (rules.rows + 1) * SIDE + 8
    if rules.captures:
        parts.append(text(rules.rows, rules.cols // 2, pairs_words(rules, captured), 'fill="#222"'))
        height += SIDE
    size = f'width="{width}" height="{height}"'
    font = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
    ground = f'<rect {size} fill="#fff"/>'
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    return f"<svg {frame} {size} {font}>{ground}{''.join(parts)}</svg>"
