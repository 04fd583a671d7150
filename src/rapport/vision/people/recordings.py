"""The most prominent person in an image file, a video file or a bag, and their pointing."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rapport.bags.reader import BagReader
from rapport.core.bodies import Bodies, Pointing
from rapport.vision.camera.picture_files import pictures_in
from rapport.vision.watcher import Watcher


@dataclass(frozen=True)
class PersonReading:
    """A file's most prominent person, and their holds in the camera's optical frame."""

    body_ids: frozenset[str]  # someone who is lost and found again has several
    pointings: tuple[Pointing, ...]


def read_recording(
    path: Path | BagReader, watcher: Watcher, observe: Callable[[Bodies], object]
) -> PersonReading:
    """Gives each frame's bodies to `observe`. Earlier files have no effect.

    Raises `InputError` if the file cannot be read.
    """
    frames = pictures_in(path)
    opening = list(itertools.islice(frames, 2))
    watcher.reset()
    see = watcher.see_still if len(opening) == 1 else watcher.see
    holds: dict[str, Pointing] = {}
    foremost: Counter[str] = Counter()
    company: defaultdict[str, set[str]] = defaultdict(set)
    for frame in itertools.chain(opening, frames):
        bodies, pointings = see(frame)
        observe(bodies)
        holds.update({pointing.id: pointing for pointing in pointings})
        ids = [body.id for body in bodies.bodies]
        foremost.update(ids[:1])
        for each in ids:
            company[each].update(ids)

    person: set[str] = set()
    for each, _ in foremost.most_common():
        if company[each].isdisjoint(person):  # two who are seen together are not the same
            person.add(each)
    theirs = [pointing for pointing in holds.values() if pointing.body_id in person]
    return PersonReading(frozenset(person), tuple(theirs))
