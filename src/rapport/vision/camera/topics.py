"""How image_transport names a camera's topics."""


def info_topic(image_topic: str) -> str:
    """Where the calibration that goes with these images is."""
    raw = image_topic.removesuffix("/compressed").removesuffix("/compressedDepth")
    return raw[: raw.rfind("/") + 1] + "camera_info"
