"""Bytes to text, whatever encoding an editor or another program saved them in."""

import codecs
import re
from contextlib import suppress
from itertools import islice

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # ahead of UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
DECLARED_CHARSET = re.compile(rb"CA\s*\[([\w-]{1,20})\]")
NOT_ASCII = re.compile(rb"[\x80-\xff]+")
SMALL_LETTER, CAPITAL = rb"[\xe0-\xff\xb8\xb3\xbf\xba]", rb"[\xc0-\xdf\xa8\xb2\xaf\xaa]"  # in cp1251
CYRILLIC_WORD = re.compile(CAPITAL + b"?" + SMALL_LETTER + b"+|" + CAPITAL + b"{3,}|" + CAPITAL)
SAMPLE = 4096


def decode(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    sample = data[:SAMPLE]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if 2 * high_bytes.count(0) > len(high_bytes):
            return data.decode(encoding, errors="replace")

    encodings = ["utf-8"]
    if declared := DECLARED_CHARSET.search(data):
        encodings.append(declared[1].decode())
    words = [found[0] for found in islice(NOT_ASCII.finditer(data), SAMPLE)]
    if _is_cyrillic(words):
        encodings.append("cp1251")
    # Chinese has its high bytes in pairs. A lone one is a Western letter, and read as Chinese it
    # would swallow the bracket after it.
    elif sum(len(word) // 2 for word in words) > sum(len(word) == 1 for word in words):
        encodings.append("gb18030")
    for encoding in encodings:
        with suppress(ValueError, LookupError):
            return data.decode(encoding)
    return data.decode("cp1252", errors="replace")


def _is_cyrillic(words: list[bytes]) -> bool:
    """Its words are a capital and small letters, or all capitals. The bytes of Chinese seldom fall that way."""
    fitting = [len(word) for word in words if CYRILLIC_WORD.fullmatch(word)]
    return max(fitting, default=0) >= 3 and 5 * sum(fitting) >= 4 * sum(map(len, words))
