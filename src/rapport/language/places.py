"""Words of place: parts of the scene, ranks and relations."""

from dataclasses import replace

from rapport.language.facings import landmark_faced
from rapport.language.syntax import Cursor, Phrase, Place

_RELATION_OF_SIDE = {
    "left": "left_of", "right": "right_of", "top": "on", "bottom": "in", "front": "in_front_of",
    "back": "behind", "middle": "on", "corner": "on", "": "near",
}  # fmt: skip
_LEADS_TO_PLACE = ("to", "on", "in", "near", "from", "nearest", "via", "onto", "into")
_MAX_RANK = 100
_PLACE_WORDS = ("place", "utmost", "ordinal", "line", "side", "most", "more")


def _place_span(cursor: Cursor) -> tuple[int, int]:
    """The offsets of the place words in "on the top left", or (0, 0)."""
    token = cursor.peek()
    first = 0
    if token.value("relation") in _LEADS_TO_PLACE or token.has("of"):
        first = cursor.past(1, "determiner", "aside")
        if not cursor.peek(first).has(*_PLACE_WORDS):
            first = 0
    last = first
    while True:
        token, after = cursor.peek(last), cursor.peek(last + 1)
        numbered = token.has("number") and last > first and cursor.peek(last - 1).has("line")
        if not (token.has(*_PLACE_WORDS) or numbered):
            break
        if token.has("relation") and (after.has("determiner", "pronoun", "person") or last > first):
            break
        last += 1
    words = [cursor.peek(at) for at in range(first, last)]
    sided = first and any(word.has("side") for word in words)
    if not sided and not any(word.has("place", "utmost", "ordinal", "line") for word in words):
        return 0, 0
    return first, last


def _names_landmark(cursor: Cursor, at: int) -> bool:
    """Whether "of" here leads to a thing, and not to "the group" or "the two"."""
    if not (cursor.peek(at).has("of") or cursor.peek(at).value("relation") == "from"):
        return False
    after = cursor.peek(cursor.past(at + 1, "determiner"))
    if after.has("scene"):
        return cursor.in_scene(after)
    return not after.has("number", "line", "place", "end") or cursor.peek(at + 1).has("relative")


def relation_at(cursor: Cursor) -> tuple[str, int]:
    """The relation that starts here, such as "on" or "to the left of", and its length."""
    first, last = _place_span(cursor)
    if last:
        words = [cursor.peek(at) for at in range(first, last)]
        ranked = any(word.has("ordinal", "utmost", "line") for word in words) and not first
        if _names_landmark(cursor, last) and not ranked:
            sides = [word.value("place") or word.value("utmost") for word in words]
            lateral = [side for side in sides if side in ("left", "right")]
            return _RELATION_OF_SIDE[(lateral or [max(sides, key=bool)])[0]], last + 1
        after = cursor.peek(cursor.past_adjectives(last))
        another = after.has("generic") and not any(word.has("line") for word in words)
        if not first or (after.tags and not another) or cursor.is_verb(last):
            return "", 0  # a place; but "on the left table" is a relation
    token = cursor.peek()
    if token.has("relation"):
        viewed = cursor.peek(cursor.past(1, "determiner")).has("orientation")
        return ("", 0) if viewed else (token.value("relation"), 1)
    if token.has("facing") and (faced := landmark_faced(cursor))[0]:
        return faced
    return ("of", 1) if token.has("of") else ("", 0)


def read_place(cursor: Cursor, phrase: Phrase, begun: bool) -> bool:
    """Reads "left", "in the top row" or "second from the right" into the phrase."""
    if begun and _is_rank(cursor):
        phrase.places.append(Place("", rank=int(float(cursor.take().value("number")))))
        return True
    first, last = _place_span(cursor)
    if not last:
        return _skip_scene(cursor)
    if (first or begun or not phrase.determiner) and relation_at(cursor)[0]:
        return False
    counted_from = cursor.peek().value("relation") in ("from", "to") or cursor.peek().has("of")
    cursor.at += first
    places = _places_of(cursor, last - first)
    if counted_from and places and places[0].side and _count_from(phrase, places[0].side):
        places = places[1:]
    phrase.places += places
    return True


def _is_rank(cursor: Cursor) -> bool:
    """As the number is in "chair 3 from the left"."""
    token, side = cursor.peek(), cursor.past(2, "determiner")
    whole = token.has("number") and float(token.value("number")) in range(1, _MAX_RANK)
    counted = cursor.peek(1).value("relation") == "from" and cursor.peek(side).has("place")
    return (
        whole
        and counted
        and not token.has("generic")
        and cursor.peek(side + 1).has("end", "comma", "side")
    )


def _count_from(phrase: Phrase, side: str) -> bool:
    """Gives the side to the last rank that has none. False if there is no such rank."""
    unanchored = [at for at, place in enumerate(phrase.places) if place.rank and not place.side]
    for at in unanchored[-1:]:
        phrase.places[at] = replace(phrase.places[at], side=side)
    return bool(unanchored)


def read_depth(cursor: Cursor, phrase: Phrase, opening: bool) -> bool:
    """Reads a front or back that is easily mistaken. That of "second from the back" is the
    room's, and that of "the back of a chair" is the chair's."""
    token = cursor.peek()
    way = {"back": "away", "front": "towards"}.get(token.value("place"), "")
    side = {"away": "back", "towards": "front"}.get(token.value("orientation"), "")
    lead = cursor.lexicon.grammar.function_words.get(token.word.partition(" ")[0], {})
    if opening and way and _names_landmark(cursor, of := cursor.past(1, "side")):
        phrase.facings.append((way, False))
        cursor.at += of
    elif side and lead.get("relation") == "from" and _count_from(phrase, side):
        cursor.take()
    else:
        return False
    return True


def _skip_scene(cursor: Cursor) -> bool:
    """Passes over "in the room", which says nothing."""
    token = cursor.peek()
    after = cursor.past(1, "determiner")
    scene = cursor.peek(after)
    idle = token.has("relation") and scene.has("scene") and not cursor.in_scene(scene)
    if idle and cursor.peek(after + 1).tags:
        cursor.at += after + 1
        return True
    return False


def _places_of(cursor: Cursor, length: int) -> list[Place]:
    places: list[Place] = []
    utmost = False
    for _ in range(length):
        token = cursor.take()
        if token.has("utmost", "place"):
            side = token.value("utmost") or token.value("place")
            if token.has("most") and cursor.peek().has("place"):
                utmost = True  # "far" in "far top"
            elif token.has("side") and places and not token.has("utmost"):
                continue  # "corner" in "top corner" adds little
            else:
                places.append(Place(side, utmost or token.has("utmost")))
        elif token.has("ordinal"):
            places.append(Place("", rank=int(token.value("ordinal"))))
        elif token.has("line"):
            line = token.value("line")
            numbered = cursor.peek().has("number") and not cursor.peek().has("ordinal")
            if numbered or not places or places[-1].line:
                places.append(Place("", line=line))
            else:
                places[-1] = replace(places[-1], line=line)
        elif token.has("number") and places:
            places[-1] = replace(places[-1], rank=int(max(0, float(token.value("number")))))
        elif token.has("most", "more"):
            utmost = True
    return _with_lines(places)


def _with_lines(places: list[Place]) -> list[Place]:
    """Where the line is named first, as in "fila superiore", gives it to the next place."""
    joined: list[Place] = []
    for place in places:
        if joined and not (joined[-1].side or joined[-1].rank):
            place = replace(place, line=joined.pop().line)
        joined.append(place)
    return [place for place in joined if place.side or place.rank]
