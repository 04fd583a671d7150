"""People's skeletons, how they seem to feel, and what anyone says."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapport.core.bodies import FACE_AHEAD, Body, BodyAffect
from rapport.core.geometry import Vec3
from rapport.core.things import Person, Thing
from rapport.tools.rviz.colours import GREY, WHITE, tinted
from rapport.tools.rviz.shapes import Shape, above, ball, caption, lines
from rapport.tools.rviz.things import size_of

MAX_BODIES = 12

_SEEN = 0.5  # the visibility from which a landmark is more than a guess
_HEAD = 0.2  # m
_SIDE = "index wrist elbow shoulder hip knee ankle foot_index"
_BONES = [
    *((f"{s}_{a}", f"{s}_{b}") for s in ("left", "right") for a, b in pairwise(_SIDE.split())),
    ("left_shoulder", "right_shoulder"),
    ("left_hip", "right_hip"),
]
_BUBBLE_RISE = 0.45  # m above the eyes, clear of the read affect


def draw_body(body: Body, read: BodyAffect | None) -> Iterator[Shape]:
    colour = _colour(read)
    marks = {each.name: each for each in body.landmarks}
    bones = [(marks[a], marks[b]) for a, b in _BONES if a in marks and b in marks]
    for seen, width, alpha in ((True, 0.03, 1.0), (False, 0.012, 0.3)):
        chosen = (bone for bone in bones if all(end.visibility >= _SEEN for end in bone) == seen)
        ends = [end.position for bone in chosen for end in bone]
        yield lines("skeletons", ends, width, colour, alpha)
    yield ball("skeletons", body.position, _HEAD, colour)
    if ahead := marks.get(FACE_AHEAD):
        yield lines("faces", (body.position, ahead.position), 0.03, colour)
    yield caption("affect", above(body.position, 0.14), [body.id, _axes(read)], colour)


def draw_remembered(person: Person) -> Iterator[Shape]:
    """Where someone who is out of view was last seen."""
    at = person.position
    yield ball("remembered", at, _HEAD, GREY, 0.3)
    yield lines("remembered", (above(at, -_HEAD / 2), above(at, -at[2])), 0.012, GREY, 0.3)
    yield caption("remembered", above(at, 0.14), [person.name or person.id, "out of view"], GREY)


def draw_robots_affect(things: Sequence[Thing], reads: Sequence[BodyAffect]) -> Iterator[Shape]:
    """Of other robots, which are read from their joints and have no skeleton."""
    by_id = {read.body_id: read for read in reads}
    for thing in things:
        if read := by_id.get(thing.id):
            foot = above(thing.position, size_of(thing)[2] / 2 + 0.25)
            yield caption("affect", foot, [_axes(read)], _colour(read))


def draw_bubble(group: str, eyes: Vec3, text: str, colour: Vec3, note: str = "") -> Iterator[Shape]:
    words = caption(group, above(eyes, _BUBBLE_RISE), [text, note], colour, height=0.12)
    if words.text:
        yield words
        tail = above(eyes, _BUBBLE_RISE - 0.1), above(eyes, _BUBBLE_RISE - 0.01)
        yield lines(group, tail, 0.015, colour)


def _colour(read: BodyAffect | None) -> Vec3:
    """A slight reading is mostly noise, and hardly shows."""
    pleasure = (read and read.pleasure) or 0.0
    return tinted(WHITE, pleasure * abs(pleasure))


def _axes(read: BodyAffect | None) -> str:
    values = (read.pleasure, read.arousal, read.dominance) if read else ()
    named = zip("PAD", values, strict=False)
    return " ".join(f"{axis} {round(v, 1) + 0.0:+.1f}" for axis, v in named if v is not None)
