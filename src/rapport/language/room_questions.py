"""Questions about the room and the past."""

from rapport.language.syntax import Cursor, Parsed


def read_room_question(cursor: Cursor, text: str) -> Parsed | None:
    return None
