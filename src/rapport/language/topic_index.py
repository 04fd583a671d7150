"""Ranks a character's topics for a sentence: the owner's, the shipped ones, and none of them."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from pydantic import Field

from rapport.core.character import Answer, shipped_answers
from rapport.core.config import config_names, load_config
from rapport.core.files import Phrases, Schema
from rapport.language.matcher import Matcher
from rapport.language.speech_acts import plain_text


class TopicWords(Schema):
    """config/topics/en.yaml says what each key is for."""

    version: Literal[1] = 1
    function_words: Phrases = ()
    erasing: Phrases = ()
    states: dict[str, dict[Literal["up", "down", "normal"], Phrases]] = Field(default_factory=dict)
    social: dict[Literal["greeting", "farewell", "thanks"], Phrases] = Field(default_factory=dict)
    others: dict[str, Phrases] = Field(default_factory=dict)


class _Label(NamedTuple):
    source: Literal["own", "shipped", "social", "other"]
    topic: str
    state: str = ""


class Match(NamedTuple):
    source: Literal["own", "shipped", "social", "other"]
    topic: str
    score: float
    state: str = ""


@cache
def topic_words(language: str) -> TopicWords:
    known = language in config_names("topics")
    return load_config(f"topics/{language}", TopicWords) if known else TopicWords()


class TopicIndex:
    """For sentences in one language. It raises `SetupError` without its models."""

    def __init__(self, answers: tuple[Answer, ...], language: str) -> None:
        english = language == "en"
        codes = ("en",) if english else config_names("character")
        examples = {plain_text(text): label for code in codes for text, label in _shipped(code)}
        shipped = {each.topic for each in shipped_answers("en")}
        for answer in answers:
            label = _Label("shipped" if answer.topic in shipped else "own", answer.topic)
            examples |= dict.fromkeys(map(plain_text, answer.examples), label)
        examples.pop("", None)
        self._matcher = Matcher(list(examples.items()), english)

    def ranked(self, text: str) -> list[Match]:
        """The nearest topics, best first."""
        if not (text := plain_text(text)):
            return []
        scores = self._matcher.scores(text)
        by_topic: dict[_Label, dict[str, float]] = {}
        for label, score in scores.items():
            by_topic.setdefault(label._replace(state=""), {})[label.state] = score
        found = (
            Match(
                label.source, label.topic, sum(states.values()), max(states, key=states.__getitem__)
            )
            for label, states in by_topic.items()
        )
        return sorted(found, key=lambda each: -each.score)


def _shipped(language: str) -> Iterator[tuple[str, _Label]]:
    words = topic_words(language)
    for kind, texts in words.others.items():
        yield from ((text, _Label("other", kind)) for text in texts)
    for name, texts in words.social.items():
        yield from ((text, _Label("social", name)) for text in texts)
    for answer in shipped_answers(language):
        yield from ((text, _Label("shipped", answer.topic)) for text in answer.examples)
    for topic, states in words.states.items():
        for state, texts in states.items():
            yield from ((text, _Label("shipped", topic, state)) for text in texts)
