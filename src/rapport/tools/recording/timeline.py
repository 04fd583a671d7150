"""A picture of a run: what was said, done and felt, along one axis of time."""

import io
import textwrap
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.figure import Figure

from rapport.affect.rules import PLEASANT
from rapport.core.events import Event
from rapport.core.feelings import AffectState

_PERSON, _ROBOT, _GOOD, _BAD, _PLAIN = "#c8602a", "#2a6fb0", "#2e8b57", "#b03a48", "#555555"
_AXES = {"pleasure": _GOOD, "arousal": "#d9952b", "dominance": "#7a55a8"}
_FONT = 8  # points
_LETTER = 0.068  # inches
_ROW = 0.17  # inches
_ROWS = 12  # of a lane; a label that fits in none is left out, and its dot stays


@dataclass(frozen=True)
class _Mark:
    time: float
    label: str
    colour: str


def draw_timeline(
    events: Sequence[Event], states: Sequence[AffectState], start: float, end: float
) -> bytes:
    """The picture, as a PNG file."""
    duration = max(end - start, 1.0)
    lanes: dict[str, list[_Mark]] = {"Person": [], "Robot": [], "Does": [], "Gestures": []}
    for event in events:
        if placed := _placed(event):
            lanes[placed[0]].append(_Mark(event.stamp - start, *placed[1:]))
    width = min(max(10.0, 0.45 * max(map(len, lanes.values()))), 60.0)
    reach = duration * (1 + 2 / width)  # room for the last labels
    rows = {name: _in_rows(marks, reach / (width - 1.5)) for name, marks in lanes.items() if marks}
    felt = [event for event in events if event.event == "felt"]
    names = sorted({event.name for event in felt}, key=lambda name: (name in PLEASANT, name))
    heights = [_ROW * (count + 1) for count in (*map(len, rows.values()), len(names))] + [1.3]
    figure = Figure(figsize=(width, sum(heights) + 1.2), dpi=110, layout="constrained")
    *text_axes, felt_axes, mood_axes = figure.subplots(
        len(heights), sharex=True, height_ratios=heights
    )
    for axes, (name, lane) in zip(text_axes, rows.items(), strict=True):
        _draw_lane(axes, name, lane)
    _draw_emotions(felt_axes, felt, names, start)
    _draw_mood(mood_axes, states, start, end)
    mood_axes.set(xlim=(-0.01 * duration, reach), xlabel="seconds")
    for axes in figure.axes:
        axes.grid(axis="x", alpha=0.25)
        axes.tick_params(labelsize=_FONT)
        axes.spines[["top", "right"]].set_visible(False)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the font lacks some scripts
        figure.savefig(picture := io.BytesIO(), format="png")
    return picture.getvalue()


def _placed(event: Event) -> tuple[str, str, str] | None:
    """Its lane, label and colour."""
    words = textwrap.shorten(event.text, 60, placeholder="…")
    deed = " ".join(filter(None, (event.act, event.object, event.target and f"→ {event.target}")))
    if event.event == "heard":
        return "Person", words, _PERSON
    if event.event == "said":
        return "Robot", words, _BAD if event.kind in ("refusal", "cannot") else _ROBOT
    if event.event == "did":
        return "Does", deed[:60], _GOOD
    if event.event in ("hurt", "fled", "stopped", "inspected"):
        return "Does", f"{event.event} {deed}"[:60], _BAD if event.event == "hurt" else _PLAIN
    return ("Gestures", event.name[:30], _PLAIN) if event.event == "gestured" else None


def _in_rows(marks: Sequence[_Mark], seconds_per_inch: float) -> list[list[_Mark]]:
    rows: list[list[_Mark]] = []
    free_from: list[float] = []
    for mark in marks:
        row = next((n for n, free in enumerate(free_from) if free <= mark.time), len(rows))
        if row == _ROWS:
            rows[-1].append(_Mark(mark.time, "", mark.colour))
            continue
        if row == len(rows):
            rows.append([])
            free_from.append(0.0)
        rows[row].append(mark)
        free_from[row] = mark.time + (len(mark.label) + 3) * _LETTER * seconds_per_inch
    return rows


def _draw_lane(axes: Any, name: str, rows: Sequence[Sequence[_Mark]]) -> None:
    for height, row in enumerate(rows):
        axes.scatter([m.time for m in row], [height] * len(row), 10, [m.colour for m in row])
        for mark in filter(lambda mark: mark.label, row):
            style = {"color": mark.colour, "size": _FONT, "va": "center", "parse_math": False}
            axes.text(mark.time, height, f"  {mark.label}", clip_on=True, **style)
    axes.set(ylim=(len(rows) - 0.3, -0.7), yticks=[])
    axes.set_ylabel(name, rotation=0, ha="right", va="center")


def _draw_emotions(axes: Any, felt: Sequence[Event], names: Sequence[str], start: float) -> None:
    times, rows = [e.stamp - start for e in felt], [names.index(e.name) for e in felt]
    sizes = [4 + 110 * min(abs(e.values[0].value), 1) if e.values else 4 for e in felt]
    axes.scatter(
        times, rows, sizes, [_GOOD if e.name in PLEASANT else _BAD for e in felt], alpha=0.7
    )
    axes.set_yticks(range(len(names)), [name[:30] for name in names], parse_math=False)
    axes.set_ylim(-0.7, max(len(names), 1) - 0.3)
    axes.set_ylabel("Feels")


def _draw_mood(axes: Any, states: Sequence[AffectState], start: float, end: float) -> None:
    times = [*(max(state.stamp - start, 0.0) for state in states), end - start] if states else []
    for name, colour in _AXES.items():
        values = [getattr(state.mood, name) for state in (*states, *states[-1:])]
        axes.plot(times, values, color=colour, label=name)
    axes.axhline(0, color=_PLAIN, linewidth=0.5)
    axes.set(ylim=(-1, 1), ylabel="Mood")
    axes.legend(loc="lower left", ncols=3, frameon=False, fontsize=_FONT)
