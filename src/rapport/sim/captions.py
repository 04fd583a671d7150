"""What is drawn over a video frame: captions, and each robot's view as an inset."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from rapport.core.vectors import Pixels
from rapport.sim.model import ACCENTS

_Colour = tuple[int, ...]
_Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

MAX_CHARACTERS = 400

_MAX_LINES = 3
_MARGIN = 14
_INSET_SHARE = 0.2
_INK, _PAPER = (24, 30, 42), (255, 255, 255)
_PERSON = (214, 98, 44)
_ROBOTS = [tuple(round(228 * channel) for channel in accent) for accent in ACCENTS]


def compose(
    overview: Pixels,
    head_views: Sequence[Pixels],
    captions: Sequence[tuple[str, str]],
    robots: Sequence[str],
) -> Image.Image:
    """Captions are pairs of who and what.

    Those of "person" and of the `robots` go at the bottom, the latest lowest; any other is a note.
    """
    frame = Image.fromarray(overview)
    tags = dict(zip(robots, _ROBOTS, strict=False)) | {"person": _PERSON}
    bottom = frame.height - _MARGIN
    for name, view in reversed(list(zip(robots, head_views, strict=False))):
        whose, colour = (name.title(), tags[name]) if len(robots) > 1 else ("the robot", _INK)
        bottom = _draw_inset(frame, Image.fromarray(view), f"What {whose} sees", colour, bottom)
    top, bottom = _MARGIN, frame.height - _MARGIN
    for who, text in reversed(captions):
        if who in tags:
            widest = int((1 - _INSET_SHARE) * frame.width) - 3 * _MARGIN
            card = _card(who.title(), tags[who], text, widest, 20)
            bottom -= card.height
            frame.paste(card, (_MARGIN, bottom), card)
            bottom -= _MARGIN // 3
        else:
            card = _card("", _INK, text, int(0.6 * frame.width), 16)
            frame.paste(card, (_MARGIN, top), card)
            top += card.height + _MARGIN // 3
    return frame


def _draw_inset(
    frame: Image.Image, view: Image.Image, title: str, colour: _Colour, bottom: int
) -> int:
    """Returns the bottom for another one above it."""
    width = max(int(_INSET_SHARE * frame.width), 1)
    height = max(width * view.height // view.width, 1)
    left, top = frame.width - width - _MARGIN - 3, bottom - height - 23
    draw = ImageDraw.Draw(frame)
    draw.rounded_rectangle((left - 3, top - 3, left + width + 2, top + height + 22), 6, colour)
    frame.paste(view.resize((width, height), Image.Resampling.BOX), (left, top))
    draw.text((left + 5, top + height + 3), title, _PAPER, _font(13))
    return top - _MARGIN


@lru_cache(maxsize=8)
def _card(tag: str, colour: _Colour, text: str, widest: int, size: int) -> Image.Image:
    font, pad, leading = _font(size), size // 2, int(1.3 * size)
    indent = int(font.getlength(tag)) + 2 * pad if tag else 0
    lines = _wrap(text, font, widest - indent - 2 * pad)
    width = indent + 2 * pad + int(max(font.getlength(line) for line in lines))
    card = Image.new("RGBA", (width, leading * len(lines) + pad))
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((0, 0, width - 1, card.height - 1), 8, (*_INK, 230))
    if tag:
        corners = (True, False, False, True)
        draw.rounded_rectangle((0, 0, indent, card.height - 1), 8, colour, corners=corners)
        draw.text((pad, pad // 2 + 1), tag, _PAPER, font)
    for row, line in enumerate(lines):
        draw.text((indent + pad, pad // 2 + 1 + row * leading), line, _PAPER, font)
    return card


def _wrap(text: str, font: _Font, width: int) -> list[str]:
    """At spaces where there are any. What does not fit ends in dots."""
    plain = "".join(" " if unicodedata.category(c)[0] == "C" else c for c in text)
    lines = [""]
    for character in " ".join(plain.split()):
        lines[-1] += character
        if character != " " and len(lines[-1]) > 1 and font.getlength(lines[-1]) > width:
            kept, _, carried = lines[-1].rpartition(" ")
            lines[-1:] = (kept, carried) if kept else (carried[:-1], character)
    if len(lines) > _MAX_LINES:
        lines[_MAX_LINES - 1 :] = [lines[_MAX_LINES - 1][:-3] + "..."]
    return lines


@cache
def _font(size: int) -> _Font:
    """Matplotlib, which MediaPipe needs, ships a font with accents; Pillow's own has few."""
    package = find_spec("matplotlib")
    if package and package.origin:
        path = Path(package.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans.ttf"
        if path.is_file():
            return ImageFont.truetype(path, size)
    return ImageFont.load_default(size)
