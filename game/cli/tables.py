"""Tables for the terminal."""

from collections.abc import Iterable, Sequence

from tabulate import tabulate


def table_lines(titles: Sequence[str], rows: Iterable[Sequence[object]], name_column: int = 0) -> list[str]:
    """Names are aligned left, and figures right. With wcwidth, tabulate gives a Chinese letter its two columns."""
    alignments = ["left" if column == name_column else "right" for column in range(len(titles))]
    return tabulate(rows, titles, "plain", missingval="-", disable_numparse=True, colalign=alignments).splitlines()
