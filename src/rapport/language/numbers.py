"""Numbers as people say them, each joined into one token."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from text_to_num import text2num

from rapport.language.grammar import Grammar
from rapport.language.tokens import Token

_LONGEST_NUMBER = 7  # words


@lru_cache(4096)
def value_of(words: str, language: str) -> int | None:
    """The whole number that the words spell, if they spell one."""
    try:
        return int(text2num(words, language)) if len(words) > 1 else None
    except (ValueError, OverflowError):
        return None


def joined(words: Sequence[Token], grammar: Grammar, language: str) -> Iterator[Token]:
    """The words, with "two hundred and five" and "zero point five" as one token each."""
    at = 0
    while at < len(words):
        whole, end = _whole_number(words, at, language)
        said = str(whole)
        if whole is not None and end < len(words) and words[end].word in grammar.decimal:
            after = end + 1
            said += "."
            while (digits := _whole_number(words, after, language))[0] is not None:
                said, end = f"{said}{digits[0]}", digits[1]
                after = end
        # "One" and "un" are more than numbers, so the language's file has the say on them.
        if whole is None or (end == at + 1 and words[at].word in grammar.function_words):
            yield words[at]
            at += 1
        else:
            text = " ".join(word.word for word in words[at:end])
            yield Token(text, words[at].start, words[end - 1].end, {"number": said})
            at = end


def _whole_number(words: Sequence[Token], at: int, language: str) -> tuple[int | None, int]:
    """The longest number that starts here, and where it ends."""
    if at >= len(words) or value_of(words[at].word, language) is None:
        return None, at
    for end in range(min(at + _LONGEST_NUMBER, len(words)), at, -1):
        parts = [word.word for word in words[at:end]]
        for spelling in (" ".join(parts), "".join(parts)):  # a pause may split it: "nine ty"
            if (value := value_of(spelling, language)) is not None:
                return value, end
    return None, at
