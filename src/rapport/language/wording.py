"""An utterance as plain words, in which listed phrases can be looked for."""

from collections.abc import Iterable
from functools import cache

from rapport.language import numbers
from rapport.language.grammar import grammar_of, unaccented
from rapport.language.tokens import Token, split_words, tag

MARKS = frozenset(".,;:!?()")


@cache
def plain_phrase(listed: str, language: str) -> list[str]:
    return unaccented(grammar_of(language).expand(listed)).split()


class Words:
    """`plain` has each word and mark in lower case, with no accents or contractions.

    Places are indices of words, and an `end` is the index after the last.
    """

    def __init__(self, text: str, language: str) -> None:
        self.text, self.language, self._grammar = text, language, grammar_of(language)
        self.talk = self._grammar.talk
        self.requests = self._grammar.words.get("request", ())
        self._tokens = split_words(text, self._grammar)
        self.plain = [unaccented(token.word) for token in self._tokens]

    def __len__(self) -> int:
        return len(self.plain)

    def start(self, at: int) -> int:
        """The offset in the text at which this word begins."""
        return self._tokens[at].start

    def end(self, end: int) -> int:
        return self._tokens[end - 1].end

    def between(self, at: int, end: int) -> str:
        return self.text[self.start(at) : self.end(end)]

    def opening(self, phrases: Iterable[str], at: int = 0) -> int:
        """The length of the longest of these that begins there, or 0."""
        listed = (plain_phrase(each, self.language) for each in phrases)
        return max((len(p) for p in listed if self.plain[at : at + len(p)] == p), default=0)

    def ending(self, phrases: Iterable[str], end: int) -> int:
        listed = (plain_phrase(each, self.language) for each in phrases)
        return max((len(p) for p in listed if self.plain[:end][-len(p) :] == p), default=0)

    def has_any(self, phrases: Iterable[str], at: int = 0, end: int | None = None) -> bool:
        said = f" {' '.join(self.plain[at:end])} "
        return any(f" {' '.join(plain_phrase(p, self.language))} " in said for p in phrases)

    def tagged(self, at: int) -> Token:
        """The word there, on its own, with its classes. Past either end it is a full stop."""
        return tag([self._tokens[at] if 0 <= at < len(self) else Token(".")], self._grammar)[0]

    def is_number(self) -> bool:
        joined = list(numbers.joined(self._tokens, self._grammar, self.language))
        return all(token.has("number") for token in tag(joined, self._grammar))
