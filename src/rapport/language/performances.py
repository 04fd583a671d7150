"""Requests for a gesture."""

from rapport.language.syntax import Cursor, Parsed


def read_performance(cursor: Cursor, text: str) -> Parsed | None:
    return None
