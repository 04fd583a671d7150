"""What the words alone tell of whom they are for."""

import re
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from typing import Literal

from rapport.grounding.settings import AddresseeWords
from rapport.language.grammar import unaccented
from rapport.language.introductions import is_likely_name
from rapport.language.tokens import MAX_TEXT

Call = Literal["robot", "other", "about", ""]

_MISHEARD = 0.7  # the likeness from which a name is taken for the robot's own


def call_in(text: str, name: str, people: Collection[str], words: AddresseeWords) -> Call:
    """Whether it calls the robot or someone else, or talks about the robot.

    `name` is the robot's, and `people` are the ids of those whom it knows by name.
    """
    text, name = _plain(text), _plain(name)
    called = _called(text, words)
    own = {*map(_plain, words.robot), name}
    if any(each in own or _sounds_like(each, name, people) for each in called):
        return "robot"
    about = [each.replace("@", name) for each in words.about if name or "@" not in each]
    opens = bool(name) and bool(re.match(rf"\W*(?:{_any(words.hails)}\W+)?{_any([name])}", text))
    # "Robbie is it raining?" may have lost its comma.
    if has_phrase(text, about) and not (opens and "?" in text):
        return "about"
    closes = bool(name) and re.search(rf"(\w*)\W*{_any([name])}\W*$", text)
    if opens or (closes and not has_phrase(closes[1], words.before_object)):
        return "robot"
    return "other" if any(is_likely_name(each, people) for each in called) else ""


def has_phrase(text: str, phrases: Sequence[str]) -> bool:
    return bool(re.search(_any(phrases), _plain(text)))


def _called(text: str, words: AddresseeWords) -> list[str]:
    """The words that stand where a vocative does."""
    hail, robot = _any(words.hails), _any(words.robot)
    patterns = (
        rf"^\W*(?:{hail}\W+)*(\w+)\s*[,!:]\s*\w",
        rf"^\W*(?:{hail}\W+)*(\w+)\s+{_any(words.after_name)}",
        rf"^\W*(?:{hail}\W+)+(\w+)\W*$",
        rf"^\W*(?:{hail}\W+)*({robot})",
        r",\s*(\w+)\W*$",
    )
    return [found[1] for each in patterns if (found := re.search(each, text))]


def _sounds_like(word: str, name: str, people: Collection[str]) -> bool:
    return word not in people and SequenceMatcher(None, word, name).ratio() >= _MISHEARD


def _any(phrases: Sequence[str]) -> str:
    return rf"(?:\b(?:{'|'.join(re.escape(_plain(each)) for each in phrases) or '(?!)'})(?![\w']))"


def _plain(text: str) -> str:
    return unaccented(text[:MAX_TEXT].lower().replace("\u2019", "'"))
