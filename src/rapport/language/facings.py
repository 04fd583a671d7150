"""Which way a thing is turned. The "left" of "facing left" is no place."""

from rapport.language.syntax import Cursor, Phrase

_WAY_OF_DIRECTION = {"forward": "towards", "backward": "away", "left": "left", "right": "right"}
_WAY_OF_PLACE = {"front": "towards", "back": "away", "left": "left", "right": "right"}
_OPPOSITE = {"left": "right", "right": "left", "towards": "away", "away": "towards"}


def read_facing(cursor: Cursor, phrase: Phrase) -> bool:
    """Reads "facing away", "left-facing" or "seen from the back" into the phrase."""
    token, after = cursor.peek(), cursor.peek(1)
    if token.has("relation"):
        ahead = cursor.past(1, "determiner", "number")
        if cursor.peek(ahead).has("orientation"):
            cursor.at += ahead
            return read_facing(cursor, phrase)
        if token.value("relation") == "with":
            verb = cursor.past(ahead + 1, "copula", "aside")  # "with the spout pointing left"
            return cursor.peek(verb).has("facing") and _read_ways(cursor, phrase, verb)
    if token.has("orientation") and not after.has("facing"):
        phrase.facings.append((cursor.take().value("orientation"), False))
        return True
    if after.has("facing") and (way := _way_at(cursor, 0)) and not _ways_from(cursor, 2)[0]:
        phrase.facings.append((way, False))
        cursor.at += 2
        return True
    if token.has("facing") and _only_seems(cursor):
        cursor.take()
        return True
    return token.has("facing") and _read_ways(cursor, phrase, 0)


def landmark_faced(cursor: Cursor) -> tuple[str, int]:
    """The relation in "facing the window" or "with its back to the door", and its length."""
    if _ways_from(cursor, 1)[0] or _only_seems(cursor):
        return "", 0
    away = cursor.peek(cursor.past(1, "aside")).value("relation") == "away_from"
    backed = cursor.peek().value("facing") == "back"
    return "facing_away" if away != backed else "facing", cursor.past(1, "relation", "aside")


def _only_seems(cursor: Cursor) -> bool:
    """As in "the desk that looks smaller"."""
    at = cursor.past(1, "aside")
    return cursor.past_adjectives(at) > at and not _is_landmark(cursor, at)


def _read_ways(cursor: Cursor, phrase: Phrase, verb: int) -> bool:
    ways, length = _ways_from(cursor, verb + 1)
    if cursor.peek(verb).value("facing") == "back":
        ways = [_OPPOSITE.get(way, way) for way in ways]
    phrase.facings += [(way, False) for way in ways]
    cursor.at += length
    return bool(ways)


def _way_at(cursor: Cursor, at: int) -> str:
    token = cursor.peek(at)
    if token.has("orientation"):
        return token.value("orientation")
    if token.value("relation") == "away_from":
        return "" if _is_landmark(cursor, cursor.past(at + 1, "determiner")) else "away"
    if token.has("person") or (token.has("scene") and not cursor.in_scene(token)):
        return "towards"
    if cursor.peek(at - 1).has("determiner") and _is_landmark(cursor, at + 1):
        return ""  # "facing the front door"
    way = _WAY_OF_DIRECTION.get(token.value("direction")) or _WAY_OF_PLACE.get(token.value("place"))
    return way or ("side" if token.has("side") else "")


def _is_landmark(cursor: Cursor, at: int) -> bool:
    token = cursor.peek(cursor.past_adjectives(at))
    return not token.tags and (cursor.in_scene(token) or cursor.lexicon.is_physical(token.word))


def _ways_from(cursor: Cursor, at: int) -> tuple[list[str], int]:
    """The ways in "towards the left" or "away and to the right", and the offset after them."""
    ways: list[str] = []
    end = 0
    while len(ways) < 2:
        while not _way_at(cursor, at) and _leads_to_way(cursor, at, bool(ways)):
            at += 1
        if not (way := _way_at(cursor, at)) or cursor.peek(at + 1).has("line"):
            break
        if ways and (way in ("left", "right")) == (ways[0] in ("left", "right")):
            break
        ways.append(way)
        at = cursor.past(at + 1, "side")
        if cursor.peek(at - 1).value("relation") == "away_from":
            at = cursor.past(cursor.past(at, "determiner"), "person", "scene")
        end = at
    return ways, end


def _leads_to_way(cursor: Cursor, at: int, second: bool) -> bool:
    token = cursor.peek(at)
    if second:
        leads = token.value("relation") == "to" or token.has("determiner")
        return token.has("and") or (leads and cursor.peek(at - 1).has("and", "relation"))
    towards = token.value("relation") in ("to", "near", "into") or token.value("particle") == "off"
    idle = token.has("determiner", "aside", "more") and not token.has("generic")
    return towards or idle or token.value("direction") in ("up", "down")
