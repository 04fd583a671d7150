"""People as a camera sees them."""

from dataclasses import dataclass
from typing import Literal

from rapport.core.geometry import WORLD_FRAME, Vec3
from rapport.core.statements import Score

# Two landmarks that are no part of a skeleton. The first lies ahead of the eyes, the way that the
# face points, and its visibility is the confidence in that. The second is where a laptop's camera
# stands in for the robot: to face it is to face the robot.
FACE_AHEAD, VIEWPOINT = "face_ahead", "viewpoint"
# Two more lie at the nose while a face smiles, and while it is lifted to the camera. The
# visibility of each is the confidence in that.
SMILE, FACE_LIFTED = "smile", "face_lifted"


@dataclass(frozen=True)
class Landmark:
    """A point of a body: `u` and `v` in the image, from 0 to 1, and its position in space."""

    name: str
    u: float
    v: float
    position: Vec3
    visibility: float


@dataclass(frozen=True)
class Body:
    """`position` is between the eyes; `facing` is the unit vector out of the chest."""

    id: str
    position: Vec3
    facing: Vec3 | None = None
    confidence: float = 1.0
    landmarks: tuple[Landmark, ...] = ()

    def landmark(self, name: str) -> Landmark | None:
        return next((each for each in reversed(self.landmarks) if each.name == name), None)


@dataclass(frozen=True)
class Bodies:
    stamp: float
    bodies: tuple[Body, ...]
    frame: str = WORLD_FRAME


@dataclass(frozen=True)
class BodyAffect:
    """Each axis runs from -1 to 1, with 0 for a neutral person. None means that it is unknown."""

    body_id: str = ""
    pleasure: float | None = None
    arousal: float | None = None
    dominance: float | None = None
    confidence: float = 0.0
    pose: str = ""
    cues: tuple[Score, ...] = ()


@dataclass(frozen=True)
class BodyAffects:
    stamp: float
    bodies: tuple[BodyAffect, ...]


@dataclass(frozen=True)
class Pointing:
    """One held pointing, from `start` to `end`; later reports of the same `id` replace earlier.

    `covariance` is that of the unit vector `direction`: 3 by 3, row by row, in square radians.
    All zeros means that it is not known.
    """

    origin: Vec3
    direction: Vec3
    covariance: tuple[float, ...] = (0.0,) * 9
    id: str = ""
    body_id: str = ""
    stamp: float = 0.0
    start: float = 0.0
    end: float = 0.0
    ongoing: bool = False
    arm: Literal["", "left", "right"] = ""
    confidence: float = 1.0
    frame: str = WORLD_FRAME
