"""One picture of a robot in the poses that show a wrong joint or sign at a glance."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from rapport.core.motion import ArmPose, BodyPose
from rapport.robot.arm import flipped
from rapport.robot.profile import Profile
from rapport.sim.description import RobotDescription
from rapport.sim.drawing.visuals import Visual
from rapport.sim.portrait import Portrait

_WIDTH, _HEIGHT, _COLUMNS = 420, 400, 3
_FRONT, _ASIDE = 0.0, 0.9  # rad round to its left


def pose_sheet(robot: RobotDescription) -> Image.Image:
    """Each pose has a caption that says what it should show. Raises SetupError without OpenGL."""
    profile = robot.profile
    if "head" in profile.parts:  # a red rod shows its gaze, since a head may have no face
        balls = robot.height * np.array([(0, 0, 0, 0.005), (0, 0, 0.25, 0.005)])
        gaze = Visual(robot.camera, "hull", np.eye(4), balls, (0.9, 0.1, 0.1))
        robot = replace(robot, visuals=(*robot.visuals, gaze))
    poses = _poses(profile)
    rows = -(-len(poses) // _COLUMNS)
    sheet = Image.new("RGB", (_WIDTH * min(len(poses), _COLUMNS), _HEIGHT * rows), "white")
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(17)
    with Portrait(_WIDTH, _HEIGHT, robot) as portrait:
        for index, (caption, pose, moving, turn) in enumerate(poses):
            x, y = _WIDTH * (index % _COLUMNS), _HEIGHT * (index // _COLUMNS)
            joints = profile.to_joints(pose, tucked={*profile.pointers} - {moving})
            picture = portrait.render(joints, turn=turn, whole=bool(profile.pointers) or not index)
            sheet.paste(Image.fromarray(picture), (x, y))
            draw.text((x + 8, y + 6), caption, "black", font)
    return sheet


def _poses(profile: Profile) -> list[tuple[str, BodyPose, str, float]]:
    """Captions, poses, the arm that moves, and the side that they are seen from."""
    poses = [("at rest, from the front", BodyPose(), "", _FRONT)]
    for caption, movement, pose, turn in (
        ("looks to its left", "head_yaw", BodyPose(head_yaw=0.7), _FRONT),
        ("looks down", "head_pitch", BodyPose(head_pitch=0.45), _ASIDE),
        ("leans forward", "lean", BodyPose(lean=0.3), _ASIDE),
    ):
        poses += [(caption, pose, "", turn)] if profile.makes(movement) else []
    for side, words, way, turn in (
        ("left", "ahead", (1.0, 0.0, 0.0), _ASIDE),
        ("right", "outwards and up", (0.6, 0.64, 0.48), _FRONT),
    ):
        if side in profile.pointers:
            arm = ArmPose(ArmPose().upper if profile.points_from_elbow(side) else way, way)
            pose = BodyPose(left=arm, right=flipped(arm))
            poses.append((f"its {side} arm points {words}", pose, side, turn))
    return poses
