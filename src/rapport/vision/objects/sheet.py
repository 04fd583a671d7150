"""Tags as a PDF to print, at their true size."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rapport.core.errors import InputError
from rapport.vision.objects.tags import tag_cells

PAPERS = {"a4": (0.210, 0.297), "letter": (0.2159, 0.2794), "a3": (0.297, 0.420)}  # m

_INCH = 0.0254
_MARGIN = 0.008  # m that a printer leaves blank
_FOOT = 0.016  # m for the ruler
_CAPTION = 0.012  # m
_RULER = 0.1  # m


@dataclass(frozen=True)
class TagLabel:
    """A tag to print. `side` is its black square's, in metres."""

    number: int
    side: float
    caption: str = ""


def sheet(labels: Sequence[TagLabel], family: str, paper: str) -> tuple[bytes, int]:
    """The file, and how many pages it has."""
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure

    if paper.lower() not in PAPERS:
        raise InputError(f"no paper '{paper[:20]}'; use one of: {', '.join(PAPERS)}")
    width, height = PAPERS[paper.lower()]
    pages: dict[int, list[tuple[TagLabel, float, float]]] = {}
    for page, *placed in _laid_out(labels, family, width, height):
        pages.setdefault(page, []).append(tuple(placed))  # type: ignore[arg-type]
    file = io.BytesIO()
    with PdfPages(file, metadata={"Title": "Rapport tags", "CreationDate": None}) as pdf:
        for cards in pages.values():
            figure = Figure(figsize=(width / _INCH, height / _INCH))
            axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
            axes.set_axis_off()
            for label, left, top in cards:
                _draw_card(axes, label, family, left, top)
            _draw_ruler(axes, height - _MARGIN - 0.004)
            pdf.savefig(figure)
    return file.getvalue(), len(pages)


def _border(label: TagLabel, family: str) -> float:
    """The white around a tag, without which it cannot be found."""
    return min(label.side / len(tag_cells(0, family)), 0.016)


def _laid_out(
    labels: Sequence[TagLabel], family: str, width: float, height: float
) -> Iterator[tuple[int, TagLabel, float, float]]:
    page, left, top, row = 0, _MARGIN, _MARGIN, 0.0
    for label in labels:
        card = label.side + 2 * _border(label, family)
        if card > width - 2 * _MARGIN:
            raise InputError(
                f"tag {label.number} is {label.side * 100:g} cm wide, too much for this paper "
                "with its white border; make it smaller, or use --paper a3"
            )
        if left + card > width - _MARGIN:
            left, top, row = _MARGIN, top + row, 0.0
        if top + card + _CAPTION > height - _MARGIN - _FOOT:
            page, left, top, row = page + 1, _MARGIN, _MARGIN, 0.0
        yield page, label, left, top
        left, row = left + card, max(row, card + _CAPTION)


def _draw_card(axes: Any, label: TagLabel, family: str, left: float, top: float) -> None:
    from matplotlib.patches import PathPatch, Rectangle
    from matplotlib.path import Path

    cells, border = tag_cells(label.number, family), _border(label, family)
    cell, card = label.side / len(cells), label.side + 2 * border
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    corners = (np.argwhere(~cells)[:, None, ::-1] + square) * cell + (left + border, top + border)
    ink = Path.make_compound_path_from_polys(corners)  # one path, so that no seams show
    axes.add_patch(PathPatch(ink, facecolor="black", linewidth=0))
    cut = {"fill": False, "edgecolor": "0.75", "linewidth": 0.4, "linestyle": "--"}
    axes.add_patch(Rectangle((left, top), card, card + _CAPTION, **cut))  # type: ignore[arg-type]
    name = "".join(letter if letter.isprintable() else " " for letter in label.caption[:40])
    text = f"{name}  ({label.number})" if name else str(label.number)
    points = min(16.0, 1.5 * card / _INCH * 72 / len(text))
    place = left + card / 2, top + card + _CAPTION / 3
    axes.text(*place, text, ha="center", va="center", fontsize=points, parse_math=False)


def _draw_ruler(axes: Any, y: float) -> None:
    ends = [2 * _MARGIN, 2 * _MARGIN + _RULER]
    axes.plot(ends, [y, y], color="black", linewidth=0.8, marker="|")
    axes.text(
        ends[1] + 0.004, y, "10 cm. Print at 100%, not scaled to fit.", va="center", fontsize=9
    )
