"""Videos such as a laptop would record."""

import av
import numpy as np


def write_video(path, pictures, sound=None):
    """Ten pictures a second. `sound` is mono `Audio`."""
    with av.open(str(path), "w") as container:
        video = container.add_stream("mpeg4", rate=10, bit_rate=2_000_000)
        video.height, video.width = pictures[0].shape[:2]
        audio = sound and container.add_stream("aac", rate=sound.rate, layout="mono")
        for picture in pictures:
            container.mux(video.encode(av.VideoFrame.from_ndarray(picture, format="rgb24")))
        container.mux(video.encode(None))
        if sound:
            frame = av.AudioFrame.from_ndarray(
                sound.samples.astype(np.float32)[None], "fltp", "mono"
            )
            frame.sample_rate, frame.pts = sound.rate, 0
            container.mux([*audio.encode(frame), *audio.encode(None)])
    return path
