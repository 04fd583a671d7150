"""A camera for any node: its images, with the depth and the pose of their moment."""

import math
from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from sensor_msgs.msg import CameraInfo

from rapport.core.errors import InputError
from rapport.core.timeline import Timeline
from rapport.core.vectors import Array, Pixels, floor_matrix
from rapport.robot.frames.placement import JOINTS, ODOMETRY, Pose
from rapport.ros.io.camera_topics import ImageTopic
from rapport.ros.io.frames import FrameFeed
from rapport.ros.runtime.node import SENSOR, RapportNode
from rapport.vision.camera.distortion import Distortion
from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.camera.images import MAX_SIDE, info_topic
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.camera.messages import colour_of, depth_of, distortion_of, is_rectified, lens_of
from rapport.vision.camera.views import UNSYNCHRONISED, Depth, Frame, aligned, upright

_COLOUR, _COLOUR_INFO = "camera/image_raw", "camera/camera_info"
_DEPTH, _DEPTH_INFO = "camera/depth/image_raw", "camera/depth/camera_info"
_PATIENCE = 0.08  # s that an image waits for the depth and the pose of its moment
_DEPTH_SKEW = 0.05  # s
_REMINDER = 25.0  # s between reports of a wrong clock, which keep it on /diagnostics
_AT_THE_CEILING = 0.95  # the sine of the optical axis's elevation
_LONGEST_MOUNT = 3.0  # m


@dataclass(frozen=True)
class _Waiting:
    image: Any
    stamp: float  # on the camera's clock
    deadline: float


