"""Pictures of the simulated robot alone, in any pose and with any face."""

import math
from collections.abc import Mapping
from typing import Any

import mujoco
import numpy as np
from numpy.typing import NDArray

from rapport.core.errors import InputError
from rapport.core.motion import Face
from rapport.robot.profile import load_profile
from rapport.sim.body import robot_description
from rapport.sim.face import show_face
from rapport.sim.model import ACCENTS, add_lighting, robot_spec
from rapport.sim.opengl import open_buffers, open_context

MAX_PIXELS = 4096  # along either side
BACKDROP = (0.56, 0.64, 0.74)

_NO_FACE = Face()
_FIELD_OF_VIEW = 24.0  # degrees
# The height to look at, and the width and height to fit: enough for any gesture.
_UPPER_BODY, _WHOLE_BODY = (1.06, 1.3, 1.16), (0.8, 1.4, 1.75)


class Portrait:
    """Use it from one thread. Raises SetupError if nothing can render."""

    def __init__(self, width: int = 360, height: int = 480) -> None:
        if not (0 < width <= MAX_PIXELS and 0 < height <= MAX_PIXELS):
            raise InputError(f"a picture of {width}x{height}; give sides of 1 to {MAX_PIXELS}")
        spec = robot_spec(ACCENTS[0])
        add_lighting(spec, (-0.5, -0.3, -1))
        sky = {"type": mujoco.mjtTexture.mjTEXTURE_SKYBOX, "rgb1": BACKDROP, "rgb2": BACKDROP}
        spec.add_texture(builtin=mujoco.mjtBuiltin.mjBUILTIN_FLAT, width=4, height=24, **sky)
        spec.visual.quality.offsamples = 4
        spec.visual.quality.numslices, spec.visual.quality.numstacks = 24, 14
        spec.visual.global_.offwidth, spec.visual.global_.offheight = width, height
        spec.visual.global_.fovy = _FIELD_OF_VIEW
        self._model = spec.compile()
        self._data = mujoco.MjData(self._model)
        self._scene = mujoco.MjvScene(self._model, self._model.ngeom)
        self._viewport = mujoco.MjrRect(0, 0, width, height)
        self._gl = open_context(width, height)
        self._buffers = open_buffers(self._model)

    def render(
        self,
        joints: Mapping[str, float],
        face: Face = _NO_FACE,
        turn: float = 0.0,
        whole: bool = False,
    ) -> NDArray[np.uint8]:
        """RGB, from `turn` radians round to its left: from the hips up, or down to the floor.

        A joint that is missing is at rest. Pepper's joints serve too.
        """
        if self._gl is None:
            raise RuntimeError("the portrait is closed")
        posed = load_profile("sim").rest | dict(joints)
        posed["HipPitch"] += posed.get("KneePitch", 0.0)
        for joint, position in robot_description()[1].with_mimics(posed).items():
            self._data.joint(joint).qpos = position
        show_face(self._model, "", face)
        mujoco.mj_kinematics(self._model, self._data)
        mujoco.mj_comPos(self._model, self._data)
        mujoco.mj_camlight(self._model, self._data)
        camera, everything = self._camera(turn, whole), mujoco.mjtCatBit.mjCAT_ALL.value
        mujoco.mjv_updateScene(
            self._model, self._data, mujoco.MjvOption(), None, camera, everything, self._scene
        )
        self._gl.make_current()
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self._buffers)
        mujoco.mjr_render(self._viewport, self._scene, self._buffers)
        rgb = np.empty((self._viewport.height, self._viewport.width, 3), dtype=np.uint8)
        mujoco.mjr_readPixels(rgb, None, self._viewport, self._buffers)
        return np.ascontiguousarray(rgb[::-1])

    def close(self) -> None:
        if self._gl is not None:
            self._gl.make_current()
            self._buffers.free()
            self._gl.free()
            self._gl = None

    def __enter__(self) -> "Portrait":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _camera(self, turn: float, whole: bool) -> Any:
        middle, wide, high = _WHOLE_BODY if whole else _UPPER_BODY
        span = max(high, wide * self._viewport.height / self._viewport.width)
        camera = mujoco.MjvCamera()
        camera.lookat = (0.05, 0.0, middle)
        camera.distance = span / 2 / math.tan(math.radians(_FIELD_OF_VIEW) / 2)
        camera.azimuth, camera.elevation = 180 + math.degrees(turn), -4.0
        return camera
