"""Finds the files of a Piper voice, on the disk or on the Hugging Face Hub."""

import re
from pathlib import Path

from huggingface_hub import try_to_load_from_cache

from rapport.core.downloads import fetch
from rapport.core.errors import SetupError

_REPO = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_ENGINE = re.compile(r"[\w.-]+:")


def is_piper_voice(name: str) -> bool:
    """`ENGINE:FILE.onnx` is another engine's."""
    return bool(_NAME.fullmatch(name)) or (name.endswith(".onnx") and not _ENGINE.match(name))


def voice_files(name: str) -> tuple[Path, Path]:
    """The model and its settings, downloaded if the voice is given by name."""
    if name.endswith(".onnx"):
        model, settings = (Path(name + suffix).expanduser() for suffix in ("", ".json"))
        for file in (model, settings):
            if not file.is_file():
                raise SetupError(f"{file}: no such file; a voice is an .onnx with its .onnx.json")
        return model, settings
    path = _hub_path(name)
    return fetch(_REPO, path), fetch(_REPO, f"{path}.json")


def is_downloaded(name: str) -> bool:
    """Whether a named voice can be loaded without the network."""
    paths = (_hub_path(name) + suffix for suffix in ("", ".json"))
    return all(isinstance(try_to_load_from_cache(_REPO, path), str) for path in paths)


def _hub_path(name: str) -> str:
    return _NAME.sub(r"\2/\1/\3/\4/\g<0>.onnx", name)
