"""Renders MuJoCo scenes in an OpenGL context that needs no screen and no GPU."""

import importlib
import os
import subprocess
import sys
from collections.abc import Collection
from ctypes.util import find_library
from functools import cache
from typing import Any

import mujoco
import numpy as np
from numpy.typing import NDArray

from rapport.core.errors import SetupError
from rapport.core.vectors import Pixels

Depths = NDArray[np.float32]

_HEADLESS = ("egl", "osmesa")
_INSTALL = "sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri libosmesa6"
_EGL_PROBE = "from mujoco.egl import GLContext; GLContext(1, 1).make_current()"


class Renderer:
    """Draws one model. Use it from one thread. Raises SetupError if nothing can render.

    The size is the largest picture's. `scene` has room for `decorations` geoms of no model.
    """

    def __init__(
        self, model: Any, data: Any, width: int, height: int, decorations: int = 0
    ) -> None:
        self._model, self._data = model, data
        self.scene = mujoco.MjvScene(model, model.ngeom + decorations)
        self._gl = open_context(width, height)
        self._buffers: dict[tuple[int, int, int], Any] = {}

    def aim(self, camera: Any, groups: Collection[int]) -> None:
        """Fills `scene` with the geoms of those groups, as they are now posed."""
        options, every = mujoco.MjvOption(), mujoco.mjtCatBit.mjCAT_ALL.value
        options.geomgroup[:] = [group in groups for group in range(len(options.geomgroup))]
        mujoco.mjv_updateScene(self._model, self._data, options, None, camera, every, self.scene)

    def render(self, width: int, height: int, samples: int, depth: Depths | None = None) -> Pixels:
        """RGB. `depth` is filled bottom row first, from 0 at the far plane to 1 at the near one."""
        buffers = self.buffers(width, height, samples)
        viewport = mujoco.MjrRect(0, 0, width, height)
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, buffers)
        mujoco.mjr_render(viewport, self.scene, buffers)
        rgb = np.empty((height, width, 3), dtype=np.uint8)
        mujoco.mjr_readPixels(rgb, depth, viewport, buffers)
        return np.ascontiguousarray(rgb[::-1])

    def buffers(self, width: int, height: int, samples: int) -> Any:
        """MuJoCo's buffers for such pictures. Some backends show only now that they are dead."""
        if self._gl is None:
            raise RuntimeError("the renderer is closed")
        self._gl.make_current()
        if (key := (width, height, samples)) not in self._buffers:
            visual = self._model.vis
            visual.global_.offwidth, visual.global_.offheight, visual.quality.offsamples = key
            try:
                buffers = mujoco.MjrContext(self._model, mujoco.mjtFontScale.mjFONTSCALE_50.value)
            except mujoco.FatalError as error:
                raise _cannot_render() from error
            buffers.readDepthMap = mujoco.mjtDepthMap.mjDEPTH_ZEROFAR
            self._buffers[key] = buffers
        return self._buffers[key]

    def close(self) -> None:
        if self._gl is not None:
            self._gl.make_current()
            for buffers in self._buffers.values():
                buffers.free()
            self._gl.free()
            self._gl = None


def open_context(width: int, height: int) -> Any:
    """By the backend that MUJOCO_GL names, or else EGL, or else OSMesa.

    MuJoCo reads that variable once, on import, so the backend is loaded here instead.
    """
    try:
        backend, module = _chosen_backend() or _default_backend(), mujoco
        if backend in _HEADLESS:
            os.environ["PYOPENGL_PLATFORM"] = backend
            module = importlib.import_module(f"mujoco.{backend}")
        context = module.GLContext(width, height)
        context.make_current()
    except Exception as error:  # PyOpenGL meets a missing library in many different ways
        raise _cannot_render() from error
    return context


def _cannot_render() -> SetupError:
    chosen = _chosen_backend()
    fault = f"MUJOCO_GL={chosen}: unset it, or" if chosen else "EGL or OSMesa:"
    return SetupError(f"the simulator cannot render with {fault} run `{_INSTALL}`")


def _chosen_backend() -> str:
    return os.environ.get("MUJOCO_GL", "").strip().lower()


@cache
def _default_backend() -> str:
    """EGL is tried in another process: once it is loaded, even in vain, MuJoCo ignores OSMesa."""
    if not find_library("OSMesa"):
        return "egl"
    settings = os.environ | {"PYOPENGL_PLATFORM": "egl"}
    probe = subprocess.run([sys.executable, "-c", _EGL_PROBE], env=settings, capture_output=True)
    return "osmesa" if probe.returncode else "egl"
