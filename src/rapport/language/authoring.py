"""Writing chosen senses to a user's concept file, with its comments and layout kept."""

import io
import json
import re
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.util import load_yaml_guess_indent

from rapport.core.atomic import write_files
from rapport.core.errors import InputError
from rapport.core.files import load, parse, plain_key, read_text
from rapport.language import wordnet
from rapport.language.concepts import ConceptFile, load_concepts

_KIND_OF_SENSE = {"v": "verb", "a": "predicate", "n": "noun"}
_WIDTH = 100  # columns, unless the file has longer lines
_PREAMBLE = re.compile(r"(?:[ \t]*(?:#.*)?\n)*---[ \t]*(?:#.*)?\n|")  # which ruamel.yaml would drop
_COMMENT = re.compile(r"(?<!\S)#.*\S")


def write_concept(path: Path, name: str, senses: Sequence[str], kind: str = "") -> str:
    """Adds senses to the named concept, and returns its section. The file's comments stay.

    Nouns have no concepts: their senses are written as other ways to say the noun `name`.
    """
    kinds = {kind} if kind else {_KIND_OF_SENSE[wordnet.part_of_speech(each)] for each in senses}
    if len(kinds) > 1:
        raise InputError(
            f"these senses mix {' and '.join(sorted(kinds))}; pick one, or give --kind"
        )
    section = f"{kinds.pop()}s"
    if section == "predicates" and not kind and name in load_concepts().colours:
        section = "colours"
    before = load(path, ConceptFile) if path.exists() else ConceptFile()
    if section == "nouns":
        keys = [section, "same"]
        group = (name, *senses)
        new: list[Any] = [] if group in before.nouns.same else [_on_one_line(group)]
    else:
        concepts = {plain_key(key): each for key, each in getattr(before, section).items()}
        had = concepts[plain_key(name)].senses if plain_key(name) in concepts else ()
        keys, new = [section, name, "senses"], [each for each in senses if each not in had]
    if new:
        # No-break spaces go, as when the file is read.
        text = read_text(path).replace("\N{NO-BREAK SPACE}", " ") if path.exists() else ""
        body = _PREAMBLE.sub("", text, count=1)
        try:
            _replace(path, text.removesuffix(body) + _extended(body, keys, new))
        except YAMLError as error:
            raise InputError(
                f"{path} is unchanged: {' '.join(str(error).split())}; "
                f"add {', '.join(senses)} by hand, or give another file as --out"
            ) from None
    return section


def _extended(text: str, keys: Sequence[str], new: Sequence[Any]) -> str:
    """The text of a concept file, with more items in the list that these keys lead to."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, max(_WIDTH, *map(len, text.split("\n")))
    if yaml.load(text) is None:  # comments need something to hang on
        text = f"{text.rstrip()}\nversion: 1\n".lstrip()
    _, indent, dash = load_yaml_guess_indent(text)
    yaml.indent(mapping=(indent or 2) - (dash or 0), sequence=indent or 2, offset=dash or 0)
    root = parent = yaml.load(text)
    yaml.dump(root, before := io.StringIO())
    for depth, wanted in enumerate(keys, 1):
        key = next((each for each in parent if plain_key(each) == plain_key(wanted)), wanted)
        if depth < len(keys):
            parent[key] = {} if parent.get(key) is None else parent[key]
            parent = parent[key]
    if any(
        getattr(getattr(each, "anchor", None), "value", None) for each in (parent, parent.get(key))
    ):
        raise YAMLError("the list has an anchor, so other concepts may share it")
    if isinstance(parent.get(key), str):  # a list with commas
        parent[key] += "".join(f", {each}" for each in new)
    elif parent.get(key):
        parent[key].extend(new)
    else:
        parent[key] = _on_one_line(new) if isinstance(new[0], str) else list(new)
    with suppress(ValueError):
        json.loads(text)
        return json.dumps(root, indent=2, ensure_ascii=False) + "\n"
    yaml.dump(root, after := io.StringIO())
    if any(comment not in after.getvalue() for comment in _COMMENT.findall(text)):
        raise YAMLError("a comment inside brackets would be lost")
    return _above_comments(before.getvalue(), after.getvalue())


def _on_one_line(items: Sequence[str]) -> CommentedSeq:
    line = CommentedSeq(items)
    line.fa.set_flow_style()
    return line


def _above_comments(before: str, after: str) -> str:
    """Moves new lines above the comments that they follow, which belong to what comes next."""
    old, lines = before.splitlines(), after.splitlines()
    changed = (n for n, (was, now) in enumerate(zip(old, lines, strict=False)) if was != now)
    end = start = next(changed, len(old))
    added = len(lines) - len(old)
    if old[end:] == lines[end + added :]:
        while start and old[start - 1].strip()[:1] in ("", "#"):
            start -= 1
        lines = [*old[:start], *lines[end : end + added], *old[start:]]
    return "\n".join(lines) + "\n"


def _replace(path: Path, text: str) -> None:
    """Whole or not at all, through a link, and with the permissions that it had."""
    target = path.resolve()
    try:
        parse(text, path).checked(ConceptFile)
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else 0o666
        write_files({target: text.encode()}, mode)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path} is unchanged, since it would not be valid: {error}") from None
