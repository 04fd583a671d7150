"""The Open Multilingual Wordnet 1.4: other languages' words for WordNet's senses."""

import os
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rapport.core.downloads import fetch_archive
from rapport.core.errors import InputError, SetupError
from rapport.language import wordnet
from rapport.language.grammar import grammar_of, language_code, unaccented

_PACKAGE = "omw-1.4"
_ADDRESS = (
    f"https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/{_PACKAGE}.zip"
)


@dataclass(frozen=True)
class Dictionary:
    """Keys are WordNet 3.0 offsets with a part of speech, such as 07739125-n."""

    keys: dict[str, list[str]]  # by word, without accents
    words: dict[str, list[str]]  # by key


def _file_name(language: str) -> str:
    return f"wn-data-{grammar_of(language).wordnet}.tab"


def _find_in(source: Path, name: str) -> Path | zipfile.Path | None:
    if source.is_dir():
        return next(iter(sorted([*source.glob(name), *source.glob(f"*/{name}")])), None)
    if zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as archive:
            members = [each for each in archive.namelist() if each.endswith(f"/{name}")]
        return zipfile.Path(source, members[0]) if members else None
    return source if source.name == name and source.is_file() else None


def locate(language: str) -> Path | zipfile.Path | None:
    """The language's data, in NLTK_DATA, in Rapport's cache or in NLTK's usual folders."""
    named = [each for each in os.environ.get("NLTK_DATA", "").split(os.pathsep) if each]
    for root in [*map(Path, named), wordnet.data_dir(), *_usual_folders()]:
        for package in (_PACKAGE, f"{_PACKAGE}.zip"):
            if found := _find_in(Path(root, "corpora", package), _file_name(language)):
                return found
    return None


def _usual_folders() -> list[Path]:
    """Where NLTK's own downloader may have put it."""
    system = ("/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib")
    own = (Path(sys.prefix, each) for each in ("", "share", "lib"))
    return [each / "nltk_data" for each in [Path.home(), *own, *map(Path, system)]]


def dictionary_of(language: str) -> Dictionary:
    if (file := locate(language)) is None:
        name, code = grammar_of(language).name, language_code(language)
        raise SetupError(f"the words of {name} are not installed: run `rapport language {code}`")
    try:
        return _parse(file.read_bytes())
    except (OSError, zipfile.BadZipFile) as error:
        raise SetupError(f"cannot read {file} ({error}); delete it and get it again") from None


@cache
def _parse(data: bytes) -> Dictionary:
    dictionary = Dictionary({}, {})
    for line in data.decode("utf-8", errors="replace").splitlines():
        fields = line.split("\t")
        if len(fields) == 3 and fields[1].endswith("lemma"):
            key, word = fields[0].replace("-s", "-a"), fields[2].strip().replace("_", " ")
            plain = unaccented(word.lower()).replace("'", " ").replace("-", " ")
            dictionary.keys.setdefault(" ".join(plain.split()), []).append(key)
            dictionary.words.setdefault(key, []).append(word)
    return dictionary


def install(language: str, source: Path | None = None) -> Path:
    """Puts a language's data in the cache, from NLTK's server or from a copy of its package."""
    name = _file_name(language)
    destination = wordnet.data_dir() / "corpora" / _PACKAGE / grammar_of(language).wordnet / name
    try:
        wordnet.data_dir().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=wordnet.data_dir()) as scratch:
            source = source or _download(Path(scratch), language)
            found = _find_in(source, name) or _find_in(source / "corpora" / _PACKAGE, name)
            if found is None or not _parse(data := found.read_bytes()).keys:
                raise InputError(f"{source} holds no usable {name}; give NLTK's {_PACKAGE}.zip")
            destination.parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
            Path(scratch, name).replace(destination)
    except (OSError, zipfile.BadZipFile) as error:
        raise SetupError(f"cannot install {name}: {error}") from None
    return destination


def _download(folder: Path, language: str) -> Path:
    try:
        return fetch_archive(_ADDRESS, folder / "package") / _PACKAGE
    except SetupError:
        raise SetupError(
            f"cannot download {_ADDRESS}; connect, or get that file elsewhere and "
            f"run `rapport language {language} --from {_PACKAGE}.zip`"
        ) from None
