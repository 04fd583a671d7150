"""Vosk's models: a folder, or a name from its makers' list, which is downloaded once."""

import os
import re
from pathlib import Path

from rapport.core.downloads import fetch_archive
from rapport.core.errors import InputError
from rapport.core.paths import cache_dir

SMALL_MODELS = {
    "en": "vosk-model-small-en-us-0.15",
    "es": "vosk-model-small-es-0.42",
    "fr": "vosk-model-small-fr-0.22",
    "it": "vosk-model-small-it-0.22",
    "ja": "vosk-model-small-ja-0.22",
}

_ADDRESS = "https://alphacephei.com/vosk/models"
_NAME = re.compile(r"vosk-model-[\w.-]{1,80}", re.ASCII)


def model_folder(model: str, language: str) -> Path:
    """An empty `model` means the language's small one. `RAPPORT_VOSK_MIRROR` moves the source."""
    name = model or SMALL_MODELS.get(re.split("[-_]", language.lower())[0], "")
    if not name:
        raise InputError(f"no Vosk model is known for {language[:20]!r}; name one, or its folder")
    if os.path.isdir(folder := os.path.expanduser(name)):  # noqa: PTH111, PTH112  these never raise
        return _model_in(Path(folder))
    if not _NAME.fullmatch(name) or name.endswith(".zip"):
        raise InputError(
            f"{name[:200]}: not a Vosk model; give its unpacked folder, "
            f"or a name such as {SMALL_MODELS['en']}"
        )
    address = (os.environ.get("RAPPORT_VOSK_MIRROR") or _ADDRESS).rstrip("/")
    return _model_in(fetch_archive(f"{address}/{name}.zip", cache_dir() / "vosk" / name))


def takes_grammar(folder: Path) -> bool:
    """Large models have one fixed graph."""
    return not any((folder / part / "HCLG.fst").is_file() for part in ("graph", ""))


def _model_in(folder: Path) -> Path:
    """An archive unpacks to a folder that holds the model's own."""
    for each in (folder, *sorted(folder.glob("*/"))):
        if (each / "am" / "final.mdl").is_file() or (each / "final.mdl").is_file():
            return each
    raise InputError(f"{folder}: holds no Vosk model; name the folder that has am/final.mdl")
