"""What a user may say about a bag."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BagOptions:
    """An empty topic is chosen from the bag. `depth_topic` may be `none`.

    `audio_format` is `RATE [CHANNELS [FORMAT]]`, for sound whose messages are bare bytes.
    """

    image_topic: str = ""
    depth_topic: str = ""
    audio_topic: str = ""
    audio_format: str = ""
