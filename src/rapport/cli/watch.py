"""`rapport watch`."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.bags.options import BagOptions
from rapport.cli.support.bags import DepthTopic, ImageTopic, read_input
from rapport.cli.support.output import JsonFlag, Record, rounded, run_batch
from rapport.core.bodies import Bodies, BodyAffect, Pointing
from rapport.core.errors import InputError
from rapport.core.feelings import AXES
from rapport.core.geometry import Vec3

if TYPE_CHECKING:
    from rapport.bags.reader import BagReader
    from rapport.posture.reader import Tally
    from rapport.vision.watcher import Watcher

_WAYS = (("left", "right"), ("up", "down"), ("towards the camera", "away from the camera"))


def watch(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help="Images, videos, ROS 2 bags, BVH motions, or CSV joint angles."
        ),
    ],
    robot: Annotated[
        str | None,
        typer.Option(metavar="PROFILE", help="The robot of the CSV files: pepper, sim or a file."),
    ] = None,
    objects: Annotated[
        bool, typer.Option("--objects", help="Also find, name and colour the things in pictures.")
    ] = False,
    detector: Annotated[
        str | None,
        typer.Option(
            metavar="MODEL",
            help="With --objects: a name on Hugging Face, a folder, or none for tags alone.",
        ),
    ] = None,
    tags: Annotated[Path | None, typer.Option(help="With --objects: a tag file.")] = None,
    camera_pose: Annotated[
        str, typer.Option(metavar='"X Y Z YAW TILT"', help="With --objects: where the camera was.")
    ] = "",
    image_topic: ImageTopic = "",
    depth_topic: DepthTopic = "",
    as_json: JsonFlag = False,
) -> None:
    """Say where the body in each file points, how it seems to feel, and what things show."""
    from rapport.posture.reader import affect_of

    if not objects and (detector or tags or camera_pose):
        raise InputError("--detector, --tags and --camera-pose go with --objects")
    finder = None
    if objects:
        from rapport.cli.support.watch_objects import ThingFinder

        finder = ThingFinder(detector, tags, camera_pose)

    def work(name: str) -> tuple[Record, str]:
        record, text = read_input(Path(name), BagOptions(image_topic, depth_topic), look_at)
        return record, f"{name}: {text}"

    def look_at(source: "Path | BagReader") -> tuple[Record, str]:
        record, text = body_in(source)
        things, lines = finder.find(source) if finder else ({}, "")
        return record | things, text + lines

    def body_in(source: "Path | BagReader") -> tuple[Record, str]:
        tally, pointings = viewer.view(source)
        if tally is None:
            return {"person": False, **_record((), BodyAffect())}, "nobody in view"
        affect = affect_of(tally)
        text = f"{_describe_pointing(_longest(pointings))}; {_describe_affect(affect)}"
        if len(pointings) > 1 and not isinstance(source, Path):
            text += "".join(f"\n  {_describe_pointing(each)}" for each in pointings)
        return {"person": True, **_record(pointings, affect)}, text

    with closing(Viewer(robot)) as viewer:
        run_batch(files, work, as_json)


class Viewer:
    """Reads files of any kind. MediaPipe loads with the first picture."""

    def __init__(self, robot: str | None = None) -> None:
        from rapport.posture.self_model import SelfModel
        from rapport.robot.profile import load_profile

        self._profile = None if robot is None else load_profile(robot)
        self._model = SelfModel.practised()
        self._watcher: Watcher | None = None

    def view(self, path: "Path | BagReader") -> "tuple[Tally | None, Sequence[Pointing]]":
        """What the most prominent body showed, or None if there is none; and where it pointed."""
        from rapport.posture.mocap.recordings import read_bvh, read_joint_log
        from rapport.posture.reader import BodyReader

        if not isinstance(path, Path):
            return self._view_pictures(path)
        if not path.is_file():
            raise InputError(f"{path}: {'not a file' if path.exists() else 'no such file'}")
        if path.suffix.lower() == ".bvh":
            recording = read_bvh(path)
        elif path.suffix.lower() not in (".csv", ".tsv"):
            return self._view_pictures(path)
        elif self._profile is None:
            raise InputError(f"{path}: say whose joint angles these are, as in --robot pepper")
        else:
            recording = read_joint_log(path, self._profile)
        reader = BodyReader(self._model)
        for stamp, sighting in recording:
            reader.see(sighting, stamp)
        return reader.whole, ()

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()

    def _view_pictures(self, path: "Path | BagReader") -> "tuple[Tally | None, Sequence[Pointing]]":
        from rapport.posture.reader import BodyReader, Tally
        from rapport.vision.people.landmarks import native_logs_hidden
        from rapport.vision.people.recordings import read_recording
        from rapport.vision.watcher import Watcher

        readers: defaultdict[str, BodyReader] = defaultdict(lambda: BodyReader(self._model))

        def observe(bodies: Bodies) -> None:
            for body in bodies.bodies:
                readers[body.id].see_body(body, bodies.stamp, bodies.frame)

        with native_logs_hidden():
            self._watcher = self._watcher or Watcher()
            reading = read_recording(path, self._watcher, observe)
        tallies = [reader.whole for id_, reader in readers.items() if id_ in reading.body_ids]
        return sum(tallies, Tally()) if tallies else None, reading.pointings


def _longest(pointings: Sequence[Pointing]) -> Pointing | None:
    return max(pointings, key=lambda each: each.end - each.start, default=None)


def _ray(pointing: Pointing) -> Record:
    return {
        "origin": rounded(pointing.origin, 6),
        "direction": rounded(pointing.direction, 6),
        "covariance": rounded(pointing.covariance, 6),
        "arm": pointing.arm,
        "start": round(pointing.start, 3),
        "end": round(pointing.end, 3),
    }


def _record(pointings: Sequence[Pointing], affect: BodyAffect) -> Record:
    longest = _longest(pointings)
    values = {name: getattr(affect, name) for name in (*AXES, "confidence")}
    return {
        "pointing": longest and _ray(longest),
        **{name: value and round(value, 4) for name, value in values.items()},
        "cues": {cue.name: round(cue.value, 3) for cue in affect.cues},
        "pointings": [_ray(each) for each in pointings],
    }


def _describe_affect(affect: BodyAffect) -> str:
    values = {axis: getattr(affect, axis) for axis in AXES}
    known = [f"{axis} {value:+.2f}" for axis, value in values.items() if value is not None]
    if not known:
        return "too little is visible to tell how they feel"
    return f"{', '.join(known)} (confidence {affect.confidence:.2f})"


def _describe_pointing(pointing: Pointing | None) -> str:
    if pointing is None:
        return "not pointing"
    direction = ", ".join(f"{part:.2f}" for part in pointing.direction)
    text = f"points {_in_words(pointing.direction)} ({direction}) with their {pointing.arm} arm"
    if pointing.end > pointing.start:
        text += f", from {max(pointing.start, 0):.1f} to {pointing.end:.1f} s"
    return text


def _in_words(direction: Vec3) -> str:
    parts = sorted(zip(direction, _WAYS, strict=True), key=lambda part: -abs(part[0]))
    return " and ".join(ways[amount > 0] for amount, ways in parts if abs(amount) > 0.45)
