"""Chooses a sentence's topic: one of the owner's, a shipped one, or none."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapport.core.character import Character, shipped_answers
from rapport.core.config import config_names
from rapport.language.matcher import Matcher
from rapport.language.own_topics import OwnTopics
from rapport.language.speech_acts import plain_text
from rapport.language.topic_words import Match, Source, has_any, topic_words, without

# Shipped topics that are about the robot itself, and so about nobody else's age or name.
_PERSONAL = (
    "name", "age", "maker", "origin", "nature", "hobbies", "favourites", "eating", "sleeping",
    "family", "gender", "love", "emotions", "languages", "compliment", "feeling", "why_feeling",
    "doing", "likes_me", "trusts_me",
)  # fmt: skip

# Kinds of `others` in config/topics. The owner's answers are there for the second.
_SPEAKER, _FACTS = "about_the_speaker", "facts"

_SPELLING = 0.25
_LEAST_OWN, _EVERYDAY = 0.24, 0.25
_LEAST_SHIPPED = 0.33
_OWNERS_LEAD = 0.2  # by which a shipped example must fit better, to come before the owner's
_TELLING_LEAD = 0.1  # "I love dogs" is nearly "are dogs allowed", and asks nothing
_BEYOND_DOUBT = 0.6
_OWN_TRIED = 2  # topics
_UNADDRESSED = 0.7  # the score that a personal topic needs where no word says "you"
_LEAST_TO_FORGET = 0.55
_STATE_LEAD = 0.1


class _Label(NamedTuple):
    source: Source
    topic: str
    state: str = ""


class Choice(NamedTuple):
    best: Match | None  # None where nothing fits
    ranked: tuple[Match, ...]  # the best one, and then the nearest topics


class TopicIndex:
    """For sentences in one language. It raises `SetupError` without its models."""

    def __init__(self, character: Character, language: str) -> None:
        self._words = topic_words(language)
        self._vocatives = (plain_text(character.name), *self._words.vocatives)
        codes = ("en",) if language == "en" else config_names("small_talk")
        examples = {plain_text(text): label for code in codes for text, label in _shipped(code)}
        ordinary, shipped = list(examples), {each.topic for each in shipped_answers("en")}
        for answer in character.answers:
            for text in filter(None, map(plain_text, answer.examples)):
                if answer.topic not in shipped:
                    examples.pop(text, None)
                elif text not in examples or examples[text].topic != answer.topic:
                    examples[text] = _Label("shipped", answer.topic)
        self._examples = examples
        self._shipped = Matcher(list(examples.items()), language == "en", _SPELLING)
        own = [each for each in character.answers if each.topic not in shipped]
        self._own = OwnTopics(own, language, ordinary)

    def choose(self, sentence: str) -> Choice:
        if not (text := self._unaddressed(plain_text(sentence))):
            return Choice(None, ())
        own, shipped = self._own.ranked(text), self._ranked(text)
        rival = shipped[0]
        # Everyday words are somewhat near to every topic, and so have to be nearer to one.
        least = max(_LEAST_OWN + _EVERYDAY * self._shipped.familiarity(text), _to_outdo(rival))
        best = self._asked(own[:_OWN_TRIED], least, text)
        best = best or (rival if self._is_meant(rival, text) else None)
        rest = [each for each in (*own, *shipped) if each != best and each.source != "other"]
        return Choice(best, (*([best] if best else []), *sorted(rest, key=lambda m: -m.score)))

    def _unaddressed(self, text: str) -> str:
        """Without the name by which it begins or ends."""
        for name in filter(None, self._vocatives):
            text = text.removeprefix(f"{name} ").removesuffix(f" {name}")
        return text

    def _ranked(self, text: str) -> list[Match]:
        listed = self._examples.get(text)  # the fit is smooth, and would overrule a few examples
        yours = has_any(text, self._words.listener) and not has_any(text, self._words.speaker)
        scores = self._shipped.scores(text, [_Label("other", _SPEAKER)] if yours else [])
        if listed:
            scores = {k: v for k, v in scores.items() if k.topic != listed.topic} | {listed: 1.0}
        by_topic: dict[_Label, dict[str, float]] = {}
        for label, score in scores.items():
            by_topic.setdefault(label._replace(state=""), {})[label.state] = score
        found = (
            Match(label.source, label.topic, sum(states.values()), _clear_state(states))
            for label, states in by_topic.items()
        )
        return sorted(found, key=lambda each: -each.score)

    def _asked(self, nearest: Sequence[Match], least: float, text: str) -> Match | None:
        """The first of the owner's topics that fits, and is more than a twin of what was asked."""
        own = self._own
        alike = [each for each in nearest if not own.asks_otherwise(text, each.topic)]
        fitting = (each for each in alike if each.score >= least)
        best = next((each for each in fitting if not own.is_about_another(text, each.topic)), None)
        if best is None or best.score >= _BEYOND_DOUBT:
            return best
        # If it is "when does the shop close" about something else, it is not "when do you close".
        twins = (own.is_about_another(text, each.topic) for each in alike if each != best)
        return None if any(twins) and own.names_a_stranger(text, best.topic) else best

    def _is_meant(self, match: Match, text: str) -> bool:
        """Sentence vectors make little of "my", "your" and "not", so those are looked for."""
        words = self._words
        if match.source == "other" or match.score < _LEAST_SHIPPED:
            return False
        if text in self._examples:
            return True
        if match.topic == "forget_me":
            erases = has_any(text, words.erasing) and has_any(text, words.speaker)
            return erases and not has_any(text, words.negation) and match.score >= _LEAST_TO_FORGET
        if match.topic not in _PERSONAL:
            return True
        text = without(text, words.lead_ins)
        if has_any(text, words.listener):
            return True
        return not has_any(text, words.speaker) and match.score >= _UNADDRESSED


def _to_outdo(rival: Match) -> float:
    """The score with which one of the owner's topics comes before this one."""
    if rival.topic == _FACTS:
        return 0.0
    telling = rival.topic == _SPEAKER and rival.score >= _LEAST_SHIPPED
    return rival.score + _TELLING_LEAD if telling else rival.score - _OWNERS_LEAD


def _clear_state(scores: dict[str, float]) -> str:
    ranked: Sequence[str] = sorted(scores, key=lambda each: -scores[each])
    lead = scores[ranked[0]] - max((scores[each] for each in ranked[1:] if each), default=0.0)
    return ranked[0] if lead >= _STATE_LEAD else ""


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
