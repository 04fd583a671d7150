"""Writes files and folders whole or not at all, and keeps two processes from one of them."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

OWNER_ONLY = 0o600  # for files that are about people


def private(path: str, flags: int) -> int:
    """An `opener` for `open`, which makes a new file that only its owner may read."""
    return os.open(path, flags, OWNER_ONLY)


def write_files(
    contents: Mapping[Path, bytes], mode: int = 0o666, draft_name: str = ".{}.new"
) -> None:
    """Replaces these files, each whole, and none until all are on the disk.

    Raises `OSError` with the file that could not be written as its `filename`.
    """
    drafts = {path: path.with_name(draft_name.format(path.name)) for path in contents}
    try:
        for path, draft in drafts.items():
            draft.unlink(missing_ok=True)  # one that a crash left may have other permissions
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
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


def make_folder(folder: Path, fill: Callable[[Path], object], mode: int = 0o777) -> Path:
    """Returns `folder`. If it is missing, one process fills a draft of it while the others wait."""
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with file_lock(folder.with_name(f".{folder.name}.lock")):
            if not folder.is_dir():
                with draft_folder(folder, mode) as draft:
                    fill(draft)
    return folder


@contextmanager
def draft_folder(folder: Path, mode: int = 0o777) -> Iterator[Path]:
    """An empty folder that becomes `folder` if the block succeeds. The caller holds a lock."""
    draft = folder.with_name(f".{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)  # left by a crash
    draft.mkdir(mode)
    try:
        yield draft
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def file_lock(path: Path, wait: bool = True, mode: int = 0o644) -> "BaseFileLock":
    """A lock that ends with its process. Without `wait`, taking a held one is a `TimeoutError`."""
    from filelock import FileLock  # slow to import, and most commands lock nothing

    return FileLock(path, mode=mode, blocking=wait, thread_local=False)


def sync_folder(folder: Path) -> None:
    """Makes a renaming or a removal outlast a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
