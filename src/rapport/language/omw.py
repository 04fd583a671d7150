"""The Open Multilingual Wordnet 1.4: other languages' words for WordNet's senses, through NLTK."""

import hashlib
import io
import os
import re
import tempfile
import warnings
import zipfile
from functools import cache, lru_cache
from pathlib import Path

from rapport.core.atomic import write_files
from rapport.core.downloads import fetch_archive
from rapport.core.errors import InputError, SetupError
from rapport.language import wordnet
from rapport.language.grammar import grammar_of, language_code, unaccented

_PACKAGE = "omw-1.4"
_ADDRESS = (
    f"https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/{_PACKAGE}.zip"
)
_LEMMA_ROW = re.compile(r"^[0-9]{8}-[nvasr]\t\S*lemma\t[^\t\n]+$", re.MULTILINE)
_SPACES = str.maketrans("_'-", "   ")


class Dictionary:
    """One language's wordnet, loaded into NLTK's reader from the bytes of its tab file.

    Words are looked up in lower case, without accents, and with spaces for hyphens and apostrophes.
    """

    def __init__(self, code: str, data: bytes) -> None:
        self._id = f"{code}_{hashlib.sha256(data).hexdigest()[:8]}"  # NLTK keeps one file an id
        self._lemmas: dict[str, tuple[str, ...]] = {}
        reader = wordnet.reader()
        with wordnet.loading():
            # NLTK raises at a line without a key, and would keep definitions, which nothing reads.
            rows = _LEMMA_ROW.findall(data.decode(errors="replace"))
            reader.custom_lemmas(io.StringIO("\n".join(rows)), self._id)
            for lemma in reader.all_lemma_names(lang=self._id):
                plain = " ".join(unaccented(lemma.lower()).translate(_SPACES).split())
                self._lemmas[plain] = (*self._lemmas.get(plain, ()), lemma)
        self.senses = lru_cache(wordnet.CACHED_WORDS)(self._senses)

    def __contains__(self, word: str) -> bool:
        return word in self._lemmas

    def is_empty(self) -> bool:
        return not self._lemmas

    def _senses(self, word: str) -> tuple[str, ...]:
        """In WordNet's order, since the files do not say which is commonest."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a few entries are for no sense of WordNet 3.0
            lemmas = self._lemmas.get(word, ())
            found = [s for each in lemmas for s in wordnet.reader().synsets(each, lang=self._id)]
        return tuple(sorted({each.name() for each in found if each}, key=wordnet.key_of))

    def words(self, sense: str) -> tuple[str, ...]:
        return wordnet.synonyms(sense, self._id)


_load = cache(Dictionary)


def _file_name(language: str) -> str:
    return f"wn-data-{grammar_of(language).wordnet}.tab"


def _find_in(source: Path, name: str) -> Path | zipfile.Path | None:
    if source.is_dir():
        return min([*source.glob(name), *source.glob(f"*/{name}")], default=None)
    if zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as archive:
            members = [each for each in archive.namelist() if each.endswith(f"/{name}")]
        return zipfile.Path(source, members[0]) if members else None
    return source if source.name == name and source.is_file() else None


def locate(language: str) -> Path | zipfile.Path | None:
    """The language's data, in NLTK_DATA, in Rapport's cache or in NLTK's usual folders."""
    named = filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep))
    for root in [*named, str(wordnet.data_dir()), *_usual_folders()]:
        for package in (_PACKAGE, f"{_PACKAGE}.zip"):
            if found := _find_in(Path(root, "corpora", package), _file_name(language)):
                return found
    return None


def _usual_folders() -> list[str]:
    return list(wordnet.import_nltk().data.path)


def dictionary_of(language: str) -> Dictionary:
    """It raises `SetupError` if the language's words are not installed."""
    grammar = grammar_of(language)
    if (file := locate(language)) is None:
        fix = f"run `rapport language {language_code(language)}`"
        raise SetupError(f"the words of {grammar.name} are not installed: {fix}")
    try:
        return _load(grammar.wordnet, file.read_bytes())
    except (OSError, zipfile.BadZipFile) as error:
        raise SetupError(f"cannot read {file} ({error}); delete it and get it again") from None


def install(language: str, source: Path | None = None) -> Path:
    """Puts a language's data in the cache, from NLTK's server or from a copy of its package."""
    name, code = _file_name(language), grammar_of(language).wordnet
    destination = wordnet.data_dir() / "corpora" / _PACKAGE / code / name
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=wordnet.data_dir()) as scratch:
            source = source or _download(Path(scratch), language)
            found = _find_in(source, name) or _find_in(source / "corpora" / _PACKAGE, name)
            if found is None or _load(code, data := found.read_bytes()).is_empty():
                raise InputError(f"{source} holds no usable {name}; give NLTK's {_PACKAGE}.zip")
        write_files({destination: data})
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
