"""Bytes to text, whatever encoding an editor or another program saved them in."""

# Both are plain ASCII with escapes, so a record that happens to hold "~{" or "+A-" would be taken for them.
NOT_IN_USE = ("hz", "utf-7")


def decode(data: bytes) -> str:
    import chardet  # only when a file is read, which keeps the start quick

    return data.decode(chardet.detect(data, exclude_encodings=NOT_IN_USE)["encoding"] or "utf-8", errors="replace")