class CameraFeed:
    """Joins a camera's images with their depth, lens and pose.

    Subscribes for `node`, whose `tick` calls `take`. Only what is taken gets decoded, and
    freed of the lens's distortion.

    One `watchful` feed of a robot is enough: it reports silent inputs and wrong clocks. One
    without `images` is for a node that gets another's findings in them, and asks `view_at`.
    """

    def __init__(self, node: RapportNode, watchful: bool = True, images: bool = True) -> None:
        self._node = node
        own = node.parameter("image_topic", "", "A camera in place of the profile's, or empty.")
        self._place = CameraPlace(node, built_in=not own)
        self.fixed = self._place.fixed
        self.frames, self._clocks = self._place.frames, self._place.frames.clocks
        self._watchful = watchful and node.on_hardware
        self._waiting: deque[_Waiting] = deque(maxlen=8)
        self._depths: Timeline[tuple[float, Any]] = Timeline(8 if images else 20)
        self._lenses: dict[str, Intrinsics] = {}
        self._distortions: dict[str, Distortion | None] = {}
        self._frame_id = ""
        self._reminded = -math.inf
        self._subscribe(node, own, images)

    def take(self, now: float) -> Frame | None:
        """The newest image that is ready, once. One that cannot be used is complained of."""
        ready = next((each for each in reversed(self._waiting) if self._is_ready(each, now)), None)
        if ready is None:
            return None
        while self._waiting.popleft() is not ready:
            pass
        if self._watchful:
            self._check_clocks(now)
        return self._node.guarded(self._colour.name, partial(self._capture, ready))

    def due(self) -> float | None:
        """When an image that waits will be ready at the latest."""
        return self._waiting[0].deadline if self._waiting else None

    def pose_of(self, frame_id: str, stamp: float) -> Pose | None:
        """The 4x4 transform to the world from any frame, for a stamp of the camera's computer."""
        ours = stamp + self._clocks.offset(_COLOUR) if stamp else self._node.now()
        if frame_id and frame_id == self._frame_id:
            return self._place.pose(frame_id, ours)
        return self.frames.pose(frame_id, ours)

    def time_of(self, header: Any) -> float:
        """On our clock, for a message that has the stamp of an image. Ask as it arrives."""
        return self.frames.stamp(_COLOUR, header) + self._clocks.offset(_COLOUR)

    def view_at(self, stamp: float, frame_id: str) -> Frame:
        """All of a capture but its pixels, which are black. Raises InputError."""
        if (lens := self._lenses.get(_COLOUR)) is None:
            raise InputError(f"the image's size is unknown; publish {self._info} with it")
        if max(lens.width, lens.height) > MAX_SIDE:
            raise InputError(f"{self._info} tells of a side of over {MAX_SIDE} pixels")
        black = np.broadcast_to(np.uint8(0), (lens.height, lens.width, 3))
        return self._completed(stamp, black, frame_id or self._frame_id)

    def undistorted(self, pixels: Array, width: int, height: int) -> Array:
        """Where each (column, row) that another node found in a raw image is in our captures."""
        distortion = self._distortions.get(_COLOUR)
        return distortion.undistort_pixels(pixels, width, height) if distortion else pixels

    def _subscribe(self, node: RapportNode, own: str, images: bool) -> None:
        reliable = node.parameter("reliable_images", False, "Subscribe reliably from the start.")
        lossy = node.parameter(
            "best_effort_images", False, "Never subscribe reliably, to spare a poor link."
        )
        own_depth = node.parameter(
            "depth_topic", "", "The depth images of image_topic; none does without."
        )
        colour = node.checked_topic(own or node.wiring.topic(_COLOUR))
        follow = partial(ImageTopic, node, reliable=reliable, may_be_reliable=not lossy)
        if images:  # with any longer queue, a busy node would always be working on an old one
            self._colour = follow(colour, "/compressed", self._on_image, 1)
        self._info = info = self._follow_lens(_COLOUR, colour, _COLOUR_INFO, bool(own))
        if self._watchful:
            self._colour.expect(f"start the camera, or name its topic for {_COLOUR} in the profile")
            node.expect(info, 5.0, "a usual lens is assumed; calibrate the camera, and publish it")
            if not self.fixed:
                node.expect(JOINTS, 2.0, "the head's pose is unknown; start the robot's driver")
            if node.wiring.base and not self.fixed:
                node.expect(ODOMETRY, 2.0, "the robot's place is unknown; start the base's driver")
        if own_depth == "none" or (own and not own_depth):
            return
        depth = node.checked_topic(own_depth or node.wiring.topic(_DEPTH))
        other, queue = None if own_depth else node.wiring.other_depth, 1 if reliable else 5
        self._depth = follow(depth, "/compressedDepth", self._on_depth, queue, other=other)
        if other:
            handler = partial(self._on_other_info, other)
            node.listen(info_topic(other), CameraInfo, handler, SENSOR, unhurried=True)
        self._follow_lens(_DEPTH, depth, _DEPTH_INFO, bool(own_depth))
        if self._watchful and (own_depth or _DEPTH in node.wiring.topics):
            self._depth.expect(
                "distances are guessed; start the camera, or set depth_topic to none"
            )

    def _follow_lens(self, stream: str, images: str, info: str, own: bool) -> str:
        wired = self._node.wiring.topics
        if own or (stream in wired and info not in wired):
            info = info_topic(images)
        handler = partial(self._on_info, stream, is_rectified(images))
        self._node.listen(info, CameraInfo, handler, SENSOR, unhurried=True)
        return info

    def _on_info(self, stream: str, rectified: bool, info: Any) -> None:
        self._lenses[stream], self._distortions[stream] = lens_of(info, rectified), None
        if stream == _COLOUR:
            self._frame_id = self._frame_id or info.header.frame_id
        if not rectified:
            self._distortions[stream] = distortion_of(info)

    def _on_other_info(self, images: str, info: Any) -> None:
        """A camera may publish both kinds of depth, each with its own lens."""
        if self._depth.name.startswith(images):
            self._on_info(_DEPTH, is_rectified(images), info)

    def _on_image(self, image: Any) -> None:
        stamp = self.frames.stamp(_COLOUR, image.header)
        self._waiting.append(_Waiting(image, stamp, self._node.now() + _PATIENCE))
        self._frame_id = image.header.frame_id

    def _on_depth(self, image: Any) -> None:
        stamp = self.frames.stamp(_DEPTH, image.header)
        self._depths.add(stamp, (stamp, image))

    def _is_ready(self, waiting: _Waiting, now: float) -> bool:
        if not 0 < waiting.deadline - now <= 2 * _PATIENCE:  # further off, the clock was set back
            return True
        stamp = waiting.stamp + self._clocks.offset(_COLOUR) - 1e-6
        late_depth = self._depths.lags(stamp - self._clocks.offset(_DEPTH))
        return not (late_depth or self.frames.placement.lags(stamp))

    def _check_clocks(self, now: float) -> None:
        streams = (_COLOUR, _DEPTH, JOINTS, ODOMETRY)
        wrong = next((each for each in streams if self._clocks.offset(each)), None)
        if wrong and abs(now - self._reminded) > _REMINDER:
            self._reminded = now
            topic = self._colour.name if wrong == _COLOUR else self._node.wiring.topic(wrong)
            self._node.complain(f"the clock of {topic}", self._clocks.problem(wrong))

    def _capture(self, waiting: _Waiting) -> Frame:
        stamp = waiting.stamp + self._clocks.offset(_COLOUR)
        rgb = colour_of(waiting.image)
        if distortion := self._distortions.get(_COLOUR):
            rgb = distortion.undistort_image(rgb)
        capture = self._completed(stamp, rgb, waiting.image.header.frame_id)
        return capture if self.fixed else upright(capture)

    def _completed(self, stamp: float, rgb: Pixels, frame_id: str) -> Frame:
        pose = self._place.pose(frame_id, stamp)
        bare = Frame(stamp, rgb, None, self._lenses.get(_COLOUR), pose, frame_id)
        skew = UNSYNCHRONISED if self._node.on_hardware else _DEPTH_SKEW
        if not (found := self._depths.nearest(stamp - self._clocks.offset(_DEPTH), skew)):
            return bare
        depth = self._node.guarded(self._depth.name, partial(self._aligned, *found, bare))
        return replace(bare, depth=depth)

    def _aligned(self, stamp: float, image: Any, colour: Frame) -> Depth:
        depth = depth_of(image)
        frame_id, lens = image.header.frame_id, self._lenses.get(_DEPTH)
        if distortion := self._distortions.get(_DEPTH if lens else _COLOUR):
            depth = distortion.undistort_image(depth)
        elsewhere = frame_id not in ("", colour.frame_id)
        if lens is None:
            doubtful = elsewhere and self._node.on_hardware
            return aligned(depth, None, colour.lens, None if doubtful else np.eye(4))
        move = np.eye(4)
        if elsewhere and colour.camera_pose is not None and not self.fixed:
            pose = self.frames.pose(frame_id, stamp + self._clocks.offset(_DEPTH))
            if pose is None:
                raise InputError(
                    f"nothing tells where '{frame_id[:60]}' is, so the depth is left out; add "
                    "it to the URDF or to TF, or use the camera's depth aligned to colour"
                )
            move = np.linalg.solve(colour.camera_pose, pose)
        return aligned(depth, lens, colour.lens, move)


