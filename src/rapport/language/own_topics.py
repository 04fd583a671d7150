"""Matches a question to the answers that the robot's owner has written.

They have few examples, and none of what is not meant. So a question that only has the shape of one,
as "when does the pool open" has that of "when does the shop open", is told by its words.
"""

from collections.abc import Sequence
from itertools import product
from statistics import fmean

from rapport.core.character import ANY_LANGUAGE, Answer
from rapport.language.grammar import unaccented
from rapport.language.matcher import Matcher, Model, vector
from rapport.language.speech_acts import plain_text
from rapport.language.topic_words import (
    Match,
    asked_for,
    content_words,
    likeliest_language,
    words_of,
)

_SPELLING = 0.15
_SHORTLIST = 8  # topics
_MULTILINGUAL_BIAS = 0.09  # that model finds all sentences more alike
_SYNONYM = 0.55  # the cosine of two words
_CLOSE_SYNONYM = 0.7  # which a museum and a library are not
_UNRELATED = 0.4  # below which the second model is not asked
_KEY_SHARE = 0.75  # of a topic's examples, in which a word says what it is about
_NAMED_KEY_SHARE = 0.5  # if it is in the topic's name too
_MOST_NEW = 3  # words: with more, it is another wording and not the same one
_MOST_SUBJECTS = 6  # words
_MOST_KEYS = 2  # that are looked for, each of which takes milliseconds
_SAME_QUESTION = 0.87  # the cosine of two sentences
_STEM = 5  # letters


class OwnTopics:
    """For questions in one language. The examples may be in any."""

    def __init__(self, answers: Sequence[Answer], language: str, ordinary: Sequence[str]) -> None:
        self._language = language
        self._examples = {answer.topic: _with_languages(answer, language) for answer in answers}
        in_english = {
            topic: texts
            for topic, examples in self._examples.items()
            if language == "en" and (texts := [t for t in examples if examples[t] == "en"])
        }
        self._in_english = set(in_english)
        self._matchers: dict[bool, Matcher[str]] = {}
        if in_english:
            pairs = [pair for topic in in_english for pair in _labelled(topic, in_english[topic])]
            self._matchers[True] = Matcher(pairs, True, _SPELLING, ordinary)
        if any(self._examples[topic] for topic in self._examples.keys() - in_english):
            pairs = [
                p for topic, texts in self._examples.items() for p in _labelled(topic, [*texts])
            ]
            self._matchers[False] = Matcher(pairs, False, _SPELLING, ordinary)

    def ranked(self, text: str) -> list[Match]:
        """The nearest topics, best first."""
        found = []
        for english, matcher in self._matchers.items():
            scores = matcher.scores(text)
            topics = [each for each in scores if (each in self._in_english) == english]
            for topic in sorted(topics, key=lambda each: -scores[each])[:_SHORTLIST]:
                # The regression tells near topics apart, and the mean is steadier on few examples.
                score = (scores[topic] + matcher.closeness(text, topic)) / 2
                found.append(Match("own", topic, score - (0 if english else _MULTILINGUAL_BIAS)))
        return sorted(found, key=lambda each: -each.score)

    def asks_otherwise(self, text: str, topic: str) -> bool:
        """Whether it asks where, when or for how much, and the examples mostly for another."""
        wanted = asked_for(text, self._language)
        given = [asked_for(*example) for example in self._examples[topic].items()]
        typed = [each for each in given if each]
        return bool(wanted) and 2 * len(typed) > len(given) and not wanted & set().union(*typed)

    def names_a_stranger(self, text: str, topic: str) -> bool:
        """Whether it has new words, and none for the topic's name or its examples' subjects."""
        known = [w for example in self._examples[topic].items() for w in content_words(*example)]
        said, named = content_words(text, self._language), words_of(topic)
        new = [word for word in said if not _is_among(word, [*known, *named])][:_MOST_NEW]
        if not new or (named and _is_among(named[0], said)):
            return False
        english, subjects = topic in self._in_english, list(dict.fromkeys(known))[:_MOST_SUBJECTS]
        pairs = product(subjects, new)
        return not any(_are_synonyms(*pair, english, _CLOSE_SYNONYM) for pair in pairs)

    def is_about_another(self, text: str, topic: str) -> bool:
        """Whether it is an example with an unlike word in the place of what that is about."""
        english, examples = topic in self._in_english, self._examples[topic]
        said, named = content_words(text, self._language), words_of(topic)
        if named and all(_is_among(word, said) for word in named):
            return False
        worded = [content_words(*example) for example in examples.items()]
        new = [word for word in said if not any(_is_among(word, each) for each in (named, *worded))]
        matcher = self._matchers[english]
        example = matcher.nearest(text, topic, among=examples)
        translated = examples[example] != self._language
        if not 0 < len(new) <= _MOST_NEW:
            return False
        keys = [
            word
            for word in content_words(example, examples[example])
            if not _is_among(word, said) and _is_key(word, worded, named)
        ]
        model: Model = "english" if english else "multilingual"
        lacking = [
            key
            for key in keys[:_MOST_KEYS]
            if not any(_are_synonyms(key, each, english) for each in new)
        ]
        # Half of a name that every example has whole: "the north gate" for "the south gate".
        constant = {word for word in worded[0] if len(worded) > 1 and _share(word, worded) == 1}
        halved = constant.intersection(lacking) and constant.intersection(said)
        if halved or translated or not lacking:
            return bool(lacking)
        # Or else the same question but for that word.
        swaps = dict.fromkeys(new, "") | {new[0]: " ".join(lacking)}
        mended = " ".join(filter(None, (swaps.get(word, word) for word in words_of(text))))
        return float(vector(model, mended) @ vector(model, example)) >= _SAME_QUESTION


def _with_languages(answer: Answer, default: str) -> dict[str, str]:
    return {
        plain: likeliest_language(plain, default) if code == ANY_LANGUAGE else code
        for code, texts in answer.asked_as.items()
        for plain in filter(None, map(plain_text, texts))
    }


def _labelled(topic: str, texts: list[str]) -> list[tuple[str, str]]:
    """A name such as `lost_property` is the best example of all. One such as `q17` is none."""
    name = words_of(topic)
    telling = texts and name and all(word.isalpha() for word in name) and len(topic) > 2
    return [(text, topic) for text in ([*texts, " ".join(name)] if telling else texts)]


def _is_among(word: str, words: Sequence[str]) -> bool:
    """Also in another form, such as the plural."""
    if not word.isalpha():
        return word in words
    for other in words:
        stem = min(max(len(word), len(other), 4) - 1, _STEM)
        if unaccented(word)[:stem] == unaccented(other)[:stem]:
            return True
    return False


def _share(word: str, examples: Sequence[Sequence[str]]) -> float:
    return fmean(_is_among(word, each) for each in examples)


def _is_key(word: str, examples: Sequence[Sequence[str]], name: Sequence[str]) -> bool:
    """Whether the topic is about it, where other words are only instances."""
    return _share(word, examples) >= (_NAMED_KEY_SHARE if _is_among(word, name) else _KEY_SHARE)


def _are_synonyms(first: str, second: str, english: bool, least: float = _SYNONYM) -> bool:
    def cosine(model: Model) -> float:
        return float(vector(model, first) @ vector(model, second))

    if not (first + second).isalpha():  # room 12 is not nearly room 13
        return False
    if not english:
        return cosine("multilingual") >= least
    quick = cosine("english")
    return quick >= _UNRELATED and (quick + cosine("multilingual")) / 2 >= least
