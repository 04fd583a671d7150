"""What `rapport watch --objects` adds: a list that serves as a scene."""

import math
from pathlib import Path

from rapport.bags.reader import BagReader
from rapport.cli.support.output import Record, rounded
from rapport.core.errors import SetupError
from rapport.core.things import Thing
from rapport.grounding.colours import Colours
from rapport.language.concepts import load_concepts
from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.objects.detector import Detector, check_installed
from rapport.vision.objects.photographs import find_things
from rapport.vision.objects.tag_file import load_tags
from rapport.world.table import ThingTable


class ThingFinder:
    """Lists the things in a picture or a video, by tags and a detector."""

    def __init__(self, model: str | None, tags: Path | None, camera_pose: str) -> None:
        self._tags = load_tags(tags)
        self._camera = FixedCamera.parse(camera_pose, name="--camera-pose")
        self._detector = None
        if model != "none":
            try:
                check_installed()
            except SetupError as error:
                raise SetupError(f"{error}; or give --detector none, for tags alone") from None
            self._detector = Detector(model or "default")
        self._colours = Colours(load_concepts())

    def find(self, path: Path | BagReader) -> tuple[Record, str]:
        pose = self._camera.pose if self._camera else None
        found = find_things(path, self._tags, self._detector, pose)
        table, eye = ThingTable(found.things), (0, 0, 1.2) if pose is None else pose[:3, 3]
        entries, lines = [], []
        for row, thing in enumerate(found.things):
            colour = thing.colour or self._colours.name_of(table, row)
            entries.append(_entry(thing, colour) | {"box": rounded(found.boxes[thing.id])})
            size = " x ".join(f"{100 * side:.0f}" for side in thing.size or ())
            facts = (
                f"{math.dist(eye, thing.position):.2f} ± {thing.position_error:.2f} m away",
                size and f"{size} cm",
                f"confidence {thing.confidence:.2f}",
            )
            name = f"{colour} {thing.type}".strip()
            lines.append(f"{thing.id}: {name}, {', '.join(filter(None, facts))}")
        lines = (lines or ["no things found"]) + [f"the badge of {name}" for name in found.badges]
        return {"objects": entries, "badges": found.badges}, "".join(f"\n  {e}" for e in lines)


def _entry(thing: Thing, colour: str) -> Record:
    entry = {
        "id": thing.id,
        "type": thing.type,
        "position": rounded(thing.position),
        "position_error": round(thing.position_error, 3),
        "names": list(thing.names),
        "colour": colour,
        "rgb": [round(each) for each in thing.rgb or ()],
        "size": rounded(thing.size or ()),
        "fixed": thing.fixed,
        "confidence": round(thing.confidence, 3),
    }
    return {key: value for key, value in entry.items() if value}
