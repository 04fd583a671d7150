"""The `webcam` node: a camera, or a file played in real time, to images and their calibration."""

from collections.abc import Callable
from pathlib import Path

from sensor_msgs.msg import CameraInfo, Image

from rapport.bags.options import BagOptions
from rapport.bags.paths import is_bag
from rapport.ros.io.device import DeviceNode
from rapport.ros.io.sensor_messages import camera_info_of, image_of
from rapport.ros.runtime.messages import header_at
from rapport.ros.runtime.node import LAST_RELIABLE, run_node
from rapport.vision.camera.views import Frame
from rapport.vision.camera.webcam import PlayedPictures, Webcam, WebcamSettings, device_named


class WebcamNode(DeviceNode[Frame]):
    """Publishes a webcam's or a file's pictures. A bag brings its calibration and its depth."""

    def __init__(self) -> None:
        super().__init__("webcam")
        source = self.parameter("source", "0", "A camera's number or path, a file or a bag.")
        rate = self.parameter("rate", 10.0, "Images a second, at most.", (0.1, 60))
        self._frame = self.parameter("frame", "webcam_optical", "The images' optical frame.")
        self._lens = lens = WebcamSettings(
            self.parameter("width", 640, "Pixels asked of the camera; larger images are shrunk."),
            self.parameter("height", 360, "Pixels asked of the camera."),
            self.parameter("field_of_view", 75.0, "Degrees, from corner to corner."),
            self.parameter("mirrored", False, "The source shows a mirror image, to be undone."),
        )
        bag = BagOptions(
            self.parameter("bag_image_topic", "", "A bag's colour images, or empty to choose."),
            self.parameter("bag_depth_topic", "", "A bag's depth, none, or empty to choose."),
        )
        self._publish_depth: Callable[[Image], None] | None = None
        self._publish_info = self.output("camera/camera_info", CameraInfo, LAST_RELIABLE)
        self._publish_image = self.output("camera/image_raw", Image, LAST_RELIABLE)
        if device := device_named(source):
            self.read_from(Webcam(device, lens, self.now), 1 / rate, live=True)
        else:
            self.check_file(Path(source))
            self.read_from(PlayedPictures(source, bag), 1 / rate, live=False)
            # A real robot must never take the recorded room for the way ahead.
            if is_bag(Path(source)) and not self.on_hardware:
                self._publish_depth = self.output("camera/depth/image_raw", Image, LAST_RELIABLE)

    def send(self, item: Frame) -> None:
        capture = self._lens.fit_capture(item)
        header = header_at(item.stamp, self._frame)
        self._publish_info(camera_info_of(header, capture.lens))
        if self._publish_depth and capture.depth is not None:
            self._publish_depth(image_of(header, capture.depth, "32FC1"))
        self._publish_image(image_of(header, capture.rgb, "rgb8"))


def main() -> None:
    run_node(WebcamNode)
