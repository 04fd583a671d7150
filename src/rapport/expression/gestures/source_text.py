"""The text formats of the Source engine: rows of tokens, and blocks in braces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rapport.core.errors import InputError
from rapport.core.files import MAX_DEPTH, MAX_VALUES

_REST = r'|//[^\n]*|[{}\n]|[^\s{}"]+'
_PLAIN = re.compile(r'"[^"\n]*"?' + _REST)
_ESCAPED = re.compile(r'"(?:[^"\\\n]|\\.?)*"?' + _REST)
_MARKS = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\\n")
_SPEAKER = re.compile(r"(?:[A-Z][\w.'-]* ){0,2}[A-Z][\w.'-]*: ")


@dataclass(frozen=True)
class Row:
    """The tokens of one line, and the block that follows them."""

    line: int
    tokens: list[str] = field(default_factory=list)
    block: list["Row"] = field(default_factory=list)

    def token(self, index: int) -> str:
        return self.tokens[index] if index < len(self.tokens) else ""

    def rows(self, key: str) -> list["Row"]:
        return [row for row in self.block if row.token(0).lower() == key]

    def value(self, key: str) -> str:
        return next((row.token(1) for row in reversed(self.rows(key))), "")


def parse(text: str, escapes: bool = False) -> Row:
    """Scenes have no escapes, so a path may end in a backslash. Errors start with their line."""
    open_rows, line, fresh = [Row(1)], 1, True
    for count, match in enumerate((_ESCAPED if escapes else _PLAIN).finditer(text)):
        token, rows = match[0], open_rows[-1].block
        if count > 4 * MAX_VALUES or len(open_rows) > MAX_DEPTH:
            raise InputError(
                f"{line}: past the limits of {MAX_DEPTH} levels and {4 * MAX_VALUES} tokens"
            )
        if token == "{":
            if not rows:
                rows.append(Row(line))
            open_rows.append(rows[-1])
        elif token == "}":
            if len(open_rows) == 1:
                raise InputError(f"{line}: this }} closes nothing; remove it")
            open_rows.pop()
        elif token == "\n":
            line += 1
        elif not token.startswith("//"):
            if fresh:
                rows.append(Row(line))
            rows[-1].tokens.append(token.removeprefix('"').removesuffix('"'))
        fresh = token in ("{", "}", "\n")
    if len(open_rows) > 1:
        raise InputError(f"{open_rows[-1].line}: this block is never closed; add its }}")
    return open_rows[0]


def is_captions(text: str) -> bool:
    tokens = (match[0] for match in _PLAIN.finditer(text))
    first = next((each for each in tokens if each != "\n" and not each.startswith("//")), "")
    return first.strip('"').lower() == "lang" or (
        first.startswith('"') and '"tokens"' in text[:2000].lower()
    )


def captions(text: str) -> dict[str, str]:
    """What is said, by its token in lower case. A sound effect's caption is empty."""
    blocks = [row for whole in parse(text, escapes=True).block for row in whole.rows("tokens")]
    if not blocks:
        raise InputError('1: no "Tokens" block; give a file such as closecaption_english.txt')
    return {key.lower(): _spoken(value) for each in blocks for key, value in _pairs(each)}


def _pairs(block: Row) -> Iterator[tuple[str, str]]:
    for row in block.block:
        # Quotes within a caption are often left unescaped, which splits it into several tokens.
        yield row.token(0), " ".join(row.tokens[1:])


def _spoken(caption: str) -> str:
    if "<sfx>" in caption.lower():
        return ""
    unstyled = re.sub(r"<[ib]>", "", caption.replace('\\"', '"'), flags=re.IGNORECASE)
    words = " ".join(_MARKS.sub(" ", unstyled).split())
    speaker = _SPEAKER.match(words)
    return words[speaker.end() :] if speaker else words
