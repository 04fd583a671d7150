"""An OpenGL context that needs no screen and no GPU."""

import importlib
import os
import sys
from typing import Any

import mujoco

from rapport.core.errors import SetupError

_HEADLESS = ("egl", "osmesa")
_INSTALL = "sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri libosmesa6"


def open_context(width: int, height: int) -> Any:
    """By the backend that MUJOCO_GL names, or else EGL, or else OSMesa.

    MuJoCo reads that variable once, on import, so the backend is loaded here instead.
    """
    chosen = os.environ.get("MUJOCO_GL", "").strip().lower()
    faults = []
    for backend in [chosen] if chosen else _HEADLESS:
        try:
            context = _module_of(backend).GLContext(width, height)
            context.make_current()
        except Exception as error:  # PyOpenGL meets a missing library in many different ways
            faults.append(f"{backend}: {' '.join(str(error).split())[:80]}")
        else:
            return context
    fix = f"unset MUJOCO_GL, or run `{_INSTALL}`" if chosen else f"run `{_INSTALL}`"
    raise SetupError(f"the simulator cannot render ({'; '.join(faults)}): {fix}")


def _module_of(backend: str) -> Any:
    if backend not in _HEADLESS:
        return mujoco
    if os.environ.get("PYOPENGL_PLATFORM") != backend:
        # PyOpenGL binds to one platform when first imported, even one that then fails.
        for name in [name for name in sys.modules if name.partition(".")[0] == "OpenGL"]:
            del sys.modules[name]
        os.environ["PYOPENGL_PLATFORM"] = backend
    return importlib.import_module(f"mujoco.{backend}")
