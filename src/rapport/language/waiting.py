"""Clauses about waiting, and about what waits."""

from rapport.language.syntax import Cursor, Parsed


def read_waiting(cursor: Cursor, text: str) -> Parsed | None:
    return None
