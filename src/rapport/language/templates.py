"""Word patterns of a language's file, and the rewording of loose phrases as plain ones.

A template has words, `(one|another)`, `[optional words]`, `^` and `$` for a clause's ends, and the
slots `{person}` and `{words}`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from rapport.language.grammar import SLOT, Grammar, unaccented
from rapport.language.tokens import Token

_PART = re.compile(rf"{SLOT}|[()\[\]|^$]|[^\s()\[\]|^$]+")
_NAME = "@"  # marks a person's name in the line that is searched
_MARK = r"[.,;:!?]"
_WORDS = r"(?:@?\w+ ){1,6}?"


class Templates:
    """Finds and replaces the templates of one language among an utterance's words."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        errands, table = grammar.errands, grammar.function_words
        pronouns = [word for word, tags in table.items() if tags.get("person", "self") != "self"]
        determiners = [word for word, tags in table.items() if "determiner" in tags]
        described = rf"{self._any(determiners)}(?:\w+ )?{self._any(errands.people)}"
        person = rf"{_NAME}\w+ |{described}|{self._any([*pronouns, *errands.them])}"
        joints = self._any([word for word, tags in table.items() if {"and", "please"} & set(tags)])
        self._signs = {
            "{person}": f"({person})", "{words}": f"({_WORDS})", "(": "(?:", ")": ")", "|": "|",
            "[": "(?:", "]": ")?", "^": rf"(?:^|(?<={_MARK} ))", "$": rf"(?=$|{_MARK}|{joints})",
        }  # fmt: skip
        self._rewordings = [
            (self._compiled(template), plain)
            for plain, templates in errands.rewordings.items()
            for template in templates
        ]
        self._stances = {key: self._compiled(*each) for key, each in errands.stances.items()}
        self._someone = re.compile(rf"{_NAME}|(?<!\S){self._any(errands.people + errands.who)}")

    def _any(self, phrases: Sequence[str]) -> str:
        spelt = sorted((unaccented(self._grammar.expand(each)) for each in phrases), key=len)
        return f"(?:{'|'.join(re.escape(each) + ' ' for each in spelt[::-1]) or '(?!)'})"

    def _compiled(self, *templates: str) -> re.Pattern[str]:
        def sign(part: str) -> str:
            words = unaccented(self._grammar.expand(part)).split()
            return self._signs.get(part) or "".join(f"{_NAME}?{re.escape(w)} " for w in words)

        each = ("".join(map(sign, _PART.findall(template))) for template in templates)
        return re.compile(rf"(?<!\S)(?:{'|'.join(each)})")

    def reworded(self, words: list[Token], is_name: Callable[[str], bool]) -> list[Token]:
        """The new words have the offsets of those that they replace."""
        line = _Line(words, is_name)
        for pattern, plain in self._rewordings:
            if matches := list(pattern.finditer(line.text)):
                for match in reversed(matches):
                    start, stop = line.span(match)
                    words = [*words[:start], *self._filled(plain, match, line), *words[stop:]]
                line = _Line(words, is_name)
        return words

    def _filled(self, plain: str, match: re.Match[str], line: "_Line") -> Iterator[Token]:
        at, stop = line.span(match)
        slots = [line.span(match, group + 1) for group in range(len(match.groups()))]
        for new, slot in zip(re.split(SLOT, plain), [*slots, (stop, stop)], strict=True):
            old = line.words[at : slot[0]]
            start = old[0].start if old else line.words[max(at - 1, 0)].end * bool(at)
            end = old[-1].end if old else start
            yield from (Token(word, start, end) for word in self._grammar.expand(new).split())
            yield from line.words[slot[0] : slot[1]]
            at = slot[1]

    def with_stances(self, words: list[Token], is_name: Callable[[str], bool]) -> list[Token]:
        """Makes one token of "raising her left arm", in an utterance that speaks of someone."""
        if not self._someone.search(_Line(words, is_name).text):
            return words
        for stance, pattern in self._stances.items():
            line = _Line(words, is_name)
            for start, stop in reversed([line.span(each) for each in pattern.finditer(line.text)]):
                said = " ".join(token.word for token in words[start:stop])
                tags = self._grammar.function_words.get(said, {}) | {"aside": "", "stance": stance}
                token = Token(said, words[start].start, words[stop - 1].end, tags)
                words = [*words[:start], token, *words[stop:]]
        return words


class _Line:
    """Words as text, each followed by a space."""

    def __init__(self, words: Sequence[Token], is_name: Callable[[str], bool]) -> None:
        self.words = words
        spelt = [f"{_NAME * is_name(each.word)}{unaccented(each.word)} " for each in words]
        spelt = [each[:-1].replace(" ", "_") + " " for each in spelt]
        self.text = "".join(spelt)
        self._index = {at: i for i, at in enumerate(accumulate(map(len, spelt), initial=0))}

    def span(self, match: re.Match[str], group: int = 0) -> tuple[int, int]:
        return self._index[match.start(group)], self._index[match.end(group)]
