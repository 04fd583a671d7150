import array

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.vision.images import Intrinsics, decode_colour, decode_depth

RED_THEN_BLUE = {
    "rgb8": [255, 0, 0, 0, 0, 255],
    "bgr8": [0, 0, 255, 255, 0, 0],
    "rgba8": [255, 0, 0, 9, 0, 0, 255, 9],
    "bgra8": [0, 0, 255, 9, 255, 0, 0, 9],
}


@pytest.mark.parametrize("padding", [0, 3])
@pytest.mark.parametrize("encoding", RED_THEN_BLUE)
def test_colour_encodings_give_rgb(encoding, padding):
    row = RED_THEN_BLUE[encoding] + [77] * padding
    rgb = decode_colour(array.array("B", row * 2), 2, 2, len(row), encoding)
    assert rgb.tolist() == [[[255, 0, 0], [0, 0, 255]]] * 2


def test_grey_and_webcam_encodings():
    assert decode_colour(bytes([7]), 1, 1, 1, "mono8").tolist() == [[[7, 7, 7]]]
    for encoding, red in [("yuv422_yuy2", [81, 90, 81, 240]), ("yuv422", [90, 81, 240, 81])]:
        assert np.allclose(decode_colour(bytes(red), 2, 1, 4, encoding), (255, 0, 0), atol=2)


@pytest.mark.parametrize("order", "<>")
def test_depth_is_in_metres_with_nan_for_no_reading(order):
    millimetres = np.array([1500, 0], order + "u2").tobytes() + b"x"
    metres = np.array([1.5, np.inf], order + "f4").tobytes()
    for data, encoding in [(millimetres, "16UC1"), (metres, "32FC1")]:
        depth = decode_depth(data, 2, 1, len(data), encoding, big_endian=order == ">")
        assert depth.dtype == np.float32
        np.testing.assert_allclose(depth, [[1.5, np.nan]], rtol=1e-6)


@pytest.mark.parametrize(
    ("size", "step", "encoding", "cause"),
    [(11, 6, "rgb8", "11 bytes"), (12, 4, "rgb8", "step"), (12, 6, "bayer_rggb8", "one of rgb8")],
)
def test_bad_images_name_their_cause(size, step, encoding, cause):
    with pytest.raises(InputError, match=cause):
        decode_colour(bytes(size), 2, 2, step, encoding)


@given(
    st.binary(min_size=30, max_size=99),
    st.integers(-1, 4),
    st.integers(-1, 4),
    st.integers(-1, 17),
    st.sampled_from([*RED_THEN_BLUE, "mono8", "yuv422_yuy2", "16UC1", "32FC1", ""]),
)
def test_any_message_decodes_or_is_refused(data, width, height, step, encoding):
    decode = decode_depth if "C1" in encoding else decode_colour
    try:
        assert decode(data, width, height, step, encoding).shape[:2] == (height, width)
    except InputError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("focal", [0.0, -500.0, np.nan, np.inf])
def test_an_uncalibrated_camera_is_named(focal):
    with pytest.raises(InputError, match="calibrate"):
        Intrinsics(focal, focal, 0, 0, 640, 480)


def test_resizing_keeps_the_view():
    camera = Intrinsics(500, 510, 300, 250, 640, 480)
    corner = camera.resized(320, 240).rays([319.5, 239.5])
    assert np.allclose(corner, camera.rays([639.5, 479.5]))
