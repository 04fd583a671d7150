"""Matches a question to the answers that the robot's owner has written.

They have few examples, and none of what is not meant. So a question that only has the shape of one,
as "when does the pool open" has that of "when does the shop open", is told by its words.
"""

from collections.abc import Sequence
from os.path import commonprefix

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
_MULTILINGUAL_BIAS = 0.07  # that model finds all sentences more alike
_SYNONYM = 0.55  # the cosine of two words
_KEY_SHARE = 0.75  # of a topic's examples, in which a word says what it is about
_MOST_SWAPPED = 2  # words: with more, it is another wording and not the same one
_MOST_COMPARED = 4  # words, each of which takes milliseconds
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
        """Whether it asks where, when or for how much, and each example for another of these."""
        wanted = asked_for(text, self._language)
        given = [asked_for(*example) for example in self._examples[topic].items()]
        return bool(wanted) and all(each and each.isdisjoint(wanted) for each in given)

    def is_about_another(self, text: str, topic: str) -> bool:
        """Whether another word stands where the nearest example has what the topic is about."""
        english, examples = topic in self._in_english, self._examples[topic]
        worded = [content_words(*example) for example in examples.items()]
        nearest = self._matchers[english].nearest(text, topic)
        said, named = content_words(text, self._language), words_of(topic)
        in_name = [_is_among(word, said) for word in named]
        if in_name and all(in_name):
            return False
        lacking = [
            word
            for word in content_words(nearest, examples.get(nearest, self._language))
            if not _is_among(word, said)
            and (
                sum(_is_among(word, each) for each in worded) >= _KEY_SHARE * len(worded)
                or (_is_among(word, named) and not any(in_name))
            )
        ]
        new = [word for word in said if not any(_is_among(word, each) for each in (named, *worded))]
        translated = examples.get(nearest, "en") != self._language
        if not (lacking and 0 < len(new) <= _MOST_SWAPPED + translated):
            return False
        models: tuple[Model, ...] = ("english", "multilingual") if english else ("multilingual",)
        others = [*new, *(word for word in said if word not in new)][:_MOST_COMPARED]
        return any(
            all(_likeness(key, word, models) < _SYNONYM for word in others)
            for key in lacking[:_MOST_COMPARED]
        )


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
        shared = len(commonprefix([unaccented(word), unaccented(other)]))
        if shared >= _STEM or shared >= max(len(word), len(other), 4) - 1 or word == other:
            return True
    return False


def _likeness(first: str, second: str, models: Sequence[Model]) -> float:
    if any(len(word) == 1 or any(map(str.isdigit, word)) for word in (first, second)):
        return 0.0  # room 12 is not nearly room 13
    return sum(float(vector(each, first) @ vector(each, second)) for each in models) / len(models)
