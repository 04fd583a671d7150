"""Which way a face is turned, and whether it smiles. Nothing else is kept of it."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from rapport.core.bodies import FACE_AHEAD, FACE_LIFTED, SMILE, Body, Landmark
from rapport.core.geometry import vec3
from rapport.core.vectors import Array, Pixels, middle, unit
from rapport.vision.camera.views import Frame
from rapport.vision.people.landmarks import EARS, EYES, HIPS, NOSE, SHOULDERS, PoseDetection, Region
from rapport.vision.people.models import LandmarkModels
from rapport.vision.people.skeleton import PlacedSkeleton

# The confidence in a direction from the face mesh, the pose's head, and the chest.
BY_MESH, BY_HEAD, BY_CHEST = 0.9, 0.8, 0.5

_MOUTH = [9, 10]
_HEAD = slice(0, 11)
_BROW, _CHIN, _RIGHT_CHEEK, _LEFT_CHEEK = 10, 152, 234, 454  # of the mesh
_LIP_CORNERS, _EYE_CORNERS = [61, 291], [33, 263]
_SMILING = 0.62, 0.68  # the mouth's width, of that across the eyes: from no smile to a sure one
_LOWERED = 0.05, 0.18  # rad below the line to the camera: from surely lifted to not
_NOSE_AHEAD, _EARS_APART = 0.11, 0.15  # m
# The pose model draws a profile as less turned than it is.
_DRAWN, _TRUE = np.radians([0, 45, 80, 180]), np.radians([0, 45, 95, 180])
_CROP = 0.3  # m a side
_SMALLEST_CROP = 28  # pixels
_WIDEST_MESH = 1.1  # rad; further round, the mesh loses the face or turns it to the front
_INTERVAL = 0.25  # s between runs of the mesh on one face
_AHEAD = 0.3  # m from the eyes to the landmark


@dataclass
class FaceReader:
    """Reads one person's face. Between runs of the mesh, the pose's head follows its turns."""

    _read_at: float = -math.inf
    _read: PoseDetection | None = None
    _correction: float | None = None
    _signs: dict[str, float] = field(default_factory=dict)

    def yaw(
        self, models: LandmarkModels, rgb: Pixels, body: PoseDetection, stamp: float
    ) -> tuple[float, float, dict[str, float]]:
        """Radians from facing the camera towards the image's right, the confidence in that,
        and the confidence in what else the mesh shows, by the name of its landmark."""
        if body.visibility[[NOSE, *EARS]].min() < 0.5:
            across = body.shape[SHOULDERS[0]] - body.shape[SHOULDERS[1]]
            return math.atan2(across[2], across[0]), BY_CHEST, {}
        rough = head_yaw(body)
        if abs(rough) > _WIDEST_MESH:
            self._correction = None
        elif body is not self._read and not 0 <= stamp - self._read_at < _INTERVAL:
            exact, self._signs = _read_mesh(models, rgb, body)
            self._read, self._read_at = body, stamp
            self._correction = None if exact is None else exact - rough
        if self._correction is None:
            return rough, BY_HEAD, {}
        return rough + self._correction, BY_MESH, self._signs


def head_yaw(body: PoseDetection) -> float:
    """From where the nose shows between the ears. The model's own depths follow the chest."""
    across = body.pixels @ body.region.axes[:, 0]
    left, right = across[EARS]
    nose = across[NOSE] - (left + right) / 2
    drawn = math.atan2(nose / _NOSE_AHEAD, (left - right) / _EARS_APART)
    return math.copysign(float(np.interp(abs(drawn), _DRAWN, _TRUE)), drawn)


def with_face(
    body: Body,
    skeleton: PlacedSkeleton,
    frame: Frame,
    yaw: float,
    confidence: float,
    signs: dict[str, float],
) -> Body:
    """The body, with the landmarks that tell where its face points and what it shows."""
    sight = unit(skeleton.eye)
    right = unit(np.cross(np.append(skeleton.detection.region.axes[:, 1], 0.0), sight))
    ahead = skeleton.eye + _AHEAD * (math.sin(yaw) * right - math.cos(yaw) * sight)
    u, v = ((skeleton.camera.project(ahead) + 0.5) / frame.rgb.shape[1::-1]).tolist()
    mark = Landmark(FACE_AHEAD, u, v, vec3(frame.in_world(ahead)), confidence)
    nose = body.landmarks[NOSE]
    shown = [replace(nose, name=name, visibility=sure) for name, sure in signs.items() if sure]
    return replace(body, landmarks=(*body.landmarks, *shown, mark))


def _read_mesh(
    models: LandmarkModels, rgb: Pixels, body: PoseDetection
) -> tuple[float | None, dict[str, float]]:
    """The yaw, or None without a mesh, and the signs."""
    crop = _face_region(body)
    mesh = models.face(rgb, crop) if crop.side >= _SMALLEST_CROP else None
    # Given an older network than it expects, the Tasks API returns a flat jumble.
    if mesh is None or not mesh[:, 2].any():
        return None, {}
    normal = np.cross(mesh[_CHIN] - mesh[_BROW], mesh[_LEFT_CHEEK] - mesh[_RIGHT_CHEEK])
    width = math.dist(*mesh[_LIP_CORNERS]) / max(math.dist(*mesh[_EYE_CORNERS]), 1e-9)
    pitch = math.atan2(
        normal[:2] @ crop.axes[:, 1], math.hypot(normal[:2] @ crop.axes[:, 0], normal[2])
    )
    signs = {
        SMILE: float(np.interp(width, _SMILING, (0, 1))),
        FACE_LIFTED: float(np.interp(pitch, _LOWERED, (1, 0))),
    }
    return math.atan2(normal[:2] @ crop.axes[:, 0], -normal[2]), signs


def _face_region(body: PoseDetection) -> Region:
    """The pose has found the head already, which spares the face detector."""

    def trunk(points: Array) -> float:
        return math.dist(middle(points, SHOULDERS)[:2], middle(points, HIPS)[:2])

    pixels = body.pixels
    scale = trunk(pixels) / max(trunk(body.shape), 0.1)
    side = max(_CROP * scale, 1.7 * float(np.ptp(pixels[_HEAD], axis=0).max()))
    centre = 0.75 * pixels[EYES + _MOUTH].mean(axis=0) + 0.25 * middle(pixels, EARS)
    return Region(centre, side, body.region.angle)
