"""Builds `.task` files from the networks in the pinned MediaPipe, so that tests download none.

For a bench, run `python test/support/task_bundles.py FOLDER`.
"""

import sys
import zipfile
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

_SIGNED, _UNIT = (127.5, 127.5), (0.0, 255.0)  # the mean and deviation that scale a network's input
_NETWORKS = {
    "pose_detector": ("pose_detection/pose_detection", _SIGNED),
    "pose_landmarks_detector": ("pose_landmark/pose_landmark_full", _UNIT),
    "hand_detector": ("palm_detection/palm_detection_full", _UNIT),
    "hand_landmarks_detector": ("hand_landmark/hand_landmark_full", _UNIT),
    "face_detector": ("face_detection/face_detection_short_range", _SIGNED),
    "face_landmarks_detector": ("face_landmark/face_landmark", _UNIT),
}


def build_bundles(folder):
    """Writes pose.task, hand.task and face.task into `folder`, and returns it."""
    folder.mkdir(parents=True, exist_ok=True)
    for kind in ("pose", "hand", "face"):
        with zipfile.ZipFile(folder / f"{kind}.task", "w") as bundle:
            for name in (f"{kind}_detector", f"{kind}_landmarks_detector"):
                bundle.writestr(f"{name}.tflite", _network(name))
    return folder


@cache
def _network(name):
    """The Tasks API reads the input's scaling from the model, where a graph states it itself."""
    from mediapipe.tasks.python.metadata.metadata_writers import metadata_writer, writer_utils

    source, (mean, deviation) = _NETWORKS[name]
    network = (
        distribution("mediapipe").locate_file(f"mediapipe/modules/{source}.tflite").read_bytes()
    )
    writer = metadata_writer.MetadataWriter.create(bytearray(network))
    writer.add_general_info("for Rapport's tests").add_image_input([mean], [deviation])
    for output in writer_utils.get_output_tensor_names(network):
        writer.add_feature_output(output)
    return bytes(writer.populate()[0])


if __name__ == "__main__":
    build_bundles(Path(sys.argv[1]))
