"""Imports only the part of MediaPipe that runs graphs.

Its own `__init__` imports every solution and task, and with them Matplotlib and PortAudio.
"""

import importlib
import importlib.util
import sys
from typing import Any

# A graph silently loses the options of a calculator whose message is not registered.
_OPTIONS = {
    "core": "constant_side_packet gate split_vector",
    "image": "warp_affine",
    "tensor": "image_to_tensor inference tensors_to_classification tensors_to_detections "
    "tensors_to_landmarks tensors_to_segmentation",
    "tflite": "ssd_anchors",
    "util": "association detections_to_rects landmarks_smoothing local_file_contents logic "
    "non_max_suppression rect_transformation thresholding visibility_smoothing",
}


def import_graphs() -> None:
    """For the pose and hand graphs. The rest comes when other code asks for one of its names."""
    if "mediapipe" not in sys.modules and (spec := importlib.util.find_spec("mediapipe")):
        sys.modules["mediapipe"] = _put_off(spec)
    importlib.import_module("mediapipe.framework.tool.switch_container_pb2")
    for folder, names in _OPTIONS.items():
        for name in names.split():
            importlib.import_module(f"mediapipe.calculators.{folder}.{name}_calculator_pb2")


def _put_off(spec: Any) -> Any:
    package: Any = importlib.util.module_from_spec(spec)

    def complete(name: str) -> Any:
        if name not in ("solutions", "tasks", "__version__") and not name[:1].isupper():
            raise AttributeError(name)
        del package.__getattr__
        spec.loader.exec_module(package)
        return getattr(package, name)

    package.__getattr__ = complete
    return package
