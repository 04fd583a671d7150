"""JSON Lines on standard input, for the batch commands."""

import json
import sys
from collections.abc import Iterator

from rapport.core.errors import InputError
from rapport.core.files import MAX_FILE_BYTES, SchemaT, decode, validate


def input_lines() -> Iterator[bytes]:
    """Those that are not blank. Of one that is too long, only the start is kept."""
    while line := sys.stdin.buffer.readline(MAX_FILE_BYTES + 1):
        rest = line
        while len(rest) > MAX_FILE_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_FILE_BYTES + 1)
        if line.strip():
            yield line


def read_case(line: bytes, schema: type[SchemaT], example: str) -> SchemaT:
    if len(line) > MAX_FILE_BYTES:
        raise InputError(f"the line is longer than the limit of {MAX_FILE_BYTES // 2**20} MiB")
    try:
        data = json.loads(decode(line))
    except (ValueError, RecursionError) as error:
        raise InputError(f"not JSON ({error}); give {example}") from None
    return validate(data, schema)
