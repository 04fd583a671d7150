"""The folder that holds one study's data: a folder for each participant, and the export."""

import itertools
import re
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from rapport.core.atomic import OWNER_ONLY, draft_folder, file_lock, write_files
from rapport.core.errors import InputError, SetupError
from rapport.core.files import Schema, load, read_text, suggest
from rapport.tools.disk import writing
from rapport.tools.study.design import Study
from rapport.tools.study.order import blocks_of, seed_of
from rapport.tools.study.records import Participant, Sitting

RECORD, EXPORT, EXPORTS = "participant.json", "trials.csv", "exports.json"

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
_SITTING = re.compile(r"sitting-\d+")


def checked_id(given: str) -> str:
    if not _ID.fullmatch(given):
        raise InputError(
            f"{given[:60]!r} is no participant's id; use up to 40 ASCII letters, digits, - and _"
        )
    return given


class _Exports(Schema):
    version: Literal[1] = 1
    files: tuple[Path, ...] = ()


class DataFolder:
    """A study's data. Ids that differ only in their letters' case are one participant's."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()

    def ids(self) -> list[str]:
        with self._explained():
            return sorted(record.parent.name for record in self.path.glob(f"[!.]*/{RECORD}"))

    def participants(self) -> list[Participant]:
        """Live before simulated, and each by their slot."""
        return sorted(map(self.load, self.ids()), key=lambda each: (each.simulated, each.slot))

    def home(self, given: str) -> Path:
        """The participant's folder, which need not exist."""
        wanted = checked_id(given).lower()
        known = (name for name in self.ids() if name.lower() == wanted)
        home = self.path / next(known, given)
        if home.is_symlink():
            raise InputError(f"{home} is a link, which is not followed; give its folder as --data")
        return home

    def existing_home(self, given: str) -> Path:
        if not ((home := self.home(given)) / RECORD).exists():
            fix = suggest(given, self.ids()) if self.ids() else "give the study's folder as --data"
            raise InputError(f"{self.path} holds no participant '{given}'; {fix}")
        return home

    def load(self, given: str) -> Participant:
        path = self.path / given / RECORD
        try:
            participant = Participant.model_validate_json(read_text(path))
        except ValidationError:
            raise InputError(f"{path} is damaged, or from a newer Rapport") from None
        if participant.id != given:
            raise InputError(f"{path} is of '{participant.id[:40]}'; give the folder its name back")
        if not all(_SITTING.fullmatch(each.folder) for each in participant.sittings):
            raise InputError(f"{path} is damaged: it names a folder that is no sitting's")
        return participant

    def save(self, participant: Participant, home: Path | None = None) -> None:
        """Once this returns the record is on the disk. Until then it is as it was."""
        path = (home or self.path / participant.id) / RECORD
        with self._explained():
            write_files({path: participant.model_dump_json(indent=1).encode()}, OWNER_ONLY)

    def exports(self) -> list[Path]:
        """Where tables were exported to with `--out`. They may have gone since."""
        path = self.path / EXPORTS
        try:
            files = load(path, _Exports).files if path.exists() else ()
        except InputError as error:
            raise InputError(f"{error}; mend this list of exports, or delete it") from None
        return [self.path / each for each in files]

    def note_export(self, path: Path) -> None:
        """Lists an export, for erasures to reach. One in this folder may move with it."""
        with self._locked(self.path, wait=True), self._explained():
            home = self.path.resolve()
            paths = dict.fromkeys(each.resolve() for each in (*self.exports(), path))
            files = tuple(p.relative_to(home) if p.is_relative_to(home) else p for p in paths)
            listed = _Exports(files=files).model_dump_json(indent=1)
            write_files({self.path / EXPORTS: listed.encode()}, OWNER_ONLY)

    def enrol(self, study: Study, given: str, simulated: bool, slot: int | None) -> Participant:
        """A new participant takes the first free slot. Simulated ones have slots of their own."""
        with self._explained():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._locked(self.path, wait=True), self._explained():
            if (home := self.home(given)).exists():
                raise InputError(f"{home} exists, and is never overwritten; give a new id")
            taken = {each.slot for each in self.participants() if each.simulated == simulated}
            if slot is None:
                slot = next(free for free in itertools.count() if free not in taken)
            participant = Participant(
                id=given,
                study=study.name,
                simulated=simulated,
                slot=slot,
                seed=seed_of(study, slot),
                blocks=blocks_of(study, slot),
            )
            with draft_folder(home, 0o700) as draft:  # so that no crash blocks the id
                self.save(participant, draft)
        return participant

    def claim(self, given: str) -> AbstractContextManager[None]:
        """Keeps every other run and erasure from a participant."""
        return self._locked(self.existing_home(given), wait=False)

    def new_sitting(self, participant: Participant) -> Path:
        folders = (self.path / participant.id / f"sitting-{n}" for n in itertools.count(1))
        with self._explained():
            (folder := next(each for each in folders if not each.exists())).mkdir()
        return folder

    def folder_of(self, participant: Participant, sitting: Sitting) -> Path:
        return self.path / participant.id / sitting.folder

    def erase(self, home: Path) -> None:
        """The record goes last, so that an erasure that is cut short can be repeated."""
        with self._explained():
            for path in sorted(home.iterdir(), key=lambda each: each.name == RECORD):
                if path.is_dir() and not path.is_symlink():
                    shutil.rmtree(path)
                else:
                    path.unlink()
            home.rmdir()

    @contextmanager
    def _locked(self, folder: Path, wait: bool) -> Iterator[None]:
        with self._explained():
            try:
                held = file_lock(folder / ".lock", wait).acquire()
            except TimeoutError:
                raise SetupError(f"{folder.name} is being run now; end that first") from None
        with held:
            yield

    def _explained(self) -> AbstractContextManager[None]:
        return writing(self.path, "another --data")
