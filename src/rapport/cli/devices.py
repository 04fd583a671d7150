"""`rapport devices`: the microphones and cameras of this computer."""

from dataclasses import asdict

from rapport.cli.support.output import JsonFlag, Record, show, tell
from rapport.core.errors import SetupError


def devices(as_json: JsonFlag = False) -> None:
    """List the microphones and cameras that `rapport chat --mic` and `--camera` can use."""
    from rapport.hearing.audio.portaudio import input_devices
    from rapport.vision.camera.webcam import cameras

    try:
        microphones = input_devices()
    except SetupError as error:
        tell(f"warning: {error}")
        microphones = []
    found: list[tuple[Record, str]] = [
        (
            {"kind": "microphone"} | asdict(each),
            f"--mic {each.number:<5} {each.name}: {each.rate} Hz, {each.channels} channel(s)"
            + (", the default" if each.default else ""),
        )
        for each in microphones
    ]
    for path, name in cameras().items():
        number = int(path.removeprefix("/dev/video"))
        record = {"kind": "camera", "number": number, "name": name}
        found.append((record, f"--camera {number:<2} {name}"))
    for record, line in found:
        show(record, line, as_json)
    for kind in ("microphone", "camera"):
        if not as_json and all(record["kind"] != kind for record, _ in found):
            print(f"No {kind} was found. A file can stand in for one.")
