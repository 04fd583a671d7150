"""MediaPipe's networks, each on its own and without state, so that they serve any number of people.

`mp.solutions.pose` joins the same detector and landmark model into a graph that follows one person.
"""

import importlib
import importlib.util
import math
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from rapport.core.errors import SetupError
from rapport.core.vectors import Array, Pixels
from rapport.vision.people.crops import cut
from rapport.vision.people.landmarks import (
    PoseDetection,
    Region,
    body_region,
    detection,
    native_logs_hidden,
)
from rapport.vision.people.mediapipe_release import INSTALL

_ToPixels = Callable[[Array], Array]

_DETECTOR_INPUT, _FACE_INPUT = 224, 192  # pixels a side
_MAX_SQUARE, _SHRUNK = 900, 320

_DETECTOR = """
input_stream: "image" output_stream: "found"
node { calculator: "PoseDetectionCpu" input_stream: "IMAGE:image"
       output_stream: "DETECTIONS:found" }
"""
_POSE = """
input_stream: "image" input_stream: "roi"
output_stream: "points" output_stream: "shape" output_stream: "framing"
node { calculator: "PoseLandmarkByRoiCpu" input_stream: "IMAGE:image" input_stream: "ROI:roi"
       input_side_packet: "MODEL_COMPLEXITY:complexity"
       input_side_packet: "ENABLE_SEGMENTATION:segmentation"
       output_stream: "LANDMARKS:points" output_stream: "WORLD_LANDMARKS:shape"
       output_stream: "AUXILIARY_LANDMARKS:framing" }
"""
_HAND = """
input_stream: "image" input_stream: "roi" output_stream: "points" output_stream: "shape"
node { calculator: "HandLandmarkCpu" input_stream: "IMAGE:image" input_stream: "ROI:roi"
       input_side_packet: "MODEL_COMPLEXITY:complexity"
       output_stream: "LANDMARKS:points" output_stream: "WORLD_LANDMARKS:shape" }
"""
_FACE = """
input_stream: "image" input_stream: "roi" output_stream: "points"
node { calculator: "FaceLandmarkCpu" input_stream: "IMAGE:image" input_stream: "ROI:roi"
       input_side_packet: "WITH_ATTENTION:attention" output_stream: "LANDMARKS:points" }
"""

# A graph silently loses the options of a calculator whose message is not registered.
_OPTIONS = {
    "core": "constant_side_packet gate split_vector",
    "image": "warp_affine",
    "tensor": "image_to_tensor inference tensors_to_classification tensors_to_detections "
    "tensors_to_landmarks tensors_to_segmentation",
    "tflite": "ssd_anchors",
    "util": "association detections_to_rects landmarks_refinement landmarks_smoothing "
    "local_file_contents logic non_max_suppression rect_transformation thresholding "
    "visibility_smoothing",
}


