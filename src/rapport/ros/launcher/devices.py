"""The microphone and the camera of `rapport chat`, checked before any node has started."""

from dataclasses import dataclass

from rapport.sim.room_map import EYES


@dataclass(frozen=True)
class Devices:
    """The checked microphone and camera.

    `arguments` are those of laptop.launch.xml. `played` are the `nodes` whose files will end.
    """

    arguments: dict[str, str]
    nodes: set[str]
    played: set[str]


def check_devices(microphone: str | None, camera: str | None) -> Devices:
    arguments, ends = {}, {}
    if microphone is not None:
        arguments["microphone"], ends["microphone"] = microphone, _check_microphone(microphone)
    if camera is not None:
        arguments["camera"], ends["webcam"] = camera, _check_camera(camera)
        arguments["person_at"] = " ".join(map(str, EYES))
    if ends:
        arguments["use_microphone"] = str(microphone is not None).lower()
        arguments["use_camera"] = str(camera is not None).lower()
    return Devices(arguments, set(ends), {node for node in ends if ends[node]})


def _check_microphone(source: str) -> bool:
    """Whether it is a file that will end."""
    from rapport.hearing.audio.microphone import recording_named
    from rapport.hearing.audio.portaudio import choose, input_devices
    from rapport.hearing.audio.recordings import read_audio

    if path := recording_named(source):
        read_audio(path)
    else:
        choose(input_devices(), source)
    return path is not None


def _check_camera(source: str) -> bool:
    """Whether it is a file that will end."""
    from rapport.vision.camera.webcam import PlayedPictures, check_device, device_named

    if device := device_named(source):
        check_device(device)
        return False
    pictures = PlayedPictures(source)
    pictures.close()
    return not pictures.still
