"""Content words of one language, abstracted to WordNet senses and matched to concepts."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Literal

from PIL import ImageColor

from rapport.core.statements import Meaning, Score
from rapport.language import omw, wordnet
from rapport.language.concepts import Concepts, Senses, match
from rapport.language.grammar import grammar_of, unaccented

_WordType = Literal["noun", "verb", "adjective"]
_SENSE_NAME = re.compile(r".+\.[nvas]\.\d\d")

# How likely a noun of each of WordNet's fields is to be meant as something in a room.
_OBJECT_FIELDS = {
    "artifact": 1.0, "food": 1.0, "Tops": 0.9, "object": 0.9, "shape": 0.9, "substance": 0.9,
    "plant": 0.9, "animal": 0.9, "location": 0.85, "person": 0.85, "body": 0.8,
    "communication": 0.75, "possession": 0.75,
}  # fmt: skip
_BY_RANK = (1.0, 0.8, 0.5)  # for the first, the second and any later sense as an object
_SHADE = 0.7  # the utility of a shade's name for its basic colour
USUAL = 0.85  # the least likelihood of a sense that a noun is usually meant in
PHYSICAL = 0.8  # the least likelihood of a sense that can be seen and touched


@lru_cache(wordnet.CACHED_WORDS)
def object_senses(noun: str) -> Senses:
    """The senses in which an English noun, or the name of a sense, may stand for an object."""
    if _SENSE_NAME.fullmatch(noun):
        return {sense: 1.0} if (sense := wordnet.canonical(noun)) else {}
    spellings = (noun, noun.replace(" ", ""), noun.replace(" ", "-"))
    found = next(filter(None, (wordnet.senses(each, "n") for each in spellings)), ())
    return _as_objects(found, ranked=True)


def _object_likelihood(sense: str) -> float:
    return _OBJECT_FIELDS.get(wordnet.field(sense).removeprefix("noun."), 0.0)


def _as_objects(senses: tuple[str, ...], ranked: bool) -> dict[str, float]:
    fields = {each: _object_likelihood(each) for each in senses if not wordnet.is_individual(each)}
    order = sorted((sense for sense in fields if fields[sense]), key=lambda s: -fields[s])
    by_rank = _BY_RANK if ranked else (1.0, 1.0, 1.0)
    likelihoods = {s: fields[s] * by_rank[min(rank, 2)] for rank, s in enumerate(order)}
    if order and senses[0] in likelihoods:  # the commonest sense of all stays likely
        likelihoods[senses[0]] = max(fields[senses[0]], USUAL * fields[order[0]])
    return likelihoods


class Lexicon:
    """Looks up the content words of one language.

    `noun` gives a word's senses as an object, and `kind` does so for an English noun such as a
    thing's type. `verb` and `adjective` give a `Meaning`. `dictionary` is None for English.
    """

    def __init__(self, language: str, concepts: Concepts, gesture_file: Path | None = None) -> None:
        self.language, self.gesture_file = language, gesture_file
        self.grammar = grammar_of(language)
        self.concepts = concepts
        self.dictionary = None if self.grammar.wordnet == "eng" else omw.dictionary_of(language)
        self._means = {
            unaccented(self.grammar.expand(word)): meanings
            for word, meanings in self.grammar.means.items()
        }
        self._own_verbs = {
            self._without_article(unaccented(self.grammar.expand(word))): name
            for name, verb in concepts.verbs.items()
            for word in verb.words
        }
        self._irregular = {
            unaccented(form): unaccented(lemma)
            for lemma, forms in self.grammar.forms.items()
            for form in forms
        }
        self._adjectives = {
            unaccented(form): english
            for english, forms in self.grammar.naming.adjectives.items()
            for form in forms
        }
        self._shades = {
            unaccented(word): colours
            for word, named in self.grammar.descriptions.shades.items()
            if (colours := tuple(each for each in named if each in concepts.colours))
        }
        self.kin = lru_cache(wordnet.CACHED_WORDS)(self._kin)
        self.noun = lru_cache(wordnet.CACHED_WORDS)(self._noun)
        self.kind = lru_cache(wordnet.CACHED_WORDS)(self._kind)
        self.verb = lru_cache(wordnet.CACHED_WORDS)(self._verb)
        self.adjective = lru_cache(wordnet.CACHED_WORDS)(self._adjective)

    def knows(self, word: str) -> bool:
        """Whether it is a word at all."""
        if self.dictionary is None:
            listed = any(wordnet.senses(word, pos) for pos in "nr")
        else:
            listed = unaccented(word) in self.dictionary
        return listed or bool(
            self.noun(word) or self.verb(word).senses or self.adjective(word).senses
        )

    def all_senses(self, word: str) -> tuple[str, ...]:
        kinds: tuple[_WordType, ...] = ("verb", "adjective", "noun")
        found = (
            s for kind in kinds for s in self._listed(word, kind) + self._overridden(word, kind)
        )
        return tuple(dict.fromkeys(found))

    def is_idiom(self, phrase: str) -> bool:
        """Whether the language's file gives it a meaning, as it does "let go"."""
        return any(self._overridden(phrase, kind) for kind in ("verb", "noun"))

    def is_physical(self, word: str) -> bool:
        """Whether a noun may well name something that can be seen and touched."""
        return max(self.noun(word).values(), default=0.0) >= PHYSICAL

    def is_food(self, word: str) -> bool:
        senses = self.noun(word)
        return any(wordnet.field(each) == "noun.food" for each in senses if senses[each] >= USUAL)

    def is_mostly_noun(self, word: str) -> bool:
        """Whether a word that may also be a verb is likelier to name an object."""
        commonest = self._listed(word, "noun")[: 2 if self.dictionary is None else None]
        return bool(self._overridden(word, "noun")) or any(
            _object_likelihood(sense) >= (0.9 if rank == 0 else 1.0)
            for rank, sense in enumerate(commonest)
        )

    def is_concrete(self, word: str) -> bool:
        """Whether a noun is commonly meant as something to be seen, unlike "break" and "chance"."""
        if self._overridden(word, "noun") or not self.knows(word):
            return True
        likelihoods = [_object_likelihood(sense) for sense in self._listed(word, "noun")]
        if self.dictionary is not None:  # whose senses come in no order, so most must be objects
            return bool(self.english(word)[1:]) or 2 * likelihoods.count(0) < len(likelihoods)
        usual = bool(likelihoods) and likelihoods[0] >= PHYSICAL and not self.adjective(word).senses
        return usual or self.is_mostly_noun(word)

    def is_time(self, word: str) -> bool:
        """Whether a noun usually names a time or a span of it, as "noon" and "minutes" do."""
        if self.dictionary is None:
            usual = (s for form in self.english(word) for s in wordnet.senses(form, "n")[:1])
            return any(wordnet.field(sense) == "noun.time" for sense in usual)
        fields = [wordnet.field(sense) for sense in self._listed(word, "noun")]
        commonest = max(fields, key=fields.count, default="")
        return commonest == "noun.time" and not self.is_physical(word)

    def is_adverb(self, word: str) -> bool:
        """Whether an English word can be nothing else."""
        english = self.dictionary is None and bool(wordnet.senses(word, "r"))
        return english and not self.adjective(word).senses

    def way_of(self, verb: str) -> str:
        """The direction that a verb holds in itself, as "reverse" does."""
        forms = set(self._forms(verb, "verb"))
        if forms.intersection(self.grammar.motion.get("onwards", ())):
            return "forward"
        return "backward" if forms.intersection(self.grammar.motion.get("backwards", ())) else ""

    def is_command_form(self, word: str) -> bool:
        """False for English verb forms that no order has, such as "leaning"."""
        plain = self.dictionary is not None or " " in word or word in self._own_verbs
        return plain or word in wordnet.base_forms(word, "v")

    def english(self, word: str) -> tuple[str, ...]:
        """The English nouns that a word is a form of, or is said in the language's file to mean."""
        if self.dictionary is None:
            return (word, *wordnet.base_forms(word, "n"))
        meant = [each for form in self._forms(word, "noun") for each in self._means.get(form, ())]
        return (word, *(each for each in meant if not _SENSE_NAME.fullmatch(each)))

    def _kin(self, noun: str) -> tuple[str, ...]:
        """Single words of this language that people use for a thing of this English type."""
        groups = (*self.concepts.nouns.same, *self.concepts.nouns.alike)
        words = [each for group in groups if noun in group for each in group]
        senses = list(self.kind(noun))[:1]
        if self.dictionary is None:
            words += [each for sense in senses for each in wordnet.synonyms(sense)]
        else:
            words = [word for word, meant in self.grammar.means.items() if noun in meant]
            words += [each for sense in senses for each in self.dictionary.words(sense)]
        return tuple(word for word in words if word.isalpha() and word.islower())

    def colours_of(self, shade: str) -> tuple[str, ...]:
        """The basic colours that a word such as "teal" may stand for, likeliest first."""
        forms = self._forms(shade, "adjective")
        return next((self._shades[form] for form in forms if form in self._shades), ())

    def as_shade(self, word: str) -> Meaning:
        """The word as a colour. It has no concept if it is no listed shade."""
        if not (colours := self.colours_of(word)):
            return Meaning(word)
        senses = self.concepts.colours[colours[0]].senses
        return Meaning(word, senses, colours[0], (Score(colours[0], _SHADE),))

    def is_plural(self, word: str) -> bool:
        if self.dictionary is None:
            forms = wordnet.base_forms(word, "n")
            return bool(forms) and word not in forms
        listed = [f in self.dictionary or f in self._means for f in self._forms(word, "noun")]
        return any(listed) and not listed[0]

    def degree(self, word: str) -> int:
        """1 for an English comparative or superlative such as "bigger" or "biggest", else 0."""
        inflected = self.dictionary is None and word.endswith(("er", "est"))
        return int(inflected and any(form != word for form in wordnet.base_forms(word, "a")))

    def _forms(self, word: str, kind: _WordType) -> list[str]:
        """What a word's dictionary form may be. A phrase inflects its first word."""
        first, space, rest = unaccented(word).partition(" ")
        stems = [first, *filter(None, [self._irregular.get(first)])]
        for ending, replacements in self.grammar.endings.get(kind, {}).items():
            if first.endswith(ending) and len(first) > len(ending) + 1:
                stems += [first.removesuffix(ending) + each.strip("-") for each in replacements]
        if self.dictionary is None:
            stems += wordnet.base_forms(first, kind[0])
        return [stem + space + rest for stem in dict.fromkeys(stems)]

    def _overridden(self, word: str, kind: _WordType) -> tuple[str, ...]:
        """The senses that the language's file gives: its English words are nouns."""
        for form in self._forms(word, kind):
            senses = [s for meant in self._means.get(form, ()) for s in object_senses(meant)]
            if fitting := tuple(s for s in senses if wordnet.part_of_speech(s) == kind[0]):
                return fitting
        return ()

    def _listed(self, word: str, kind: _WordType) -> tuple[str, ...]:
        if self.dictionary is None:
            return wordnet.senses(word, kind[0])
        found = (s for form in self._forms(word, kind) for s in self.dictionary.senses(form))
        return tuple(dict.fromkeys(s for s in found if wordnet.part_of_speech(s) == kind[0]))

    def _senses(self, word: str, kind: _WordType, per_rank: float) -> Senses:
        if overridden := self._overridden(word, kind):
            return dict.fromkeys(overridden, 1.0)
        listed = self._listed(word, kind)
        if self.dictionary is None:
            return {sense: 1 / (1 + per_rank * rank) for rank, sense in enumerate(listed)}
        # Only English senses are listed by frequency. Of very many, none is likely.
        return dict.fromkeys(listed, min(1.0, (6 / max(len(listed), 1)) ** 0.5))

    def _noun(self, word: str) -> Senses:
        if self.dictionary is None:
            return _as_objects(self._overridden(word, "noun"), ranked=True) or self.kind(word)
        if meant := self.english(word)[1:]:
            return {sense: likely for each in meant for sense, likely in self.kind(each).items()}
        return _as_objects(
            self._overridden(word, "noun") or self._listed(word, "noun"), ranked=False
        )

    def _kind(self, noun: str) -> Senses:
        """The senses of an English noun, such as a thing's type, likeliest first."""
        usual = self.concepts.nouns.usual
        first = next((usual[f] for f in (noun, *wordnet.base_forms(noun, "n")) if f in usual), ())
        share = _BY_RANK[2] if first else 1.0
        rest = {s: share * likely for s, likely in object_senses(noun).items() if s not in first}
        return dict.fromkeys(first, 1.0) | rest

    def own_verb(self, word: str) -> str:
        """The concept that has it among its plain `words`."""
        forms = self._forms(word, "verb") if self._own_verbs else ()
        return next(filter(None, map(self._own_verbs.get, map(self._without_article, forms))), "")

    def _without_article(self, phrase: str) -> str:
        """So that "make me a coffee" and "make some coffee" are both "make coffee"."""
        words, table = phrase.split(), self.grammar.function_words
        tags = [table.get(word, {}) for word in words[1:-1]]
        at = 1 if tags and tags[0].get("person") == "speaker" else 0
        if at < len(tags) and tags[at].get("determiner") == "indefinite":
            del words[1 : at + 2]
        return " ".join(words)

    def _verb(self, word: str) -> Meaning:
        if own := self.own_verb(word):  # WordNet may lack it, so it has the sense of any act
            return Meaning(word, ("act.v.01",), own, (Score(own, 1.0),))
        # Acting on a wrong verb costs more than a wrong adjective does, so it must be nearer.
        senses = self._senses(word, "verb", per_rank=0.38)
        return match(word, senses, self.concepts.verbs, least=0.55)

    def _adjective(self, word: str) -> Meaning:
        """Its concept is a predicate or a colour."""
        concepts = {**self.concepts.colours, **self.concepts.predicates}
        for form in self._forms(word, "adjective"):
            if (name := self._adjectives.get(form, form)) in concepts and (
                form in self._adjectives or self.dictionary is None
            ):
                return match(word, dict.fromkeys(concepts[name].senses, 1.0), concepts)
        meaning = match(word, self._senses(word, "adjective", per_rank=0.3), concepts)
        # Whether "mustard" is a colour depends on its noun, which grounding settles.
        if not (meaning.concept or self.is_physical(word)) and self.colours_of(word):
            return self.as_shade(word)
        if meaning.concept or (self.dictionary and self.is_mostly_noun(word)):
            return meaning
        shade = match(word, self._senses(word, "noun", per_rank=0.1), self.concepts.colours)
        return shade if shade.concept else meaning


def css_colour(word: str) -> tuple[float, float, float] | None:
    """Red, green and blue from 0 to 255, for a name such as "teal", "dark green" or "#ff8800"."""
    try:
        red, green, blue = ImageColor.getrgb(re.sub(r"[\s_-]", "", word))[:3]
    except ValueError:
        return None
    return red, green, blue
