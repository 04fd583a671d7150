"""Word patterns of a language's file, and the rewording of loose phrases as plain ones.

A template has words, `(one|another)`, `[optional words]`, `^` and `$` for a clause's ends, and the
slots `{person}`, `{other}` for a person who is not the speaker, `{name}` for one who is named,
`{thing}` for a known thing, `{where}` for nothing or a place such as "at the sink", and `{words}`.
Those of descriptions may also name a `<list>`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from rapport.language.grammar import SLOT, Grammar, unaccented
from rapport.language.tokens import Token

_PART = re.compile(rf"{SLOT}|[()\[\]|^$]|[^\s()\[\]|^$]+")
# In the line that is searched, these stand before a person's name and a known thing's.
NAME, THING = "@", "#"
_ANY = f"[{NAME}{THING}]?"
_Marker = Callable[[str], str]
_PLACING = ("in", "on", "near", "from")
_MARK = r"[.,;:!?]"
_OPENING = rf"(?:^|(?<={_MARK} ))"
_WORDS = rf"(?:{_ANY}\w+ ){{1,6}}?"


class Paraphraser:
    """Finds and replaces the templates of one language among an utterance's words."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        errands, table = grammar.errands, grammar.function_words
        persons = {word: tags["person"] for word, tags in table.items() if "person" in tags}
        pronouns = [word for word in persons if persons[word] not in ("self", "speaker")]
        speaker = self._any([word for word in persons if persons[word] == "speaker"])
        determiners = [word for word, tags in table.items() if "determiner" in tags]
        described = rf"{self._any(determiners)}(?:\w+ )?{self._any(errands.people)}"
        thing = rf"(?:{self._any(determiners)}(?:\w+ )??)?(?:{THING}\w+ ){{1,4}}"
        placing = self._any([w for w, tags in table.items() if tags.get("relation") in _PLACING])
        leads = [
            word for word, tags in table.items() if {"relative", "copula", "aside"} & set(tags)
        ]
        where = rf"(?:(?:, )?(?:{self._any(leads)}){{0,3}}{placing}{thing}(?:, )??){{0,2}}"
        person = rf"{NAME}\w+ |{described}|{self._any([*pronouns, *errands.them])}"
        joints = self._any([word for word, tags in table.items() if {"and", "please"} & set(tags)])
        self._signs = {
            "{person}": f"({person}|{speaker})", "{other}": f"({person})",
            "{name}": rf"({NAME}\w+ )", "{thing}": f"({thing})", "{where}": f"({where})",
            "{words}": f"({_WORDS})", "(": "(?:", ")": ")", "|": "|",
            "[": "(?:", "]": ")?", "^": _OPENING, "$": rf"(?=$|{_MARK}|{joints})",
        }  # fmt: skip
        described_by = grammar.descriptions
        self._views = {
            way: self._compiled(*map(described_by.written_out, templates))
            for way, templates in described_by.views.items()
        }
        self._rewordings = [
            (self._compiled(described_by.written_out(template)), plain)
            for plain, templates in described_by.rewordings.items()
            for template in templates
        ]
        self._rewordings += [
            (self._compiled(template), plain)
            for plain, templates in errands.rewordings.items()
            for template in templates
        ]
        self._stances = {key: self._compiled(*each) for key, each in errands.stances.items()}
        self._someone = re.compile(rf"{NAME}|(?<!\S){self._any(errands.people + errands.who)}")

    def _any(self, phrases: Sequence[str]) -> str:
        spelt = sorted((unaccented(self._grammar.expand(each)) for each in phrases), key=len)
        return f"(?:{_ANY}(?:{'|'.join(re.escape(each) + ' ' for each in spelt[::-1]) or '(?!)'}))"

    def _compiled(self, *templates: str) -> re.Pattern[str]:
        def sign(part: str) -> str:
            words = unaccented(self._grammar.expand(part)).split()
            return self._signs.get(part) or "".join(f"{_ANY}{re.escape(w)} " for w in words)

        each = ("".join(map(sign, _PART.findall(template))) for template in templates)
        return re.compile(rf"(?<!\S)(?:{'|'.join(each)})")

    def reworded(self, words: list[Token], mark: _Marker) -> list[Token]:
        """The new words have the offsets of those that they replace."""
        line = _Line(words, mark)
        for pattern, plain in self._rewordings:
            if matches := list(pattern.finditer(line.text)):
                for match in reversed(matches):
                    start, stop = line.span(match)
                    words = [*words[:start], *self._filled(plain, match, line), *words[stop:]]
                line = _Line(words, mark)
        return words

    def _filled(self, plain: str, match: re.Match[str], line: "_Line") -> Iterator[Token]:
        at, stop = line.span(match)
        slots = [line.span(match, group + 1) for group in range(len(match.groups()))]
        for new, slot in zip(re.split(SLOT, plain), [*slots, (stop, stop)], strict=True):
            old = line.words[at : slot[0]]
            words, kept = self._grammar.expand(new).split(), 0
            while len(old) > 1 and len(words) > 1 and old[-1].word == words[-1]:
                old, words, kept = old[:-1], words[:-1], kept + 1  # a message is cut by offsets
            start = old[0].start if old else line.words[max(at - 1, 0)].end * bool(at)
            end = old[-1].end if old else start
            yield from (Token(word, start, end) for word in words)
            yield from line.words[slot[0] - kept : slot[1]]
            at = slot[1]

    def with_views(
        self, words: list[Token], mark: _Marker, is_thing: Callable[[str], bool]
    ) -> list[Token]:
        """Makes one token of "whose drawers I can see", beside a word for what is so seen."""
        line = _Line(words, mark)
        for way, pattern in self._views.items():
            for start, stop in reversed([line.span(each) for each in pattern.finditer(line.text)]):
                before, said, after = words[:start], words[start:stop], words[stop:]
                # "Facing the camera" is another way if it knows of a camera.
                known = mark(said[-1].word) and "determiner" in self._tags(said[-2:][0].word)
                if known or any(each.tags for each in said):
                    continue
                if any(is_thing(each.word) for each in (*before, *after) if not each.tags):
                    tags = {"facing" if way in ("front", "back") else "orientation": way}
                    text = " ".join(each.word for each in said)
                    words = [*before, Token(text, said[0].start, said[-1].end, tags), *after]
            line = line if line.words is words else _Line(words, mark)
        return words

    def _tags(self, word: str) -> dict[str, str]:
        return self._grammar.function_words.get(word, {})

    def with_stances(self, words: list[Token], mark: _Marker) -> list[Token]:
        """Makes one token of "raising her left arm", in an utterance that speaks of someone."""
        if not self._someone.search(_Line(words, mark).text):
            return words
        for stance, pattern in self._stances.items():
            line = _Line(words, mark)
            for start, stop in reversed([line.span(each) for each in pattern.finditer(line.text)]):
                said = " ".join(token.word for token in words[start:stop])
                tags = self._tags(said) | {"aside": "", "stance": stance}
                token = Token(said, words[start].start, words[stop - 1].end, tags)
                words = [*words[:start], token, *words[stop:]]
        return words


class _Line:
    """Words as text, each followed by a space."""

    def __init__(self, words: Sequence[Token], mark: _Marker) -> None:
        self.words = words
        spelt = [f"{mark(each.word)}{unaccented(each.word)} " for each in words]
        spelt = [each[:-1].replace(" ", "_") + " " for each in spelt]
        self.text = "".join(spelt)
        self._index = {at: i for i, at in enumerate(accumulate(map(len, spelt), initial=0))}

    def span(self, match: re.Match[str], group: int = 0) -> tuple[int, int]:
        return self._index[match.start(group)], self._index[match.end(group)]
