"""The `.task` files that MediaPipe's Tasks API runs: the user's own, or else Google's."""

import os
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from rapport.core.errors import SetupError
from rapport.core.paths import cache_dir
from rapport.vision.people.mediapipe_release import Release, installed_release

MODELS_VARIABLE = "RAPPORT_LANDMARK_MODELS"

_ADDRESS = "https://storage.googleapis.com/mediapipe-models"
_FIX = f"correct or unset {MODELS_VARIABLE}"


@dataclass(frozen=True)
class _Published:
    name: str
    sha256: str

    @property
    def path(self) -> Path:
        return cache_dir() / "mediapipe" / f"{self.name}.task"


_PUBLISHED = {
    "pose": _Published(
        "pose_landmarker_full", "5134a3aad27a58b93da0088d431f366da362b44e3ccfbe3462b3827a839011b1"
    ),
    "hand": _Published(
        "hand_landmarker", "fbc2a30080c3c557093b5ddfc334698132eb341044ccee322ccf8bcf3607cde1"
    ),
    "face": _Published(
        "face_landmarker", "64184e229b263107bc2b804c6625db1341ff2bb731874b0bcc2fe6544e0bc9ff"
    ),
}


def uses_tasks(release: Release) -> bool:
    return not release.has_graphs or bool(_named_paths())


def find_bundles() -> tuple[Path, Path]:
    """The pose and the hand landmarker's files. It downloads nothing."""
    named = _named_bundles()
    if lacking := [kind for kind in _lacking(named) if kind != "face"]:
        path = _PUBLISHED[lacking[0]].path
        fault = "damaged" if os.path.lexists(path) else "missing"
        raise SetupError(
            f"the {lacking[0]} landmarker {path} is {fault}; "
            f"run `rapport setup`, or name your own in {MODELS_VARIABLE}"
        )
    pose, hand = (named.get(kind, _PUBLISHED[kind].path) for kind in ("pose", "hand"))
    return pose, hand


def find_face_bundle() -> Path | None:
    """Without it, a face's direction is read from the pose."""
    named = _named_bundles()
    return None if "face" in _lacking(named) else named.get("face", _PUBLISHED["face"].path)


def fetch_bundles() -> None:
    """Downloads those that the installed MediaPipe needs, and that are neither named nor here."""
    from rapport.core.downloads import fetch_file  # its TLS library would cost each node memory

    if (release := installed_release()) and uses_tasks(release):
        named = _named_bundles()
        # Whoever names their own may have no way to Google, and can do without the face.
        for kind in (each for each in _lacking(named) if each != "face" or not named):
            each = _PUBLISHED[kind]
            url = f"{_ADDRESS}/{kind}_landmarker/{each.name}/float16/1/{each.name}.task"
            fetch_file(url, each.path, each.sha256)


def _lacking(named: dict[str, Path]) -> list[str]:
    def is_here(kind: str) -> bool:
        try:
            return _kind_of(_PUBLISHED[kind].path) == kind
        except SetupError:
            return False

    return [kind for kind in _PUBLISHED if kind not in named and not is_here(kind)]


def _named_paths() -> list[Path]:
    names = os.environ.get(MODELS_VARIABLE, "").split(os.pathsep)
    return [Path(os.path.expanduser(name)) for name in names if name]  # noqa: PTH111  never raises


def _named_bundles() -> dict[str, Path]:
    """By kind. A folder may hold other tasks' bundles too."""
    found: dict[str, Path] = {}
    for path in _named_paths():
        files = sorted(path.glob("*.task")) if os.path.isdir(path) else [path]  # noqa: PTH112
        bundles = [(kind, file) for file in files if (kind := _kind_of(file))]
        if not bundles:
            raise SetupError(f"{path} holds no pose or hand landmarker, nor a face's; {_FIX}")
        for kind, file in bundles:
            if found.setdefault(kind, file) != file:
                raise SetupError(
                    f"{found[kind]} and {file} are both {kind} landmarkers; "
                    f"name only one in {MODELS_VARIABLE}"
                )
    return found


def _kind_of(path: Path) -> str | None:
    """Goes by the contents, and checks them all, since MediaPipe runs damaged weights."""
    try:
        with zipfile.ZipFile(path) as bundle:
            if bundle.testzip():
                raise zipfile.BadZipFile
            names = set(bundle.namelist())
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}; {_FIX}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise SetupError(f"{path} is damaged, or not a .task file; replace it, or {_FIX}") from None
    for kind in _PUBLISHED:
        if {f"{kind}_detector.tflite", f"{kind}_landmarks_detector.tflite"} <= names:
            return kind
    return None
