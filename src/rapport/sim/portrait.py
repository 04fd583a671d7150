"""Pictures of the simulated robot alone, in any pose and with any face."""

import math
from collections.abc import Mapping
from typing import Any

import mujoco

from rapport.core.errors import InputError
from rapport.core.motion import Face
from rapport.core.vectors import Pixels
from rapport.robot.profile import load_profile
from rapport.sim.body import robot_description
from rapport.sim.face import show_face
from rapport.sim.model import ACCENTS, FLOOR_AND_BODY, add_lighting, robot_spec
from rapport.sim.opengl import Renderer

MAX_PIXELS = 4096  # along either side
BACKDROP = (0.56, 0.64, 0.74)

_NO_FACE = Face()
_SAMPLES = 4  # for each pixel
_FIELD_OF_VIEW = 24.0  # degrees
# The height to look at, and the width and height to fit: enough for any gesture.
_UPPER_BODY, _WHOLE_BODY = (1.06, 1.3, 1.16), (0.8, 1.4, 1.75)


class Portrait:
    """Renders the robot alone. Use it from one thread. Raises SetupError if nothing can render."""

    def __init__(self, width: int = 360, height: int = 480) -> None:
        if not (0 < width <= MAX_PIXELS and 0 < height <= MAX_PIXELS):
            raise InputError(f"a picture of {width}x{height}; give sides of 1 to {MAX_PIXELS}")
        spec = robot_spec(ACCENTS[0])
        add_lighting(spec, (-0.5, -0.3, -1))
        sky = {"type": mujoco.mjtTexture.mjTEXTURE_SKYBOX, "rgb1": BACKDROP, "rgb2": BACKDROP}
        spec.add_texture(builtin=mujoco.mjtBuiltin.mjBUILTIN_FLAT, width=4, height=24, **sky)
        spec.visual.quality.numslices, spec.visual.quality.numstacks = 24, 14
        spec.visual.global_.fovy = _FIELD_OF_VIEW
        self._model = spec.compile()
        self._data = mujoco.MjData(self._model)
        self._width, self._height = width, height
        self._renderer = Renderer(self._model, self._data, width, height)
        self._renderer.buffers(width, height, _SAMPLES)  # so that a dead backend fails here

    def render(
        self,
        joints: Mapping[str, float],
        face: Face = _NO_FACE,
        turn: float = 0.0,
        whole: bool = False,
    ) -> Pixels:
        """RGB, from `turn` radians round to its left: from the hips up, or down to the floor.

        A joint that is missing is at rest. Pepper's joints serve too.
        """
        posed = load_profile("sim").rest | dict(joints)
        posed["HipPitch"] += posed.get("KneePitch", 0.0)
        for joint, position in robot_description()[1].with_mimics(posed).items():
            self._data.joint(joint).qpos = position
        show_face(self._model, "", face)
        mujoco.mj_fwdKinematics(self._model, self._data)
        self._renderer.aim(self._camera(turn, whole), [FLOOR_AND_BODY])
        return self._renderer.render(self._width, self._height, _SAMPLES)

    def close(self) -> None:
        self._renderer.close()

    def __enter__(self) -> "Portrait":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _camera(self, turn: float, whole: bool) -> Any:
        middle, wide, high = _WHOLE_BODY if whole else _UPPER_BODY
        span = max(high, wide * self._height / self._width)
        camera = mujoco.MjvCamera()
        camera.lookat = (0.05, 0.0, middle)
        camera.distance = span / 2 / math.tan(math.radians(_FIELD_OF_VIEW) / 2)
        camera.azimuth, camera.elevation = 180 + math.degrees(turn), -4.0
        return camera
