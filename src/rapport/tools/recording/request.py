"""What a user asks to have recorded."""

from dataclasses import dataclass
from pathlib import Path

from rapport.core.errors import InputError


@dataclass(frozen=True)
class Recording:
    """What to record. Sound and images show who people are, and so must be asked for."""

    bag: Path
    sound: bool = False
    images: bool = False


def refuse_if_taken(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(f"{folder} exists, and a bag is never overwritten; give a new name")
