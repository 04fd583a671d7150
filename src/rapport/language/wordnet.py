"""WordNet 3.0. A sense is a synset's name, such as apple.n.01."""

import re
import shutil
import tempfile
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rapport.core.errors import InputError, SetupError
from rapport.core.paths import cache_dir
from rapport.language import wordnet_files
from rapport.language.wordnet_files import Synset, dictionary_forms, synset_at, synset_named

CACHED_WORDS = 20_000

_KIND_OF, _INSTANCE_OF, _SIMILAR_TO = "@", "@i", "&"  # WordNet's pointers


def data_dir() -> Path:
    """Rapport's own folder of NLTK data."""
    return cache_dir() / "nltk_data"


def _folder() -> Path:
    return data_dir() / "corpora" / "wordnet"


def prepare() -> None:
    """Copies WordNet into the cache for `reader`, once. Several processes may do so at once.

    NLTK refuses hard-linked files, which some installers make, so it cannot read them in place.
    """
    folder = _folder()
    if folder.is_dir():
        return
    source = wordnet_files.folder()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            shutil.copytree(source, Path(scratch, "copy")).rename(folder)
    except OSError as error:
        if not folder.is_dir():  # else another process was first
            raise SetupError(
                f"cannot write {folder}: {error.strerror}; set RAPPORT_CACHE to a writable folder"
            ) from None


@cache
def reader() -> Any:
    """NLTK's reader of the same WordNet, for comparisons. Nothing else here needs NLTK."""
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class Reader(WordNetCorpusReader):
        def map_wn(self, version: str = "wordnet") -> None:
            """Skips the slow mapping of WordNet 3.0 onto itself."""

    prepare()
    nltk.data.path.append(str(data_dir()))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # that NLTK's own multilingual reader is not used
            return Reader(str(_folder()), None)
    except OSError as error:
        raise SetupError(f"cannot read WordNet ({error}); delete {_folder()} to renew it") from None


@lru_cache(CACHED_WORDS)
def senses(word: str, pos: str) -> tuple[str, ...]:
    """An English word's senses as a noun, verb or adjective (n, v, a), commonest first."""
    forms = dictionary_forms(word.replace(" ", "_").lower(), pos)
    found = (synset_at(pos, at) for form in forms for at in wordnet_files.offsets(form, pos))
    return tuple(dict.fromkeys(synset.name for synset in found if synset))


@lru_cache(CACHED_WORDS)
def base_forms(word: str, pos: str) -> tuple[str, ...]:
    """The dictionary forms of an English word: "glasses" and "glass" for "glasses"."""
    lemmas = {lemma.lower() for sense in senses(word, pos) for lemma in synonyms(sense)}
    forms = dictionary_forms(word.replace(" ", "_"), pos)
    return tuple(form for form in (f.replace("_", " ") for f in forms) if form in lemmas)


@cache
def _synset(sense: str) -> Synset:
    if synset := synset_named(sense):
        return synset
    raise InputError(f"WordNet has no sense '{sense}'")


def canonical(sense: str) -> str | None:
    """WordNet's own name for a sense, or None if there is no such sense."""
    synset = synset_named(sense)
    return synset.name if synset else None


@lru_cache(CACHED_WORDS)
def sense_at(key: str) -> str | None:
    """The sense for a key of the Open Multilingual Wordnet, such as 07739125-n."""
    parts = re.fullmatch(r"(\d{1,8})-([nvasr])", key)
    synset = synset_at(parts[2], int(parts[1])) if parts else None
    return synset.name if synset else None


def key_of(sense: str) -> str:
    synset = _synset(sense)
    return f"{synset.offset:08}-{synset.pos.replace('s', 'a')}"


def part_of_speech(sense: str) -> str:
    return sense.rsplit(".", 2)[1].replace("s", "a")


def gloss(sense: str) -> str:
    return _synset(sense).definition


def synonyms(sense: str) -> tuple[str, ...]:
    return tuple(name.replace("_", " ") for name in _synset(sense).words)


def field(sense: str) -> str:
    """The lexicographer's file that holds the sense, such as noun.artifact."""
    return _synset(sense).field


def is_individual(sense: str) -> bool:
    """Whether it is one named person or place, not a kind of thing."""
    return bool(_synset(sense).related(_INSTANCE_OF))


@cache
def ancestors(sense: str) -> dict[str, int]:
    """The sense and all that are more general, each with the fewest steps up to it."""
    steps = {sense: 0}
    for parent in sorted(_parents(_synset(sense))):
        for ancestor, above in _above(parent):
            steps[ancestor] = min(steps.get(ancestor, above + 1), above + 1)
    return steps


def _parents(synset: Synset) -> list[str]:
    # Adjectives have no hierarchy, only satellites round a head: enormous round large.
    parents = synset.related(_SIMILAR_TO if synset.pos == "s" else _KIND_OF)
    return [parent.name for parent in parents]


def _above(sense: str) -> Iterator[tuple[str, int]]:
    """Breadth first, since WordNet 3.0 has a cycle among its verbs."""
    seen: set[str] = set()
    level, steps = [sense], 0
    while level:
        yield from ((each, steps) for each in level)
        seen.update(level)
        level = sorted({p for each in level for p in _parents(_synset(each))} - seen)
        steps += 1
