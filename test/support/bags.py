"""Bags as `ros2 bag record` writes them, made without the library that reads them."""

import sqlite3
import struct
from contextlib import closing

import cv2
import numpy as np
import yaml
import zstandard
from builtin_interfaces.msg import Time
from geometry_msgs.msg import TransformStamped
from mcap.writer import Writer
from rclpy.serialization import serialize_message
from sensor_msgs.msg import CompressedImage
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from rapport.ros.io.sensor_messages import camera_info_of, image_of

START = 1_700_000_000.0
HUMBLE_TABLES = """
CREATE TABLE schema(schema_version INTEGER PRIMARY KEY, ros_distro TEXT NOT NULL);
INSERT INTO schema VALUES (3, 'humble');
CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT NOT NULL, type TEXT NOT NULL,
    serialization_format TEXT NOT NULL, offered_qos_profiles TEXT NOT NULL);
CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER NOT NULL,
    timestamp INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX timestamp_idx ON messages (timestamp ASC);
"""


def write_bag(folder, entries, storage="mcap", parts=1, compression="", **mcap_options):
    """`entries` are (seconds from START, topic, a message or its type's name and its bytes)."""
    rows = [
        (round((START + time) * 1e9), topic, *_serialised(message))
        for time, topic, message in sorted(entries, key=lambda entry: entry[0])
    ]
    if compression == "message":
        rows = [(*row[:3], zstandard.compress(row[3])) for row in rows]
    folder.mkdir()
    size, names = -(-len(rows) // parts), []
    for part in range(parts):
        file = folder / f"{folder.name}_{part}.{storage}"
        write = _write_mcap if storage == "mcap" else _write_sqlite
        write(file, rows[part * size : (part + 1) * size], **mcap_options)
        if compression == "file":
            file.write_bytes(zstandard.compress(file.read_bytes()))
            file = file.rename(f"{file}.zstd")
        names.append(file.name)
    about = {"version": 5, "relative_file_paths": names, "compression_mode": compression.upper()}
    (folder / "metadata.yaml").write_text(yaml.safe_dump({"rosbag2_bagfile_information": about}))
    return folder


def _serialised(message):
    if isinstance(message, tuple):
        return message
    package = type(message).__module__.split(".")[0]
    return f"{package}/msg/{type(message).__name__}", serialize_message(message)


def _write_mcap(path, rows, **options):
    with path.open("wb") as file:
        writer, channels = Writer(file, **options), {}
        writer.start("ros2")
        for time, topic, kind, data in rows:
            if topic not in channels:
                schema = writer.register_schema(kind, "ros2msg", b"")
                channels[topic] = writer.register_channel(topic, "cdr", schema)
            writer.add_message(channels[topic], time, data, time)
        writer.finish()


def _write_sqlite(path, rows):
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(HUMBLE_TABLES)
        ids = {each: n for n, each in enumerate(dict.fromkeys(row[1:3] for row in rows), 1)}
        topics = [(number, *each) for each, number in ids.items()]
        database.executemany("INSERT INTO topics VALUES (?, ?, ?, 'cdr', '')", topics)
        messages = [(ids[topic, kind], time, data) for time, topic, kind, data in rows]
        database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?)", messages)


def header(time, frame=""):
    """None is a stamp of zero."""
    seconds, nanoseconds = divmod(0 if time is None else round((START + time) * 1e9), 10**9)
    return Header(stamp=Time(sec=seconds, nanosec=nanoseconds), frame_id=frame)


def colour(time, rgb, frame="eye", jpeg=False):
    if not jpeg:
        return image_of(header(time, frame), rgb, "rgb8")
    data = cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 95])[1].tobytes()
    return CompressedImage(
        header=header(time, frame), format="rgb8; jpeg compressed bgr8", data=data
    )


def depth(time, metres, frame="eye", png=False):
    codes = np.nan_to_num(metres * 1000).round().astype(np.uint16)
    if not png:
        return image_of(header(time, frame), codes, "16UC1")
    data = bytes(12) + cv2.imencode(".png", codes)[1].tobytes()
    return CompressedImage(header=header(time, frame), format="16UC1; compressedDepth", data=data)


def info(lens, frame="eye"):
    return camera_info_of(header(0, frame), lens)


def transform(parent, child, x=0.0, quaternion=(0.0, 0.0, 0.0, 1.0)):
    stamped = TransformStamped(header=header(0, parent), child_frame_id=child)
    stamped.transform.translation.x = x
    turn = stamped.transform.rotation
    turn.x, turn.y, turn.z, turn.w = quaternion
    return TFMessage(transforms=[stamped])


def cdr(kind, *fields):
    """A type that is not built here. A field is a Header, an array, or a 32-bit integer."""
    body = b""
    for field in fields:
        body += bytes(-len(body) % 4)
        if isinstance(field, Header):
            body += struct.pack("<iII", field.stamp.sec, field.stamp.nanosec, 1) + b"\0"
        elif isinstance(field, np.ndarray):
            body += struct.pack("<I", len(field)) + field.tobytes()
        else:
            body += struct.pack("<i", field)
    return f"audio_common_msgs/msg/{kind}", b"\0\1\0\0" + body


def chunked(samples, rate, seconds=0.1, channels=1):
    """When each chunk began and ended, and its samples in 16 bits."""
    codes = np.repeat((samples * 32767).astype("<i2"), channels)
    size = round(rate * seconds) * channels
    for at in range(0, len(codes), size):
        chunk = codes[at : at + size]
        yield at / channels / rate, (at + len(chunk)) / channels / rate, chunk


def bare_sound(topic, samples, rate=16_000, channels=1, after=0.0):
    return [
        (after + end, topic, cdr("AudioData", chunk.view(np.uint8)))
        for _, end, chunk in chunked(samples, rate, channels=channels)
    ]


def mp3_frames(samples, rate):
    """With a bit rate that varies, as audio_capture's does."""
    import av

    coder = av.CodecContext.create("libmp3lame", "w")
    coder.sample_rate, coder.layout, coder.format, coder.bit_rate = rate, "mono", "fltp", 64_000
    coder.options = {"abr": "1"}
    frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "fltp", "mono")
    frame.sample_rate, frame.pts = rate, 0
    return [np.frombuffer(bytes(each), np.uint8) for each in coder.encode(frame) + coder.encode()]
