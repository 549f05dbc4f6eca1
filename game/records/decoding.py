"""Bytes to text, whatever encoding an editor or another program saved them in."""

import codecs
import re
from contextlib import suppress

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # ahead of UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
DECLARED_CHARSET = re.compile(rb"CA\s*\[([\w-]{1,20})\]")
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
    # Chinese has its high bytes in pairs. A lone one is a Western letter, and read as Chinese it
    # would swallow the bracket after it.
    if len(re.findall(rb"[\x80-\xff]{2}", data)) > len(
        re.findall(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])", data)
    ):
        encodings.append("gb18030")
    for encoding in encodings:
        with suppress(ValueError, LookupError):
            return data.decode(encoding)
    return data.decode("cp1252", errors="replace")
