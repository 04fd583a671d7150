"""Typing slips and misheard words."""

import re
from collections.abc import Iterable, Mapping

from rapidfuzz.distance import OSA

from rapport.language.grammar import unaccented


def one_slip_apart(a: str, b: str) -> bool:
    """Whether one letter added, dropped, changed or swapped with the next makes one the other."""
    return OSA.distance(a, b, score_cutoff=1) == 1


def sound_of(word: str, sounds: Mapping[str, str]) -> str:
    """A rough spelling by sound, which is the same for "pole" and "poll"."""
    word = unaccented(word).replace(" ", "")
    for spelling, sound in sounds.items():
        word = word.replace(spelling, sound)
    return re.sub(r"(.)\1+", r"\1", word).removesuffix("e")


def repair(word: str, expected: Iterable[str], sounds: Mapping[str, str]) -> str | None:
    """The expected word that an unknown word is most likely a slip for. Earlier ones win ties."""
    if len(word) < 3:
        return None
    sound = sound_of(word, sounds)
    ranked = []
    for other in expected:
        if abs(len(other) - len(word)) > 2 or len(other) < 3:
            continue
        if one_slip_apart(word, other):
            same_letters = sorted(word) == sorted(other)
            if same_letters or len(word) > 3 or (len(other) > 3 and word[0] == other[0]):
                ranked.append((not same_letters, word[0] != other[0], other))
        elif word[0] == other[0] and len(word) > 4:
            heard = sound_of(other, sounds)
            if sound == heard or (len(word) > 6 and one_slip_apart(sound, heard)):
                ranked.append((True, True, other))
    return min(ranked, key=lambda entry: entry[:2])[2] if ranked else None