class GraphBackend:
    """`LandmarkModels` on the graphs and models inside MediaPipe's wheels up to 0.10.21."""

    def __init__(self, description: str) -> None:
        self.description = description
        self.runs = 0
        self._graphs: list[Any] = []
        self._detector = self._load(_DETECTOR)
        self._pose = self._load(_POSE, complexity=1, segmentation=False)

    def people(
        self, rgb: Pixels, within: Region, hidden: Sequence[Region] = ()
    ) -> list[tuple[Region, float]]:
        self.runs += 1
        image = cut(rgb, within, _DETECTOR_INPUT, hidden)
        found = self._detector.process(image).found or ()
        return [
            (_framing(within.pixels, each.location_data.relative_keypoints), each.score[0])
            for each in sorted(found, key=lambda each: -each.score[0])
        ]

    def body(self, rgb: Pixels, within: Region) -> PoseDetection | None:
        result, shown = self._run(self._pose, rgb, within)
        if not result.points:
            return None
        found = np.array([(p.x, p.y, p.visibility) for p in result.points.landmark])
        region = _framing(shown, result.framing.landmark)
        return detection(rgb, shown(found[:, :2]), _shape(result.shape), found[:, 2], region)

    def hand(self, rgb: Pixels, within: Region) -> tuple[Array, Array] | None:
        result, shown = self._run(self._hand, rgb, within)
        if not result.points:
            return None
        shares = np.array([(p.x, p.y) for p in result.points.landmark])
        shape = _shape(result.shape)
        return shown(shares), shape - shape[0]

    def face(self, rgb: Pixels, within: Region) -> Array | None:
        image = cut(rgb, within, _FACE_INPUT)
        points = self._face.process({"image": image, "roi": _roi(0.5, 0.5, 1.0, 0.0)}).points
        return within.in_depth(_shape(points)) if points else None

    def close(self) -> None:
        while self._graphs:
            self._graphs.pop().close()

    @cached_property
    def _hand(self) -> Any:
        with native_logs_hidden():
            return self._load(_HAND, complexity=0)

    @cached_property
    def _face(self) -> Any:
        with native_logs_hidden():
            return self._load(_FACE, attention=False)

    def _run(self, graph: Any, rgb: Pixels, within: Region) -> tuple[Any, _ToPixels]:
        """The graph's outputs, and what turns their coordinates into the image's pixels."""
        self.runs += 1
        # MediaPipe needs a square image to turn landmarks rightly, and shrinks without filtering.
        side = round(within.side * (abs(math.cos(within.angle)) + abs(math.sin(within.angle)))) + 2
        left, top = (round(each - side / 2) for each in within.centre)
        square = Region(np.array([left, top]) + (side - 1) / 2, side)
        image = cut(rgb, square, _SHRUNK) if side > _MAX_SQUARE else _crop(rgb, left, top, side)
        x, y = (within.centre - square.centre) / side + 0.5
        roi = _roi(x, y, within.side / side, within.angle)
        return graph.process({"image": image, "roi": roi}), square.pixels

    def _load(self, text: str, **options: object) -> Any:
        try:
            import_graphs()
            from google.protobuf.text_format import Parse
            from mediapipe.framework.calculator_pb2 import CalculatorGraphConfig
            from mediapipe.python.solution_base import SolutionBase

            config = Parse(text, CalculatorGraphConfig())
            graph = SolutionBase(graph_config=config, side_inputs=options)
            inputs = {"image": np.zeros((64, 64, 3), np.uint8), "roi": _roi(0.5, 0.5, 1.0, 0.0)}
            graph.process({name: inputs[name] for name in config.input_stream})  # awaits the model
        except (ImportError, OSError, RuntimeError) as error:
            cause = str(error).partition("\n")[0]
            raise SetupError(f"MediaPipe's models do not load ({cause}); {INSTALL}") from error
        self._graphs.append(graph)
        return graph


def _roi(x: float, y: float, side: float, angle: float) -> Any:
    from mediapipe.framework.formats.rect_pb2 import NormalizedRect

    return NormalizedRect(x_center=x, y_center=y, width=side, height=side, rotation=angle)


def _crop(rgb: Pixels, left: int, top: int, side: int) -> Pixels:
    """Beyond the image it is black."""
    square = np.zeros((side, side, 3), np.uint8)
    part = rgb[max(top, 0) : max(top + side, 0), max(left, 0) : max(left + side, 0)]
    square[max(-top, 0) :, max(-left, 0) :][: len(part), : part.shape[1]] = part
    return square


def _framing(shown: _ToPixels, points: Any) -> Region:
    """The region of a body, from a model's two points: between the hips, and above the head."""
    hips, top = shown(np.array([(points[i].x, points[i].y) for i in (0, 1)]))
    return body_region(hips, top)


def _shape(landmarks: Any) -> Array:
    return np.array([(p.x, p.y, p.z) for p in landmarks.landmark])


def import_graphs() -> None:
    """Imports only the part of MediaPipe that runs graphs; the rest comes when it is asked for.

    Its own `__init__` imports every solution and task, and with them Matplotlib and PortAudio.
    """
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
