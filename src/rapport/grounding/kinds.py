"""The type axis: how well a noun names a thing, by WordNet's hierarchy."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from rapport.grounding.lookalikes import Lookalikes
from rapport.language import wordnet
from rapport.language.concepts import Senses
from rapport.language.lexicon import USUAL, Lexicon, object_senses
from rapport.language.spelling import one_slip_apart, sound_of
from rapport.language.syntax import Noun
from rapport.world.table import Floats, ThingTable, plain

SURE = 0.7  # from here up, the noun names the thing
SIMILAR = 0.4  # from here up, the thing may stand in for what was named

_SYNONYM = 0.96
_HEAD = 0.93  # "clock" for an alarm clock
_GENERAL = 0.92  # "fruit" for a banana
_SAME = 0.88
_QUALIFIER = 0.8  # "soap" for a soap bar
_SPECIFIC = 0.78  # "armchair" for what is only known to be a chair
_HOMOPHONE = 0.85
_LOOKALIKE = 0.68  # a "morphine bottle" for an aspirin bottle
_ALIKE = 0.6
_RELATED = 0.58
_MISHEARD = 0.5
_ARTIFACT = "artifact.n.01"
_PRECEDENCE = (1.0, 0.7, 0.4, 0.24)  # its very name; a general one; a near one; another thing's
_CACHED_PAIRS = 200_000


class Kinds:
    """Scores nouns against the types and names of things, from 0 to 1."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        nouns = lexicon.concepts.nouns
        self._too_general = {a for sense in nouns.too_general for a in wordnet.ancestors(sense)}
        self._groups: dict[str, dict[int, float]] = {}
        scored = [(g, _SAME) for g in nouns.same] + [(g, _ALIKE) for g in nouns.alike]
        for number, (group, score) in enumerate(scored):
            for noun in group:
                for member in (plain(noun), *list(lexicon.kind(noun))[:1]):
                    self._groups.setdefault(member, {})[number] = score
        self._fit = lru_cache(_CACHED_PAIRS)(self._fit_label)
        self._lookalikes = Lookalikes(lexicon, lru_cache(_CACHED_PAIRS)(self._names))

    def scores(self, nouns: Sequence[Noun], table: ThingTable, doubted: bool = False) -> Floats:
        """Each thing's score. The best noun counts most, and each other that fits adds a little.

        If they are `doubted`, as heard ones are, one that fits nothing may be a slip for a name.
        """
        if not nouns:
            return np.ones(len(table))
        rows = [self._noun_scores(noun.word, table, doubted) for noun in nouns]
        fits = np.array(rows).reshape(len(nouns), -1)
        weights = np.array([noun.weight for noun in nouns])[:, None]
        best = (fits * weights).max(axis=0)
        agreeing = (fits >= _ALIKE).sum(axis=0)
        agreement = 0.85 ** (agreeing.max(initial=0) - agreeing.clip(min=1)).clip(min=0)
        scores = best * agreement
        words = [noun.word for noun in nouns]
        for at in np.flatnonzero(scores >= SURE):
            kind, names = table.kinds.distinct[at]
            if self._only_looks_alike(words, (kind, *names)):
                scores[at] *= _LOOKALIKE
        people = np.array([kind == "person" for kind, _ in table.kinds.distinct], dtype=bool)
        scores[people & (scores < SURE)] = 0  # nobody stands in for a thing
        return table.kinds.spread(scores)

    def _only_looks_alike(self, words: Sequence[str], labels: Sequence[str]) -> bool:
        fitting = [each for each in labels if any(self._fit(w, each) >= SURE for w in words)]
        differing = (self._lookalikes.differ(words, each, _parts(each)) for each in fitting)
        return bool(fitting) and all(differing)

    def _names(self, word: str, label: str) -> bool:
        return self._fit_words(word, label) >= SURE

    @staticmethod
    def precedence(types: Floats) -> Floats:
        """A thing that the noun names outright goes before one that it only comes near."""
        best = types.max(initial=0)
        tiers = [(types >= 0.94 * best) | (best < SURE), types >= _GENERAL, types >= SURE]
        return np.select(tiers, _PRECEDENCE[:-1], _PRECEDENCE[-1])

    def is_named(self, word: str, kind: str) -> bool:
        """Whether the word is the type's own name, and not a general or a near one."""
        return self._fit(word, kind) >= 0.85 and not self._is_general(word, kind)

    def _is_general(self, word: str, kind: str) -> bool:
        said = self._lexicon.noun(word)
        shared = set(said) & set(self._lexicon.kind(kind))
        return not shared and kind not in self._lexicon.english(word)

    def _noun_scores(self, word: str, table: ThingTable, doubted: bool) -> list[float]:
        labels = [(kind, *names) for kind, names in table.kinds.distinct]
        scores = [max(self._fit(word, label) for label in each) for each in labels]
        if max(scores, default=1.0) >= SURE:
            return scores
        alike = [max(self._by_sound(word, label, doubted) for label in each) for each in labels]
        return [max(pair) for pair in zip(scores, alike, strict=True)]

    def _by_sound(self, word: str, label: str, doubted: bool) -> float:
        if self._lexicon.dictionary is not None or not label:
            return 0.0
        sounds = self._lexicon.grammar.sounds
        for part in (label, label.rpartition(" ")[2]):
            if sound_of(word, sounds) == sound_of(part, sounds):
                return _HOMOPHONE
            if len(word) > 2 and part[0] == word[0] and one_slip_apart(word, part):
                # A word that seldom names an object, as "form" for a fork, is surely a slip.
                if len(word) > 3 and not self._lexicon.is_mostly_noun(word):
                    return _MISHEARD if self._lexicon.is_physical(word) else _SPECIFIC
                # A letter is easily dropped or swapped, as in "char". A soda is no sofa.
                mistyped = len(word) > 3 and not Counter(word) - Counter(part)
                return _MISHEARD if doubted or mistyped else 0.0
        kin = self._lexicon.kin(label) if doubted and len(word) > 3 else ()
        near = (each for each in kin if each[0] == word[0] and one_slip_apart(word, each))
        return _MISHEARD if any(self._fit(each, label) >= SURE for each in near) else 0.0

    def _fit_label(self, word: str, label: str) -> float:
        best = self._fit_words(word, label)
        parts = _parts(label)
        if best < _HEAD and len(parts) > 1:
            *qualifiers, head = parts
            nouns = self._lexicon.concepts.nouns
            if head in nouns.portions:
                portion = _QUALIFIER if head in self._lexicon.english(word) else 0.0
                return max(best, portion, _HEAD * self._fit(word, " ".join(qualifiers)))
            best = max(best, _HEAD * self._fit_words(word, head, _ALIKE))
            for qualifier in {*qualifiers, " ".join(qualifiers)} - set(nouns.materials):
                best = max(best, _QUALIFIER * self._fit_words(word, qualifier, _ALIKE))
        said = word.split()
        if best < _HEAD and len(said) > 1:
            content = [each for each in said if each not in self._lexicon.grammar.function_words]
            ordered = content if self._lexicon.grammar.head == "first" else content[::-1]
            for rank, part in enumerate(ordered):
                # A "coffee table" is a table, hardly coffee, and no desk or dining table.
                share = 0.55 if rank else 0.9 if len(parts) == 1 else 0.7
                fit = self._fit(part, label)
                if fit > _GENERAL or fit in (_SAME, _ALIKE):
                    best = max(best, share * fit)
        return best

    def _fit_words(self, word: str, label: str, least: float = 0.0) -> float:
        forms = self._lexicon.english(word)
        joined = label.replace(" ", "")
        if any(form.replace(" ", "") == joined for form in forms):
            return 1.0
        if set(forms) & set(wordnet.base_forms(label, "n")):
            return _SYNONYM
        said, known = self._lexicon.noun(word), self._lexicon.kind(label)
        own = self._groups_of(forms, said)
        shared = own.keys() & self._groups_of((label,), known).keys()
        score = max([self._fit_senses(said, known), *(own[group] for group in shared)])
        return score if score >= least else 0.0

    def _groups_of(self, forms: Sequence[str], senses: Senses) -> dict[int, float]:
        top = max(senses.values(), default=0.0)
        likeliest = [sense for sense, likelihood in senses.items() if likelihood == top]
        members = (*forms, *(form.replace(" ", "") for form in forms), *likeliest)
        return {g: score for each in members for g, score in self._groups.get(each, {}).items()}

    def _fit_senses(self, said: Senses, known: Senses) -> float:
        best = 0.0
        for (meant, likely), (sense, typical) in product(said.items(), known.items()):
            # Rare senses make odd kin, as a box is a room in a theatre.
            usual = typical >= USUAL and (likely >= USUAL or meant in wordnet.ancestors(sense))
            if usual or sense in wordnet.ancestors(meant):
                best = max(best, self._fit_sense(meant, sense) * likely * typical)
        return best

    def _fit_sense(self, meant: str, known: str) -> float:
        if meant == known:
            return _SYNONYM
        above_meant, above_known = wordnet.ancestors(meant), wordnet.ancestors(known)
        if meant in above_known:
            return 0.0 if _is_vague(meant) else _GENERAL
        if known in above_meant and not _is_vague(known):
            return _SPECIFIC * 0.95 ** (above_meant[known] - 1)
        shared = (above_meant.keys() & above_known.keys()) - self._too_general
        steps = min((above_meant[each] + above_known[each] for each in shared), default=0)
        return _RELATED * 0.78 ** max(steps - 2, 0) if steps else 0.0


def _is_vague(sense: str) -> bool:
    """Nobody calls a cup a "whole" or a "unit"."""
    return wordnet.ancestors(_ARTIFACT).get(sense, 0) > 0


@lru_cache(wordnet.CACHED_WORDS)
def _parts(label: str) -> list[str]:
    """The words of a label, with its main noun last, even where they are run together."""
    words = label.split()
    if "of" in words[1:]:
        at = words.index("of", 1)
        return words[at + 1 :] + words[:at]
    if len(words) == 1 and len(label) < 30 and not object_senses(label):
        for at in range(3, len(label) - 2):
            if object_senses(label[:at]) and object_senses(label[at:]):
                return [label[:at], label[at:]]
    return words
