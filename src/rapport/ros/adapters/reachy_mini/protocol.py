"""Between Reachy Mini's joints, as its profile names them, and the JSON of its daemon.

The daemon takes and gives the head's pose from the foot, so its yaw includes the body's.
"""

import json
import math
from collections.abc import Mapping

from pydantic import BaseModel, ConfigDict, ValidationError

from rapport.core.errors import InputError
from rapport.core.geometry import wrap_angle

JOINTS = (
    *("body_yaw", "head_lift", "head_yaw", "head_pitch", "head_roll"),
    *("left_antenna", "right_antenna"),
)
MAX_NECK_YAW = math.radians(65)

_CAMERA = (0.0437, 0.0, 0.0512)  # m from the point that the head turns about
_CHAIN = (  # each joint, its axis, and the link that it moves
    ("body_yaw", "0 0 1", "body"),
    ("head_lift", "0 0 1", "neck"),
    ("head_yaw", "0 0 1", "neck_turned"),
    ("head_pitch", "0 1 0", "neck_bowed"),
    ("head_roll", "1 0 0", "head"),
)


class _Finite(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _HeadPose(_Finite):
    z: float
    roll: float
    pitch: float
    yaw: float


class DaemonState(_Finite):
    """What the daemon reports of the robot."""

    head_pose: _HeadPose
    body_yaw: float
    antennas_position: tuple[float, float]  # right, left
    control_mode: str | None = None

    @property
    def joints(self) -> dict[str, float]:
        head, (right, left) = self.head_pose, self.antennas_position
        neck = wrap_angle(head.yaw - self.body_yaw)
        positions = self.body_yaw, head.z, neck, head.pitch, head.roll, left, right
        return dict(zip(JOINTS, positions, strict=True))


def state_of(message: str | bytes) -> DaemonState:
    try:
        return DaemonState.model_validate_json(message)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "message"
        raise InputError(f"its state cannot be read ({place}: {first['msg']})") from None


def target_of(joints: Mapping[str, float]) -> str:
    yaw = joints["body_yaw"] + min(max(joints["head_yaw"], -MAX_NECK_YAW), MAX_NECK_YAW)
    head = {"z": joints["head_lift"], "roll": joints["head_roll"], "pitch": joints["head_pitch"]}
    return json.dumps(
        {
            "target_head_pose": {"x": 0.0, "y": 0.0, **head, "yaw": yaw},
            "target_antennas": [joints["right_antenna"], joints["left_antenna"]],
            "target_body_yaw": joints["body_yaw"],
        }
    )


def description(eye_height: float) -> str:
    """A URDF with no shapes, from which the camera's pose follows. The maker's has the six rods."""
    parts, parent = ['<link name="base_footprint"/>'], "base_footprint"
    for joint, axis, link in _CHAIN:
        kind = "prismatic" if joint == "head_lift" else "continuous"
        up = eye_height - _CAMERA[2] if parent == "base_footprint" else 0.0
        inside = (
            f'<origin xyz="0 0 {up:.4f}"/><axis xyz="{axis}"/>'
            '<limit lower="-0.05" upper="0.05" effort="0" velocity="0"/>'
        )
        parts.append(_joined(joint, kind, parent, link, inside))
        parent = link
    optical = f'<origin xyz="{" ".join(map(str, _CAMERA))}" rpy="-1.570796 0 -1.570796"/>'
    parts.append(_joined("camera", "fixed", parent, "camera_optical", optical))
    return f'<robot name="reachy_mini">{"".join(parts)}</robot>'


def _joined(joint: str, kind: str, parent: str, link: str, inside: str) -> str:
    ends = f'<parent link="{parent}"/><child link="{link}"/>'
    return f'<link name="{link}"/><joint name="{joint}" type="{kind}">{ends}{inside}</joint>'
