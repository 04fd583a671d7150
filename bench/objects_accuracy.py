"""How well things are placed and coloured in rendered rooms: python bench/objects_accuracy.py

Boxes are the true ones, so this measures the geometry and not a detector.
"""

import itertools
import math
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from rapport.core.things import Thing
from rapport.grounding.colours import Colours
from rapport.language.concepts import load_concepts
from rapport.sim.stereo_depth import as_stereo_depth
from rapport.vision.objects.perception import ObjectPerception
from rapport.vision.objects.tag_file import load_tags
from rapport.world.table import ThingTable

sys.path.append(str(Path(__file__).parents[1] / "test"))
from support.room_pictures import LIGHTS, TABLE, Room, blurred, lit, on_table

COLOURS = (
    "red",
    "orange",
    "yellow",
    "green",
    "blue",
    "purple",
    "pink",
    "brown",
    "black",
    "white",
    "grey",
)
PLAIN = {
    "cup": (0.09, 0.11, 0.1),
    "bottle": (0.075, 0.075, 0.25),
    "box": (0.16, 0.2, 0.16),
    "ball": (0.14,) * 3,
}
ROOMS = 12


def rooms(tagged: bool):
    random = np.random.default_rng(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
    for _ in range(ROOMS):
        things = []
        for number, x in enumerate((-0.5, -0.17, 0.17, 0.5)):
            type = "box" if tagged else str(random.choice(list(PLAIN)))
            size = (
                random.uniform(0.11, 0.22, 3)
                if tagged
                else np.multiply(PLAIN[type], random.uniform(0.8, 1.25))
            )
            more = {"colour": str(random.choice(COLOURS))} | ({"tag": number} if tagged else {})
            things.append(on_table(f"t{number}", type, x, tuple(size), **more))
        angle = math.pi / 2 + random.uniform(-0.5, 0.5)
        with Room(TABLE | {"fixed": True}, *things) as room:
            yield room, room.view(-2 * math.cos(angle), 2 - 2 * math.sin(angle), angle, exact=True)


def seen(room: Room, view, tagged: bool, table: bool = False) -> dict[str, Thing]:
    lookout = ObjectPerception(load_tags(None, room.scene))
    if tagged:
        things = {track.thing.id: track.thing for track, _ in lookout.read_tags(view)[0]}
        if false := things.keys() - room.world.things.keys():
            print(f"A tag that is not there: {', '.join(false)}")
        return {id: thing for id, thing in things.items() if id not in false}
    if table:
        lookout.tracker.state(room.world.things["table"])
    ids = [id for id in room.world.things if id != "table"]
    found = lookout.take_detections(view, room.boxes(view, *ids), ())
    return {id: track.thing for id, (track, _) in zip(ids, found, strict=True)}


def main() -> None:
    colours = Colours(load_concepts())
    misses, named, wrong = defaultdict(list), defaultdict(list), Counter()
    seeds = itertools.count()
    for source, tagged in (("tag", True), ("box", False)):
        for room, view in rooms(tagged):
            truth, real, flat = (
                room.world.things,
                blurred(replace(view, depth=as_stereo_depth(view.depth, next(seeds)))),
                replace(view, depth=None),
            )
            ways = {"depth": (real, False), "exact depth": (view, False), "no depth": (flat, False)}
            ways |= {} if tagged else {"no depth, known table": (flat, True)}
            for way, (picture, table) in ways.items():
                for id, thing in seen(room, picture, tagged, table).items():
                    off = math.dist(thing.position, truth[id].position)
                    size = (
                        np.abs(np.subtract(thing.size, truth[id].size)).max()
                        if thing.size
                        else math.nan
                    )
                    misses[f"{source}, {way}"].append((off, thing.position_error, size))
            for light in LIGHTS:
                for way, picture in (
                    ("depth", replace(view, depth=real.depth)),
                    ("no depth", flat),
                ):
                    for id, thing in seen(room, lit(picture, light), tagged).items():
                        if thing.rgb:
                            name = colours.name_of(ThingTable([thing]), 0)
                            named[f"{source}, {way}", light].append(name == truth[id].colour)
                            wrong[f"{truth[id].colour} as {name}"] += name != truth[id].colour
    print(
        f"Of {4 * ROOMS} things at 2 m, in cm: found, median, worst, stated, within twice it, size"
    )
    for way, rows in misses.items():
        off, stated, size = 100 * np.array(rows).T
        size = size[np.isfinite(size)]
        print(
            f"{way:28} {len(off):3} {np.median(off):5.1f} {off.max():5.1f} "
            f"{np.median(stated):5.1f} {np.mean(off <= 2 * stated):4.0%} "
            f"{np.median(size) if len(size) else math.nan:5.1f}"
        )
    print(f"Colours named rightly, by light: {', '.join(LIGHTS)}")
    for way in dict.fromkeys(way for way, _ in named):
        print(f"{way:28}", *(f"{sum(named[way, e]):2}/{len(named[way, e]):2}" for e in LIGHTS))
    print("Commonest slips:", ", ".join(f"{slip} ({n})" for slip, n in wrong.most_common(5) if n))


if __name__ == "__main__":
    main()
