import av
import numpy as np
import pytest

from rapport.vision.camera.picture_files import pictures_in


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_a_video_is_turned_and_mirrored_as_its_tag_says(tmp_path, turns, mirrored):
    stored = np.zeros((32, 64, 3), np.uint8)
    stored[:16, :16] = 255
    with av.open(str(tmp_path / "clip.mp4"), "w") as container:
        stream = container.add_stream("mpeg4", rate=10, width=64, height=32)
        stream.set_display_rotation(90 * turns, hflip=mirrored)
        container.mux(stream.encode(av.VideoFrame.from_ndarray(stored, "rgb24")))
        container.mux(stream.encode())
    (frame,) = pictures_in(tmp_path / "clip.mp4")
    shown = np.rot90(stored, turns)[:, :: -1 if mirrored else 1]
    assert np.array_equal(frame.rgb > 128, shown > 128)
