"""Source engine scenes (.vcd): lines of speech, with what the actor does while saying them.

Scenes and their caption files share a format: rows of tokens, and blocks in braces.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from rapport.core.errors import InputError
from rapport.core.files import MAX_DEPTH, MAX_VALUES, number_in, validate
from rapport.expression.gestures.examples import MAX_CHARACTERS, Example

_REST = r'|//[^\n]*|[{}\n]|[^\s{}"]+'
_PLAIN = re.compile(r'"[^"\n]*"?' + _REST)
_ESCAPED = re.compile(r'"(?:[^"\\\n]|\\.?)*"?' + _REST)
_MARKS = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\\n")
_SPEAKER = re.compile(r"(?:[A-Z][\w.'-]* ){0,2}[A-Z][\w.'-]*: ")
MAX_EVENTS = 2000  # of one actor

_STROKE_TAGS = ("accent", "apex")
_STROKE_SHARE = 0.35  # of a gesture's time, if no tag marks its stroke
_SECONDS_PER_CHARACTER = 0.07  # for speech that has no end time
_TOUCH = 0.15  # seconds of overlap that are only one gesture blending into the next line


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


def read_captions(text: str) -> dict[str, str]:
    """What is said, by its token in lower case. A sound effect's caption is empty."""
    blocks = [row for whole in parse(text, escapes=True).block for row in whole.rows("tokens")]
    if not blocks:
        raise InputError('1: no "Tokens" block; give a file such as closecaption_english.txt')
    rows = (row for each in blocks for row in each.block)
    # Quotes within a caption are often left unescaped, which splits it into several tokens.
    return {row.token(0).lower(): _spoken(" ".join(row.tokens[1:])) for row in rows}


def _spoken(caption: str) -> str:
    if "<sfx>" in caption.lower():
        return ""
    unstyled = re.sub(r"<[ib]>", "", caption.replace('\\"', '"'), flags=re.IGNORECASE)
    words = " ".join(_MARKS.sub(" ", unstyled).split())
    speaker = _SPEAKER.match(words)
    return words[speaker.end() :] if speaker else words


@dataclass(frozen=True)
class _Event:
    name: str
    start: float
    end: float
    stroke: float = 0.0


def read_scene(text: str, captions: Mapping[str, str], scene: str) -> tuple[list[Example], int]:
    """Also counts the speech events that have no caption. Errors start with their line."""
    actors = parse(text).rows("actor")
    examples, uncaptioned = [], 0
    for actor in filter(_is_active, actors):
        channels = filter(_is_active, actor.rows("channel"))
        rows = [row for channel in channels for row in channel.rows("event") if _is_active(row)]
        if len(rows) > MAX_EVENTS:
            raise InputError(f"{actor.line}: past the limit of {MAX_EVENTS} events for an actor")
        gestures = _events(rows, "gesture", "param")
        faces = _events(rows, "expression", "param2")
        for speech in _speeches([row for row in rows if row.token(1).lower() == "speak"], captions):
            if speech.name:
                line = _example(speech, gestures, faces) | {"scene": scene}
                examples.append(validate(line, Example))
            else:
                uncaptioned += 1
    return examples, uncaptioned


def _is_active(row: Row) -> bool:
    return row.value("active") != "0"


def _number(row: Row, index: int) -> float:
    number = number_in(row.token(index))
    if not abs(number) < 1e6:
        raise InputError(f"{row.line}: '{row.token(index)[:20]}' is not a time; give a number")
    return number


def _timed(event: Row, name: str) -> _Event:
    times = event.rows("time")
    if not times:
        raise InputError(f"{event.line}: this event has no time; add `time START END`")
    start = _number(times[-1], 1)
    end = max(start, _number(times[-1], 2)) if times[-1].token(2) else start  # -1 is "no end"
    tags = [each for each in event.rows("absolutetags") if each.token(1) == "playback_time"]
    marked = (row for tag in _STROKE_TAGS for each in tags for row in each.rows(tag))
    share = next((_number(row, 1) for row in marked), _STROKE_SHARE)
    return _Event(name, start, end, start + share * (end - start))


def _events(rows: Sequence[Row], kind: str, key: str) -> list[_Event]:
    """The engine ignores the case of names, and fills gaps between gestures with NULL ones."""
    named = ((row, row.value(key).strip().lower()) for row in rows if row.token(1).lower() == kind)
    return [_timed(row, name[:200]) for row, name in named if name not in ("", "null")]


def _speeches(rows: Sequence[Row], captions: Mapping[str, str]) -> Iterator[_Event]:
    """Named by their words. Sounds that share a combined caption are one speech."""
    combined: dict[str, _Event] = {}
    for row in rows:
        token = row.value("cctoken").lower()
        own = captions.get(row.value("param").lower(), "")
        speech = _timed(row, (own or captions.get(token, "")).strip()[:MAX_CHARACTERS])
        if own or not speech.name:
            yield speech
        else:
            first = combined.get(token, speech)
            start, end = min(first.start, speech.start), max(first.end, speech.end)
            combined[token] = replace(first, start=start, end=end)
    yield from combined.values()


def _example(
    speech: _Event, gestures: Sequence[_Event], faces: Sequence[_Event]
) -> dict[str, object]:
    """A scene does not time its words, so each is given time in proportion to its letters."""
    ends = list(accumulate(len(word) + 1 for word in speech.name.split()))
    seconds = max(speech.end - speech.start, 0) or ends[-1] * _SECONDS_PER_CHARACTER
    stop = speech.start + seconds

    def word_at(time: float) -> int:
        return min(bisect_right(ends, (time - speech.start) / seconds * ends[-1]), len(ends) - 1)

    def overlaps(event: _Event) -> bool:
        shared = min(event.end, stop) - max(event.start, speech.start)
        return shared >= min(_TOUCH, seconds / 2, (event.end - event.start) / 2)

    marks = [
        {
            "name": each.name,
            "word": word_at(each.stroke),
            "span": (word_at(each.start), word_at(each.end)),
        }
        for each in gestures
        if overlaps(each)
    ]
    expressions = sorted({each.name for each in faces if overlaps(each)})
    return {"text": speech.name, "gestures": marks, "expression": expressions}
