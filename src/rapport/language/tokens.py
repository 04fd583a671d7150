"""Text to tokens: words and fixed phrases, each with the function-word classes that it may have."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rapport.language.grammar import Grammar, unaccented

MAX_TEXT = 1000  # characters
_LONGEST_PHRASE = 7  # words
_PIECE = re.compile(
    r"(?:(?<![^\s(])[-\u2212.])?\d+(?:[.,/:]\d+)*(?![^\W_]{3})(?!st|nd|rd|th)"
    r"|(?:[^\W_][\u0300-\u036f]*)+(?:['\u2019][^\W_]+)*|[.,;:!?()\u00b0]"
)
# Fractions, powers and circled numbers become digits, and "1½" must not become eleven halves.
_NUMERAL = r"[\u00b2\u00b3\u00b9\u00bc-\u00be\u2070-\u2089\u2150-\u215f\u2460-\u249b]"
_BESIDE_DIGIT = re.compile(rf"(?<=\d)(?={_NUMERAL})|(?<={_NUMERAL})(?=\d|{_NUMERAL})")
_ELONGATED = re.compile(r"([^\W\d])\1{2,}")
_MARKS = {",": "comma", "(": "comma", ")": "comma", ":": "comma"} | dict.fromkeys(".;!?", "end")


@dataclass(frozen=True)
class Token:
    """A word, fixed phrase or punctuation mark, with its value in each of its word classes.

    `start` and `end` are offsets in the text. A content word has no tags.
    """

    word: str
    start: int = 0
    end: int = 0
    tags: Mapping[str, str] = field(default_factory=dict)

    def has(self, *classes: str) -> bool:
        return any(name in self.tags for name in classes)

    def value(self, name: str) -> str:
        return self.tags.get(name, "")


END = Token("", tags={"end": ""})


def normalised(text: str) -> str:
    """Unicode's form NFKC: full-width letters are plain ones, and accents are composed.

    A text past `MAX_TEXT` stays as it is, since it is refused and might take long.
    """
    if len(text) > MAX_TEXT:
        return text
    return unicodedata.normalize("NFKC", _BESIDE_DIGIT.sub(" ", text))


def split_words(text: str, grammar: Grammar) -> list[Token]:
    """Lower-case words and punctuation, with contractions written out.

    The offsets are in the normalised text.
    """
    tokens: list[Token] = []
    for match in _PIECE.finditer(normalised(text)):
        piece = match[0].lower().replace("\u2019", "'")
        piece = _without_elongation(piece, grammar)
        joined = tokens[-1].word + piece if tokens and tokens[-1].end == match.start() else ""
        if "ordinal" in grammar.function_words.get(joined, ()):  # "2e" and "3a"
            tokens[-1] = Token(joined, tokens[-1].start, match.end())
            continue
        parts = [piece] if piece in grammar.splits else piece.split("'")
        words = " ".join(grammar.splits.get(part, part) for part in parts).split()
        tokens += [Token(word, match.start(), match.end()) for word in words]
    return tokens


def _without_elongation(word: str, grammar: Grammar) -> str:
    """Takes "stooop" for "stop", and "uhhh" for "uh"."""
    if not _ELONGATED.search(word):
        return word
    forms = (_ELONGATED.sub(each, word) for each in (r"\1\1", r"\1"))
    known = (*grammar.function_words, *grammar.cues.get("cries", ()))
    return next((form for form in forms if form in known), word)


def tag(words: Sequence[Token], grammar: Grammar) -> list[Token]:
    """Joins the longest fixed phrases, and gives function words their classes."""
    table = grammar.function_words
    tokens: list[Token] = []
    at = 0
    while at < len(words):
        if words[at].tags:
            tokens.append(words[at])
            at += 1
            continue
        for length in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
            phrase = " ".join(token.word for token in words[at : at + length])
            if tags := table.get(phrase) or table.get(unaccented(phrase)):
                break
        end = words[at + length - 1].end
        tokens.append(Token(phrase, words[at].start, end, tags or _own_tags(phrase)))
        at += length
    return tokens


def _own_tags(word: str) -> dict[str, str]:
    if word in _MARKS:
        return {_MARKS[word]: ""}
    if re.fullmatch(r"\d+:\d\d", word):
        return {"time": ""}
    if re.fullmatch(r"[-\u2212.]?[0-9][0-9.,/:\u2044]*", word):
        return {"number": str(_number(word))}
    return {}


def _number(digits: str) -> float:
    """NaN for what is no amount, as "-2" is not, or may be either of two, as "1,000" may."""
    if part := re.fullmatch(r"(\d{1,2})[/\u2044]([1-9]\d?)", digits):
        return int(part[1]) / int(part[2])
    plain = re.fullmatch(r"\d{0,6}([.,]\d{1,6})?", digits)
    if not plain or re.fullmatch(r"[1-9]\d*[.,]\d{3}", digits):
        return math.nan
    return float(digits.replace(",", "."))


def is_stop_at(tokens: Sequence[Token], at: int) -> bool:
    """Whether the word here halts the robot itself, unlike the "stop" of "stop the tap"."""
    word, second, third = [*tokens[at : at + 3], END, END, END][:3]
    if not word.has("stop"):
        return False
    if not second.has("determiner") or second.has("generic") or third.has("address", "time"):
        return True
    return second.value("determiner") in ("deictic", "all", "indefinite") and bool(third.tags)
