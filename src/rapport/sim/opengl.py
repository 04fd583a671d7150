"""An OpenGL context that needs no screen and no GPU."""

import importlib
import os
import subprocess
import sys
from ctypes.util import find_library
from functools import cache
from typing import Any

import mujoco

from rapport.core.errors import SetupError

_HEADLESS = ("egl", "osmesa")
_INSTALL = "sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri libosmesa6"
_EGL_PROBE = "from mujoco.egl import GLContext; GLContext(1, 1).make_current()"


def open_context(width: int, height: int) -> Any:
    """By the backend that MUJOCO_GL names, or else EGL, or else OSMesa.

    MuJoCo reads that variable once, on import, so the backend is loaded here instead.
    """
    try:
        context = _module_of(_chosen_backend() or _default_backend()).GLContext(width, height)
        context.make_current()
    except Exception as error:  # PyOpenGL meets a missing library in many different ways
        raise _cannot_render() from error
    return context


def open_buffers(model: Any) -> Any:
    """MuJoCo's buffers in the current context. Some backends show only now that they are dead."""
    try:
        return mujoco.MjrContext(model, mujoco.mjtFontScale.mjFONTSCALE_50.value)
    except mujoco.FatalError as error:
        raise _cannot_render() from error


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


def _module_of(backend: str) -> Any:
    if backend not in _HEADLESS:
        return mujoco
    os.environ["PYOPENGL_PLATFORM"] = backend
    return importlib.import_module(f"mujoco.{backend}")
