import array
import contextlib
import struct

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.vision.camera.images import (
    decode_colour,
    decode_compressed,
    decode_compressed_depth,
    decode_depth,
)
from rapport.vision.camera.intrinsics import Intrinsics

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


def test_compressed_depth_comes_in_millimetres_or_as_its_inverse():
    def packed(codes, scale=0.0, shift=0.0):
        png = cv2.imencode(".png", np.array([codes], np.uint16))[1].tobytes()
        return struct.pack("<iff", 0, scale, shift) + png

    plain = decode_compressed_depth(packed([0, 2000]), "16UC1; compressedDepth png")
    inverse = decode_compressed_depth(packed([0, 4041], 10100, -1009), "32FC1; compressedDepth png")
    for depth in (plain, inverse):
        assert np.isnan(depth[0, 0]) and depth[0, 1] == pytest.approx(2.0)
    with pytest.raises(InputError, match="to png"):
        decode_compressed_depth(b"", "16UC1; compressedDepth rvl")


def test_a_compressed_image_past_the_limit_is_refused_by_its_header():
    with pytest.raises(InputError, match="9000x1"):
        decode_compressed(cv2.imencode(".png", np.zeros((1, 9000), np.uint8))[1].tobytes()[:60])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from([".png", ".jpg"]), st.integers(0, 700), st.binary(max_size=8))
def test_a_damaged_compressed_image_decodes_or_is_refused(kind, at, damage):
    whole = cv2.imencode(kind, np.full((8, 8, 3), 99, np.uint8))[1].tobytes()
    with contextlib.suppress(InputError):
        assert decode_compressed(whole[:at] + damage + whole[at + 4 :]).shape[2] == 3
