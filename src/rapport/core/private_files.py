"""Writing files that are about people, which only their owner may read."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_OWNER_ONLY = 0o600


def private(path: str, flags: int) -> int:
    """An `opener` for `open`, which makes a new file that only its owner may read."""
    return os.open(path, flags, _OWNER_ONLY)


def write_private(contents: Mapping[Path, bytes], draft_name: str = ".{}.new") -> None:
    """Replaces these files, each whole, and none until all are on the disk.

    Raises `OSError` with the file that could not be written as its `filename`.
    """
    drafts = {path: path.with_name(draft_name.format(path.name)) for path in contents}
    try:
        for path, draft in drafts.items():
            draft.unlink(missing_ok=True)  # one that a crash left may have other permissions
            with open(draft, "xb", opener=private) as file:
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
            sync_folder(path.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def sync_folder(folder: Path) -> None:
    """Makes a renaming or a removal outlast a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
