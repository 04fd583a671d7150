"""`rapport watch`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.output import JsonFlag, Record, run_batch
from rapport.core.errors import InputError
from rapport.core.geometry import Vec3

if TYPE_CHECKING:
    from rapport.vision.recordings import Reading

_NOT_READ_YET = {".bvh": "BVH motions", ".csv": "joint angles"}
_WAYS = (("left", "right"), ("up", "down"), ("towards the camera", "away from the camera"))


def watch(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Images or videos.")],
    robot: Annotated[
        str | None,
        typer.Option(metavar="PROFILE", help="For a robot's joint angles, which are not read yet."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Say where the person in each image or video points."""
    from rapport.vision.landmarks import native_logs_hidden
    from rapport.vision.recordings import read_recording
    from rapport.vision.watcher import Watcher

    with native_logs_hidden():
        watcher = Watcher()

    def work(name: str) -> tuple[Record, str]:
        path = Path(name)
        kind = "a robot's joint angles" if robot else _NOT_READ_YET.get(path.suffix.lower())
        if kind:
            advice = "give an image or a video" + (", without --robot" if robot else "")
            raise InputError(f"{name}: {kind} are not read yet: {advice}")
        with native_logs_hidden():
            reading = read_recording(path, watcher)
        return _record(reading), f"{name}: {_describe(reading)}"

    with closing(watcher):
        run_batch(files, work, as_json)


def _record(reading: "Reading") -> Record:
    pointing = reading.pointing
    ray = pointing and {
        "origin": _rounded(pointing.origin),
        "direction": _rounded(pointing.direction),
        "covariance": _rounded(pointing.covariance),
        "arm": pointing.arm,
        "start": round(pointing.start, 3),
        "end": round(pointing.end, 3),
    }
    affect = dict.fromkeys(("pleasure", "arousal", "dominance"))
    return {"person": reading.person_seen, "pointing": ray, **affect}


def _describe(reading: "Reading") -> str:
    pointing = reading.pointing
    if pointing is None:
        return "a person, not pointing" if reading.person_seen else "nobody in view"
    direction = ", ".join(f"{part:.2f}" for part in pointing.direction)
    text = f"points {_in_words(pointing.direction)} ({direction}) with their {pointing.arm} arm"
    if pointing.end > pointing.start:
        text += f", from {pointing.start:.1f} to {pointing.end:.1f} s"
    return text


def _in_words(direction: Vec3) -> str:
    parts = sorted(zip(direction, _WAYS, strict=True), key=lambda part: -abs(part[0]))
    return " and ".join(ways[amount > 0] for amount, ways in parts if abs(amount) > 0.45)


def _rounded(values: tuple[float, ...]) -> list[float]:
    return [round(value, 6) for value in values]
