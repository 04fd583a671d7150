"""The types that are read from bags, and their deserialisation.

The definitions inside a bag are never used: Humble's SQLite bags have none, and rosbags would make
code of them. A nested message is written flat where that is shorter, as its bytes are the same.
"""

from contextlib import suppress
from functools import cache
from typing import Any

from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from rapport.bags.storage import unpacked

_HEADER = "std_msgs/Header header"
# Two packages are called audio_common_msgs: that of ros-drivers, and one built on PortAudio.
_TYPED_DATA = "float32[] f32, int32[] s32, int16[] s16, int8[] s8, uint8[] u8"
_TYPED_INFO = "int32 format, int32 channels, int32 sample_rate, int32 chunk"
_LAYOUTS = {
    "audio_common_msgs/msg/AudioData": ("uint8[] data", _TYPED_DATA),
    "audio_common_msgs/msg/AudioDataStamped": (f"{_HEADER}, uint8[] data",),
    "audio_common_msgs/msg/AudioInfo": (
        "uint8 channels, uint32 sample_rate, string sample_format, uint32 bitrate, "
        "string coding_format",
        _TYPED_INFO,
    ),
    "audio_common_msgs/msg/Audio": (f"{_TYPED_DATA}, {_TYPED_INFO}",),
    "audio_common_msgs/msg/AudioStamped": (f"{_HEADER}, {_TYPED_DATA}, {_TYPED_INFO}",),
    "naoqi_bridge_msgs/msg/AudioBuffer": (
        f"{_HEADER}, uint16 frequency, uint8[] channel_map, int16[] data",
    ),
    "rapport_ros/msg/Audio": (
        f"{_HEADER}, uint32 sample_rate, uint8 channels, float32[] samples, "
        "geometry_msgs/Vector3[] direction",
    ),
}


def deserialise(data: bytes, type_name: str) -> Any:
    """The message, by the first layout that fits. None if it is damaged."""
    store = _typestore()
    for name in _layout_names(type_name) or [type_name]:
        with suppress(Exception):  # a wrong length fails in many ways
            return store.deserialize_cdr(unpacked(data), name)
    return None


def _layout_names(type_name: str) -> list[str]:
    return [f"{type_name}{number}" for number in range(len(_LAYOUTS.get(type_name, ())))]


@cache
def _typestore() -> Typestore:
    store = get_typestore(Stores.ROS2_HUMBLE)  # images and TF are the same in every release
    for type_name, layouts in _LAYOUTS.items():
        for name, fields in zip(_layout_names(type_name), layouts, strict=True):
            store.register(get_types_from_msg(fields.replace(", ", "\n"), name))
    return store
