"""From a pose in a picture to a body and its aim in the world, for any pose tracker."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from rapport.core.bodies import Body, Landmark
from rapport.core.geometry import vec3
from rapport.core.vectors import Array
from rapport.vision.camera.views import Frame
from rapport.vision.people.depth import DepthImage
from rapport.vision.people.landmarks import EYES, NAMES, SHOULDERS, PoseDetection
from rapport.vision.people.pointing_ray import Aim
from rapport.vision.people.skeleton import PlacedSkeleton, place


def skeletons_in(frame: Frame, detections: Sequence[PoseDetection]) -> list[PlacedSkeleton]:
    lens, depth = frame.lens, None
    if detections and frame.depth is not None:
        metres, size = np.asarray(frame.depth, dtype=np.float32), (lens.width, lens.height)
        if metres.shape[::-1] != size:
            metres = cv2.resize(metres, size, interpolation=cv2.INTER_NEAREST_EXACT)
        depth = DepthImage(metres, lens)
    return [place(each, lens, depth, frame.camera_pose) for each in detections]


def in_world(points: Array, frame: Frame) -> Array:
    pose = frame.pose
    return np.asarray(points @ pose[:3, :3].T + pose[:3, 3])


def body_of(body_id: str, skeleton: PlacedSkeleton, frame: Frame) -> Body:
    visibility = skeleton.detection.visibility
    shares = (skeleton.detection.pixels + 0.5) / frame.rgb.shape[1::-1]
    rows = np.column_stack([shares, in_world(skeleton.points, frame), visibility]).tolist()
    return Body(
        id=body_id,
        position=vec3(in_world(skeleton.eye, frame)),
        facing=vec3(frame.pose[:3, :3] @ skeleton.facing),
        confidence=float(visibility[EYES + SHOULDERS].mean()),
        landmarks=tuple(
            Landmark(name, u, v, (x, y, z), seen)
            for name, (u, v, x, y, z, seen) in zip(NAMES, rows, strict=True)
        ),
    )


def aim_in_world(aim: Aim, frame: Frame) -> Aim:
    turn = frame.pose[:3, :3]
    return replace(
        aim,
        origin=in_world(aim.origin, frame),
        direction=turn @ aim.direction,
        covariance=turn @ aim.covariance @ turn.T,
    )
