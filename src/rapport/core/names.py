"""People's names, and the ids that stand for people with and without one."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterator

from rapport.core.things import PERSON, ROBOT, SPEAKER

MAX_NAME = 40  # characters

_STRANGER = re.compile(r"stranger_([0-9]{1,15})")
_WORD = re.compile(r"[^\W_]+")


def stranger_id(number: int) -> str:
    return f"stranger_{number}"


def stranger_number(id: str) -> int | None:
    """None for an id that is not a stranger's."""
    return int(match[1]) if (match := _STRANGER.fullmatch(id)) else None


def is_nameless(id: str) -> bool:
    return id == PERSON or stranger_number(id) is not None


def person_id(name: str) -> str:
    """ "jose_maria" for "José María". Empty for what cannot be a name."""
    letters = unicodedata.normalize("NFKD", name[:MAX_NAME].casefold())
    id = "_".join(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))
    return "" if id in (ROBOT, SPEAKER) or is_nameless(id) else id


def ids_for(person: str) -> set[str]:
    """The ids that someone may have who is given by their id or by their name."""
    return {person, person_id(person)} - {""}


def mentions(text: str, person: str) -> bool:
    """Whether the text has their name or id as whole words, whatever the case and accents."""
    return any(_places_of(unicodedata.normalize("NFC", text), person))


def redacted(text: str, person: str) -> str:
    """The text with "forgotten" wherever it mentions them."""
    text, parts, at = unicodedata.normalize("NFC", text), [], 0
    for start, end in _places_of(text, person):
        parts.append(text[at:start])
        at = end
    return "forgotten".join([*parts, text[at:]])


def _places_of(text: str, person: str) -> Iterator[tuple[int, int]]:
    if not (wanted := person_id(person)):
        return
    words = deque[re.Match[str]](maxlen=wanted.count("_") + 1)
    for word in _WORD.finditer(text):
        words.append(word)
        if person_id(text[words[0].start() : word.end()]) == wanted:
            yield words[0].start(), word.end()
            words.clear()


def written(name: str) -> str:
    """With capitals, if it came in one case, and with nothing that cannot be printed."""
    name = " ".join("".join(c if c.isprintable() else " " for c in name[:MAX_NAME]).split())
    return name.title() if name.islower() or name.isupper() else name
