"""`rapport camera place`: where a second, fixed camera is in the robot's world."""

import math
import shlex
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.support.output import JsonFlag, print_json, say
from rapport.core.errors import InputError
from rapport.core.geometry import MAP_FRAME, ODOM_FRAME
from rapport.ros.launcher.arguments import checked_namespace

if TYPE_CHECKING:
    from rapport.vision.camera.webcam import WebcamSettings
    from rapport.vision.objects.view import PosedImage

app = typer.Typer(help="Set up a second, fixed camera.", no_args_is_help=True)

_PICTURES = 5


@app.command()
def place(
    camera: Annotated[
        str,
        typer.Argument(help="A webcam's number or path, a picture from it, or its image topic."),
    ],
    at: Annotated[
        str | None,
        typer.Option(
            metavar='"X Y Z YAW"',
            help="Where the tag's middle lies, and which way its top edge is. "
            "Without this, the running robot must see the tag too.",
        ),
    ] = None,
    upright: Annotated[
        bool, typer.Option("--upright", help="With --at: the tag hangs, and faces YAW.")
    ] = False,
    tag: Annotated[int, typer.Option(min=0, help="The tag's number.")] = 249,
    size: Annotated[float, typer.Option(help="Its black square, in metres.")] = 0.16,
    field_of_view: Annotated[
        float, typer.Option(help="A webcam's, in degrees from corner to corner.")
    ] = 75.0,
    robot: Annotated[str, typer.Option(metavar="PROFILE", help="The running robot.")] = "sim",
    fixed_frame: Annotated[
        str,
        typer.Option(help="odom or map. Else odom, or map by the simulated robot."),
    ] = "",
    namespace: Annotated[str, typer.Option(help="The robot's namespace.")] = "",
    wait: Annotated[float, typer.Option(min=1, max=600, help="Seconds to wait for images.")] = 15.0,
    as_json: JsonFlag = False,
) -> None:
    """Work out a fixed camera's pose from a tag that `rapport tags --placing` prints."""
    from rapport.vision.camera.fixed_camera import parse_numbers, pose_text
    from rapport.vision.camera.webcam import WebcamSettings
    from rapport.vision.objects.camera_pose import observe_tag, place_camera, stated_tag
    from rapport.vision.objects.tags import FAMILY

    namespace = checked_namespace(namespace)
    if not 0.01 <= size <= 2:
        raise InputError(f"--size is {size:g}; give the black square in metres, from 0.01 to 2")
    frame = fixed_frame or (MAP_FRAME if robot == "sim" and at is None else ODOM_FRAME)
    if frame not in (MAP_FRAME, ODOM_FRAME):
        raise InputError(f"--fixed-frame is {frame[:60]!r}; give odom or map")
    if upright and at is None:
        raise InputError("--upright goes with --at; the robot sees for itself how a tag stands")
    stated = None if at is None else parse_numbers("--at", at, "x y z yaw")
    if _is_topic(camera):
        from rapport.ros.io.snapshots import snapshots

        at_origin = {"image_topic": camera, "camera_pose": "0 0 0 0 0"}
        views = snapshots(camera, namespace, at_origin, _PICTURES, wait)
        source = {"use_webcam": "false", "image_topic": camera}
    else:
        views = _from_webcam(camera, WebcamSettings(1280, 720, field_of_view), wait)
        source = {"camera": camera, "field_of_view": str(field_of_view)}
    own = observe_tag(views, tag, FAMILY, camera)
    if stated:
        x, y, z, yaw = stated
        pose, error = place_camera(own, stated_tag((x, y, z), yaw, upright), size)
    else:
        from rapport.ros.io.snapshots import snapshots

        name = "the robot's camera"
        try:
            settings = {"profile": robot, "fixed_frame": frame}
            robots = snapshots(name, namespace, settings, _PICTURES, wait)
        except InputError as problem:
            raise InputError(f"{problem} (or say where the tag is, with --at)") from None
        pose, error = place_camera(own, observe_tag(robots, tag, FAMILY, name), size)
    arguments = source | {"camera_pose": pose_text(pose)}
    chosen = {"fixed_frame": frame, "robot": robot, "namespace": namespace}
    usual = {"fixed_frame": ODOM_FRAME, "robot": "sim", "namespace": ""}
    arguments |= {key: value for key, value in chosen.items() if value != usual[key]}
    if as_json:
        found = {"camera_pose": pose_text(pose), "position_error": round(error, 3)}
        print_json({**found, "arguments": arguments})
        return
    x, y, z, yaw, tilt, _ = map(float, pose_text(pose).split())
    words = " ".join(f"{key}:={shlex.quote(value)}" for key, value in arguments.items())
    print(
        f"The camera is at x {x:.2f}, y {y:.2f}, z {z:.2f} m, give or take {error * 100:.0f} cm. "
        f"It faces {math.degrees(yaw):.0f}° from +x, and looks {math.degrees(tilt):.0f}° down."
    )
    say(f"Start it beside the robot with\n  rapport launch camera.launch.xml {words}")


def _is_topic(camera: str) -> bool:
    path = Path(camera)
    return "/" in camera and not (path.exists() or path.suffix or camera.startswith("/dev/"))


def _from_webcam(source: str, lens: "WebcamSettings", wait: float) -> "list[PosedImage]":
    import numpy as np

    from rapport.vision.camera.webcam import PlayedPictures, Webcam, check_device, device_named
    from rapport.vision.objects.view import PosedImage

    if device := device_named(source):
        check_device(device)
    views: list[PosedImage] = []
    deadline = time.monotonic() + wait
    with closing(
        Webcam(device, lens, time.monotonic) if device else PlayedPictures(source)
    ) as feed:
        while time.monotonic() < deadline and len(views) < (4 * _PICTURES if device else 1):
            for picture in feed.read(time.monotonic()):
                fitted = picture.lens if picture.intrinsics else lens.intrinsics(picture.rgb)
                views.append(PosedImage(picture.stamp, picture.rgb, fitted, np.eye(4)))
            time.sleep(0.05)
        if not views:
            raise InputError(feed.problem or f"{source} gives no pictures; plug it in again")
    return views[-_PICTURES:]  # a webcam's first ones are dark
