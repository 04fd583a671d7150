"""The robot's wording: the `replies` of a language file, varied from one time to the next."""

import random
import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from pydantic import ConfigDict, Field, model_validator

from rapport.core.character import Character
from rapport.core.config import load_config
from rapport.core.errors import InputError
from rapport.core.files import PlacedError, Schema, suggest
from rapport.core.skills import skill_words
from rapport.core.speech import Line, ReplyKind, Utterance
from rapport.core.tasks import UNSEEN, Outcome
from rapport.core.things import Referent
from rapport.language.grammar import available_languages

_SLOT = re.compile(r"\{(\w+)\}")
_VARIANT = re.compile(r"(.*?)(_cheerful|_gloomy|_unnamed)?")
_LONGEST_QUOTE = 120  # characters of a person's words that a reply repeats


class Replies(Schema):
    """`lines` are whole sentences with {slots}; `words` name states, axes and the like."""

    lines: dict[str, tuple[str, ...]] = Field(min_length=1)
    words: dict[str, str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _none_empty(self) -> "Replies":
        for key, wordings in self.lines.items():
            if not wordings:
                raise PlacedError(f"'{key}' has no wording; give at least one", "lines", key)
        return self


class _LanguageFile(Schema):
    model_config = ConfigDict(extra="ignore")
    replies: Replies


@cache
def load_replies(language: str) -> Replies:
    """The skills' replies, each as `<kind>_<skill>`, and the language file's."""
    if language not in (known := available_languages()):
        raise InputError(f"no language '{language}'; {suggest(language, known)}")
    lines = {}
    for name, words in skill_words(language).items():
        for key, wordings in words:
            kind, variant = _VARIANT.fullmatch(key).groups("")  # type: ignore[union-attr]
            if wordings and key not in ("commands", "ability"):
                lines[f"{kind}_{name}{variant}"] = list(wordings)
    base = {"replies": {"lines": lines}}
    return load_config(f"languages/{language}", _LanguageFile, base=base).replies


class ResponseGenerator:
    """Collects the lines to say, in the language of the utterance that they answer.

    `is_unplaced` tells of a thing that the robot must not point at, not knowing where it is.
    """

    def __init__(
        self,
        language: str,
        seed: int,
        is_unplaced: Callable[[Referent], bool] = lambda _: False,
        character: Character | None = None,
    ) -> None:
        self.character = character or Character()
        load_replies(language)
        self._default, self._is_unplaced = language, is_unplaced
        self._random = random.Random(seed)
        self._last: dict[str, str] = {}
        self._lines: list[Line] = []
        self._mentioned: list[Referent] = []
        self.addressed = Utterance("", language=language)
        self._followed_up = "", self.addressed
        self._answered: deque[str] = deque(maxlen=16)
        self.last_text = ""
        self.tone = ""  # a reply's key with `_cheerful` or `_gloomy` after it is then preferred

    def address(self, utterance: Utterance) -> None:
        earlier, later = self._followed_up
        self.addressed = later if earlier and utterance.id == earlier else utterance

    def follow_up(self, earlier: Utterance, later: Utterance) -> None:
        """What is said of the earlier utterance from now on answers the later one."""
        self._followed_up = earlier.id, later

    def has_answered(self, utterance: Utterance) -> bool:
        return utterance.id in self._answered

    def mention(self, thing: Referent) -> str:
        """Its label. If the next line has those words, the robot may point at it on them."""
        if thing.kind == "object" and thing.label and not self._is_unplaced(thing):
            self._mentioned.append(thing)
        return thing.label

    def say(self, kind: ReplyKind, *keys: str, **slots: str) -> None:
        self.say_text(kind, self.wording(*keys, **slots))

    def volunteer(self, *keys: str, to: str = "", **slots: str) -> None:
        """Says something of its own accord, which is no reply to the last utterance."""
        self.say("chat", *keys, **slots)
        self._answered.pop()
        addressee = to or self.addressed.speaker_id
        self._lines[-1] = replace(self._lines[-1], utterance_id="", addressee_id=addressee)

    def say_text(self, kind: ReplyKind, text: str) -> None:
        to, self.last_text = self.addressed, text
        mentions, self._mentioned = _named_in(text, self._mentioned), []
        line = Line(text, kind, "", self._language(), to.speaker_id, to.id, mentions=mentions)
        self._lines.append(line)
        self._answered.append(to.id)

    def wording(self, *keys: str, **slots: str) -> str:
        """Words the first of `keys` that has a wording whose slots can all be filled."""
        for lines in (load_replies(self._language()).lines, load_replies("en").lines):
            for key in (toned for each in keys for toned in (f"{each}_{self.tone}", each)):
                usable = [w for w in lines.get(key, ()) if all(map(slots.get, _SLOT.findall(w)))]
                if usable:
                    fresh = [w for w in usable if w != self._last.get(key)] or usable
                    chosen = self._last[key] = self._random.choice(fresh)
                    return _SLOT.sub(lambda slot: _fitted(slots[slot[1]], slot), chosen)
        raise InputError(f"no reply for '{keys[-1]}'; add it to the language's file")

    def added_abilities(self) -> str:
        """A sentence on the skills that give an `ability`, as a user's do. Empty without any."""
        words = skill_words(self._language()).values()
        listed = self.listing([each.ability for each in words if each.ability])
        return listed and self.wording("able_also", words=listed)

    def knows(self, key: str) -> bool:
        return key in load_replies(self._language()).words

    def word(self, key: str) -> str:
        return load_replies(self._language()).words.get(key, key.replace("_", " "))

    def listing(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self.word('and')} {items[-1]}"

    def take_lines(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines

    def _language(self) -> str:
        try:
            load_replies(self.addressed.language)
        except InputError:
            return self._default
        return self.addressed.language


def excuses_for(outcome: Outcome) -> tuple[str, ...]:
    """The keys of the replies that say why a task has failed, best first."""
    unseen = outcome.status == "blocked" and outcome.culprit == UNSEEN
    return ("way_unseen", outcome.status) if unseen else (outcome.status,)


def notice(key: str, language: str) -> Line:
    """A reply without slots, for a node that speaks outside the dialogue.

    It is in English where the language is unknown, or lacks that reply.
    """
    for code in (language, "en"):
        if code in available_languages() and (wordings := load_replies(code).lines.get(key)):
            return Line(wordings[0], "report", language=code)
    raise InputError(f"no reply for '{key}'; add it to the language's file")


def _named_in(text: str, things: Sequence[Referent]) -> tuple[Referent, ...]:
    """Each with the words that name it there: "the purple clip" may be "the purple one"."""
    named: dict[str, Referent] = {}
    for thing in things:
        shared = {word for each in things if each.id != thing.id for word in each.label.split()}
        own = " ".join(word for word in thing.label.split() if word not in shared)
        if label := next((w for w in (thing.label, own) if w and w.lower() in text.lower()), ""):
            named[thing.id] = replace(thing, label=label)
    return tuple(named.values())


def _fitted(value: str, slot: re.Match[str]) -> str:
    opens_sentence = slot.string[: slot.start()].rstrip()[-1:] in ("", ".", "!", "?")
    return value[:1].upper() + value[1:] if opens_sentence else value


def quoted(words: str) -> str:
    return " ".join(words.split())[:_LONGEST_QUOTE]
