"""Memory that lasts: a versioned JSON file that a crash cannot spoil."""

import itertools
import json
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import pydantic

from rapport.core.atomic import OWNER_ONLY, file_lock, sync_folder, write_files
from rapport.core.errors import InputError, SetupError
from rapport.core.files import decode, validate
from rapport.core.names import mentions, redacted

MAX_STORE_BYTES = 64 * 2**20
_LIMIT = f"the limit of {MAX_STORE_BYTES // 2**20} MiB"
_DRAFT = "{}.new"
_ESCAPED_LETTER = re.compile(r"\\u(?!00[0-7]|d[89a-f])([\da-f]{4})", re.IGNORECASE)

Model = TypeVar("Model", bound=pydantic.BaseModel)
Migration = Callable[[dict[str, Any]], dict[str, Any]]


class InUseError(SetupError):
    """Another writer has claimed the file."""


class NewerError(InputError):
    """The file is of a version that this Rapport does not know."""


def default_memory_dir() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(data).expanduser().absolute() / "rapport" / "memory"


def memory_dir(setting: str) -> Path | None:
    """From a node's `memory` parameter: a folder, `default`, or empty to keep nothing."""
    return default_memory_dir() if setting == "default" else Path(setting) if setting else None


class Store(Generic[Model]):
    """One file, `{"version": N, "content": ...}`, with one writer.

    `migrations[0]` turns the content of version 1 into that of version 2, and so on: the present
    version is one more than their number. `with store:` claims it and then releases it.
    """

    def __init__(
        self, path: Path, schema: type[Model], migrations: Sequence[Migration] = ()
    ) -> None:
        self.path = path.expanduser()
        self.problem = ""  # why the last `load` set the file aside
        self._schema = schema
        self._migrations = tuple(migrations)
        self._version = len(migrations) + 1
        self._draft = self.path.with_name(_DRAFT.format(self.path.name))
        self._lock = file_lock(self._beside(".lock"), wait=False)
        self._inspected = False

    def claim(self) -> None:
        """Makes this the only writer, until `release` or the end of the process."""
        if self._lock.is_locked:
            return
        with self._explained("keep memory in"):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except TimeoutError:
                raise InUseError(
                    f"{self.path} is in use by another process; "
                    "end that, or give each robot its own memory folder"
                ) from None

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> "Store[Model]":
        self.claim()
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def read(self) -> Model | None:
        """Changes nothing. None if there is no file; raises `InputError` if it is unusable."""
        with self._explained("read"), suppress(FileNotFoundError), self.path.open("rb") as file:
            return self._parse(file.read(MAX_STORE_BYTES + 1))
        return None

    def load(self) -> Model | None:
        """None if there is no file, or if it was unusable and has been set aside."""
        self.problem = ""
        model = None
        try:
            model = self.read()
        except InputError as error:
            with self._explained("set aside"):
                kept = self._set_aside()
            self.problem = f"{self.path} {error}; it is kept as {kept.name}, and not used"
        self._inspected = True
        return model

    def encode(self, model: Model) -> bytes:
        """What the file holds once this model is saved."""
        content = model.model_dump(mode="json", by_alias=True)
        raw = json.dumps({"version": self._version, "content": content}, indent=1).encode()
        if len(raw) > MAX_STORE_BYTES:
            raise SetupError(f"{self.path} would pass {_LIMIT}; run `rapport forget`")
        return raw + b"\n"

    def save(self, model: Model) -> None:
        """Once this returns the model is on the disk. Until then the file is as it was."""
        raw = self.encode(model)
        if not self._inspected:
            self.load()
        with self._writing():
            save_together({self.path: raw})

    def redacted_copies(self, person: str, damaged: bool = False) -> dict[Path, bytes]:
        """New contents, without the name, for the unused files that have it. Writes nothing.

        They cannot be read as memory, so all else stays. With `damaged`, the file itself is one.
        """
        contents = {}
        for path in (*self.copies(), *([self.path] if damaged else [])):
            with self._explained("read", path):
                raw = path.read_bytes()
            text = decode(raw)
            text = _ESCAPED_LETTER.sub(lambda escape: chr(int(escape[1], 16)), text)
            if mentions(text, person):
                contents[path] = redacted(text, person).encode()
        return contents

    def redact_copies(self, person: str) -> None:
        """Takes a person's name out of the files that were set aside."""
        with self._writing():
            save_together(self.redacted_copies(person))

    def discard_draft(self) -> None:
        """Removes what a crash in the middle of a save has left."""
        with self._writing(), self._explained("erase", self._draft):
            self._draft.unlink(missing_ok=True)

    def copies(self) -> list[Path]:
        """The files that were set aside."""
        prefix = f"{self.path.name}.aside-"
        with self._explained("read"), suppress(FileNotFoundError):
            return sorted(p for p in self.path.parent.iterdir() if p.name.startswith(prefix))
        return []

    def erase(self) -> None:
        """Removes the file, and every copy that was set aside."""
        with self._writing():
            self.remove(*self.copies())

    def remove(self, *copies: Path) -> None:
        """Removes the file, and of its copies only these."""
        with self._writing(), self._explained("erase"):
            for path in (self.path, self._draft, *copies):
                path.unlink(missing_ok=True)
            sync_folder(self.path.parent)

    def _parse(self, raw: bytes) -> Model:
        if len(raw) > MAX_STORE_BYTES:
            raise InputError(f"is larger than {_LIMIT}")
        try:
            whole = json.loads(raw)
            version, content = whole["version"], whole["content"]
            if type(version) is not int or version < 1:
                raise ValueError("its version is not a whole number from 1")
            if version <= self._version:
                for migrate in self._migrations[version - 1 :]:
                    content = migrate(content)
                return validate(content, self._schema)
        except (KeyError, TypeError):
            raise InputError("is damaged (it is not laid out as a memory file)") from None
        except (InputError, ValueError, RecursionError) as error:
            raise InputError(f"is damaged ({error})") from None
        raise NewerError(f"is of version {version}, from a newer Rapport")

    def _set_aside(self) -> Path:
        names = (self._beside(f".aside-{number}") for number in itertools.count(1))
        with self._writing():
            return self.path.rename(next(name for name in names if not os.path.lexists(name)))

    def _beside(self, suffix: str) -> Path:
        return self.path.with_name(self.path.name + suffix)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if self._lock.is_locked:
            yield
        else:
            with self:
                yield

    @contextmanager
    def _explained(self, verb: str, path: Path | None = None) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise _failure(verb, path or self.path, error) from None


def save_together(contents: Mapping[Path, bytes]) -> None:
    """Replaces all of these files or none, for a caller that has claimed their stores."""
    try:
        write_files(contents, OWNER_ONLY, _DRAFT)
    except OSError as error:
        raise _failure("save", error.filename, error) from None


def _failure(verb: str, path: Path, error: OSError) -> SetupError:
    return SetupError(
        f"cannot {verb} {path}: {error.strerror}; "
        "the memory folder must be writable and have free space"
    )
