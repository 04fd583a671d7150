"""Where a camera is: fixed in the room, mounted on a link, or a part of the robot."""

from rapport.core.errors import InputError
from rapport.robot.frames.placement import Pose
from rapport.ros.io.frames import FrameFeed
from rapport.ros.io.robot_parameters import on_hardware
from rapport.ros.runtime.node import RapportNode
from rapport.vision.camera.fixed_camera import FixedCamera

_AT_THE_CEILING = 0.95  # the sine of the optical axis's elevation
_LONGEST_MOUNT = 3.0  # m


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
            return self.fixed.pose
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
        if pose is None and on_hardware(self._node):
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