class CameraPlace:
    """Reads a node's parameters for its camera's place, and gives the camera's pose."""

    def __init__(self, node: RapportNode, built_in: bool) -> None:
        self._node = node
        self._stand_in = node.wiring.frames.camera if built_in else None
        self.fixed = FixedCamera.parse(
            node.parameter("camera_pose", "", "x y z yaw tilt of a fixed camera, in m and rad."),
            node.parameter("person_at", "", "x y z where its person's eyes are put, or empty."),
        )
        mount = node.parameter(
            "camera_mount",
            "",
            "LINK x y z yaw tilt of an added camera, in m and rad. Tilt is down.",
        )
        self._mount = _parse_mount(mount) if mount.strip() else None
        self.frames = FrameFeed(node)

    def pose(self, frame_id: str, stamp: float) -> Pose | None:
        """None where nothing describes a robot. Raises InputError for a frame that it lacks."""
        if self.fixed:
            if (way := self.frames.from_fixed_frame()) is None:
                raise InputError("camera_pose is in `map`, which TF lacks; start the localiser")
            return floor_matrix(way.x, way.y, way.yaw) @ self.fixed.pose
        if self._mount:
            link, offset = self._mount
            pose = self._required(link, stamp)
            return None if pose is None else pose @ offset
        if self._stand_in and not self.frames.placement.has_link(frame_id):
            frame_id = self._stand_in
        pose = self._required(frame_id, stamp)
        if pose is not None and pose[2, 2] > _AT_THE_CEILING:
            self._node.complain(
                "the camera's frame",
                f"z of '{frame_id[:60]}' points up, so it seems not to be an optical frame; "
                "have the camera's driver name that, or set camera_mount",
            )
        return pose

    def _required(self, frame: str, stamp: float) -> Pose | None:
        pose = self.frames.pose(frame, stamp)
        if pose is None and self.frames.placement.kinematics:
            raise InputError(
                f"neither the URDF nor TF has the frame '{frame[:60]}'; set camera_mount to "
                "LINK x y z yaw tilt, or frames.camera in the profile's wiring"
            )
        if pose is None and self._node.on_hardware:
            raise InputError(
                f"no URDF has come on {self._node.wiring.topic('robot_description')}, so the "
                "camera's place is unknown; start robot_state_publisher, or set camera_pose"
            )
        return pose


def _parse_mount(text: str) -> tuple[str, Pose]:
    link, *numbers = text.split()
    camera = FixedCamera.parse(" ".join(numbers), name="camera_mount") if len(numbers) > 4 else None
    if camera is None:
        raise InputError(
            f"camera_mount is {text[:60]!r}; give LINK x y z yaw tilt in metres and radians"
        )
    if abs(camera.pose[:3, 3]).max() > _LONGEST_MOUNT:
        raise InputError(
            f"camera_mount is over {_LONGEST_MOUNT:g} m from {link[:60]}, so it seems to be in "
            "millimetres or centimetres; give it in metres"
        )
    return link, camera.pose
