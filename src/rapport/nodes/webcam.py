"""The `webcam` node: a camera, or a file played in real time, to images and their calibration."""

from sensor_msgs.msg import CameraInfo, Image

from rapport.ros.io.device import DeviceNode
from rapport.ros.io.sensor_messages import camera_info_of, image_of
from rapport.ros.runtime.messages import header_at
from rapport.ros.runtime.node import LAST_RELIABLE, run_node
from rapport.vision.camera.views import Frame
from rapport.vision.camera.webcam import PlayedPictures, Webcam, WebcamSettings, device_named


class WebcamNode(DeviceNode[Frame]):
    """Publishes a webcam's or a file's pictures, with an assumed calibration."""

    def __init__(self) -> None:
        super().__init__("webcam")
        source = self.parameter("source", "0", "A camera's number or path, or a file.")
        rate = self.parameter("rate", 10.0, "Images a second, at most.", (0.1, 60))
        self._frame = self.parameter("frame", "webcam_optical", "The images' optical frame.")
        self._lens = lens = WebcamSettings(
            self.parameter("width", 640, "Pixels asked of the camera; larger images are shrunk."),
            self.parameter("height", 360, "Pixels asked of the camera."),
            self.parameter("field_of_view", 75.0, "Degrees, from corner to corner."),
            self.parameter("mirrored", False, "The source shows a mirror image, to be undone."),
        )
        self._publish_info = self.output("camera/camera_info", CameraInfo, LAST_RELIABLE)
        self._publish_image = self.output("camera/image_raw", Image, LAST_RELIABLE)
        if device := device_named(source):
            self.read_from(Webcam(device, lens, self.now), 1 / rate, live=True)
        else:
            self.read_from(PlayedPictures(source), 1 / rate, live=False)

    def send(self, item: Frame) -> None:
        rgb = self._lens.fit(item.rgb)
        header = header_at(item.stamp, self._frame)
        self._publish_info(camera_info_of(header, self._lens.intrinsics(rgb)))
        self._publish_image(image_of(header, rgb, "rgb8"))


def main() -> None:
    run_node(WebcamNode)
