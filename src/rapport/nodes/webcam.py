"""The `webcam` node: a camera, or a file played in real time, to images and their calibration."""

import array

from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from rapport.core.errors import InputError
from rapport.ros.io.device import DeviceNode
from rapport.ros.runtime.messages import to_time
from rapport.ros.runtime.node import LAST_RELIABLE, run_node
from rapport.vision.camera.views import Frame
from rapport.vision.camera.webcam import PlayedPictures, Webcam, WebcamSettings, device_named

_MAX_RATE = 60.0


class WebcamNode(DeviceNode[Frame]):
    """Publishes a webcam's or a file's pictures, with an assumed calibration."""

    def __init__(self) -> None:
        super().__init__("webcam")
        source = self.parameter("source", "0", "A camera's number or path, or a file.")
        rate = self.parameter("rate", 10.0, "Images a second, at most.")
        self._frame = self.parameter("frame", "webcam_optical", "The images' optical frame.")
        self._lens = lens = WebcamSettings(
            self.parameter("width", 640, "Pixels asked of the camera; larger images are shrunk."),
            self.parameter("height", 360, "Pixels asked of the camera."),
            self.parameter("field_of_view", 75.0, "Degrees, from corner to corner."),
            self.parameter("mirrored", False, "The source shows a mirror image, to be undone."),
        )
        if not 0.1 <= rate <= _MAX_RATE:
            raise InputError(f"parameter 'rate' is {rate}; use 0.1 to {_MAX_RATE:.0f}")
        self._publish_info = self.output("camera/camera_info", CameraInfo, LAST_RELIABLE)
        self._publish_image = self.output("camera/image_raw", Image, LAST_RELIABLE)
        if device := device_named(source):
            self.read_from(Webcam(device, lens, self.now), 1 / rate, live=True)
        else:
            self.read_from(PlayedPictures(source), 1 / rate, live=False)

    def send(self, item: Frame) -> None:
        rgb = self._lens.fit(item.rgb)
        height, width = rgb.shape[:2]
        shared = {
            "header": Header(stamp=to_time(item.stamp), frame_id=self._frame),
            "width": width,
            "height": height,
        }
        k = self._lens.intrinsics(rgb)
        info = CameraInfo(**shared, distortion_model="plumb_bob", d=[0.0] * 5)
        info.k[[0, 2, 4, 5, 8]] = info.p[[0, 2, 5, 6, 10]] = k.fx, k.cx, k.fy, k.cy, 1.0
        info.r[::4] = 1.0
        self._publish_info(info)
        data = array.array("B", rgb.tobytes())
        self._publish_image(Image(**shared, encoding="rgb8", step=3 * width, data=data))


def main() -> None:
    run_node(WebcamNode)
