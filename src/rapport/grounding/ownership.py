"""The owner axis: "my cup" is the one that the speaker has called so."""

import re

import numpy as np

from rapport.core.names import mentions
from rapport.core.speech import Utterance
from rapport.grounding.settings import GroundingSettings
from rapport.language.lexicon import Lexicon
from rapport.language.syntax import Phrase
from rapport.language.tokens import split_words, tag
from rapport.world.memory import Memory
from rapport.world.table import Floats, plain

ANOTHERS = 0.005  # behind any other thing of the kind, even if only this one is called "my cup"
_NOBODYS = 0.2  # behind the owner's mug, but before their cup of the wrong colour
_POSSESSIVE = re.compile(r"['\N{RIGHT SINGLE QUOTATION MARK}]s?\s")


def is_personal(name: str, lexicon: Lexicon, settings: GroundingSettings) -> bool:
    """Whether it names another thing in another's mouth: "my cup", but not "our cup" or "Rex"."""
    tokens = tag(split_words(name, lexicon.grammar), lexicon.grammar)
    return any(token.has("mine") for token in tokens) and not _is_shared(name, settings)


def _is_shared(words: str, settings: GroundingSettings) -> bool:
    return not set(plain(words).split()).isdisjoint(settings.shared_possessives)


class Ownership:
    """Scores things by whether they belong to the owner that a phrase of one utterance names."""

    def __init__(
        self, memory: Memory, size: int, utterance: Utterance, settings: GroundingSettings
    ) -> None:
        self._text, self._settings = utterance.text, settings
        self._speaker = memory.speaker_id(utterance)
        self._size = size  # of the table, which may have people after the things
        self._rows: dict[str, list[int]] = {}  # by owner
        for thing_id, names in memory.taught.items():
            for owner in {each.owner for each in names} - {""}:
                self._rows.setdefault(owner, []).append(memory.table.row_of[thing_id])

    def scores(self, phrase: Phrase) -> Floats | None:
        """None if the phrase names no owner, as "my" and "Anna's" do, or nothing has one."""
        end = phrase.links[0].start if phrase.links else phrase.end
        words = self._text[phrase.start : end]
        before, *possessed = _POSSESSIVE.split(words)
        named = [each for each in self._rows if possessed and mentions(before, each)]
        owner = max(named, key=len, default="")
        if not owner and phrase.mine and not _is_shared(words, self._settings):
            owner = self._speaker
        if not (owner and self._rows):
            return None
        scores = np.full(self._size, _NOBODYS if owner in self._rows else 1.0)
        for rows in self._rows.values():
            scores[rows] = ANOTHERS
        scores[self._rows.get(owner, [])] = 1.0
        return scores
