"""files.md: the keys of every file format, from the schemas and the comments on their fields."""

import ast
import importlib
import inspect
import re
import sys
import types
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pages import NOTES, ROOT, code, codes, link, problems, prose, syntax, table
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from rapport.core.files import Schema

Model = type[BaseModel]

_SOURCES = sorted((ROOT / "src" / "rapport").rglob("*.py"))
_PLAIN = {str: "text", float: "number", int: "whole number", bool: "true or false", Path: "path"}
_BOUNDS = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}


def page() -> Iterator[str]:
    schemas = _schemas()
    nested = {inner for schema in schemas for inner in _nested(schema)}
    stored = {_find(name, schemas): note for name, note in NOTES["stored"].items()}
    titles = {_find(name, schemas): note[0] for name, note in NOTES["formats"].items()}
    notes = dict(NOTES["formats"].values())
    left_out = {*stored, *titles, *nested, *(_find(name, schemas) for name in NOTES["left_out"])}
    for schema in schemas:
        if schema not in left_out and (
            "version" in schema.model_fields or not schema.__subclasses__()
        ):
            words = re.findall(r"[A-Z][a-z]*", schema.__name__.removesuffix("File"))
            titles[schema] = " ".join(words or schema.__module__.split(".")[-1:]).capitalize()
    formats = {schema: title for schema, title in titles.items() if schema}

    yield NOTES["introductions"]["files"]
    yield ", ".join(map(link, [*formats.values(), "Stored formats"]))
    headings = dict(formats)
    for schema, title in formats.items():
        yield from _sections(schema, title, notes.get(title, ""), headings)
    yield "## Stored formats\n\n" + NOTES["introductions"]["stored"]
    rows = (
        [code(file), _version(schema), codes(schema.model_fields), meaning]
        for schema, (file, meaning) in stored.items()
        if schema
    )
    yield table(["File", "Version", "Keys", "What it holds"], rows)


def _schemas() -> list[Model]:
    """Every subclass of Schema in the package."""
    for path in _SOURCES:
        if re.search(r"import[^\n]*\b(Schema|HasScene)\b|^    Schema,", path.read_text(), re.M):
            importlib.import_module(".".join(path.relative_to(ROOT / "src").with_suffix("").parts))
    found: list[Model] = [Schema]
    for schema in found:
        found += [each for each in schema.__subclasses__() if each not in found]
    return sorted(found[1:], key=lambda each: (each.__module__, each.__name__))


def _find(name: str, schemas: list[Model]) -> Model | None:
    """By the end of its dotted name."""
    fitting = [
        each for each in schemas if f".{each.__module__}.{each.__name__}".endswith(f".{name}")
    ]
    if len(fitting) != 1:
        problems.append(f"notes.yaml: {len(fitting)} schemas are called {name}")
    return fitting[0] if fitting else None


def _nested(schema: Model) -> dict[Model, str]:
    """The schemas that its fields hold, each with the first key that leads to it."""
    found: dict[Model, str] = {}
    for name, field in schema.model_fields.items():
        hints: list[Any] = [field.annotation]
        for hint in hints:
            hints += get_args(hint)
            if _is_model(hint):
                found.setdefault(hint, field.alias or name)
    return found


def _is_model(hint: Any) -> bool:
    return get_origin(hint) is None and inspect.isclass(hint) and issubclass(hint, BaseModel)


def _sections(schema: Model, heading: str, note: str, headings: dict[Model, str]) -> Iterator[str]:
    """A schema's table, and then those of the schemas in it that have none yet."""
    is_part = ": " in heading
    inner = {each: key for each, key in _nested(schema).items() if each not in headings}
    headings |= {each: heading + ("." if is_part else ": ") + key for each, key in inner.items()}
    yield f"{'###' if is_part else '##'} {heading}"
    yield note or prose(inspect.cleandoc(vars(schema).get("__doc__") or ""))
    rows = (_row(schema, name, field, headings) for name, field in schema.model_fields.items())
    yield table(["Key", "Type", "Default", "Meaning"], rows)
    for each in inner:
        yield from _sections(each, headings[each], "", headings)


def _row(schema: Model, name: str, field: FieldInfo, headings: dict[Model, str]) -> list[str]:
    default = "required" if field.is_required() else ""
    if not (default or field.default_factory or isinstance(field.default, BaseModel)):
        default = code(field.default)
    comments = (_comments(each).get(name) for each in schema.__mro__ if issubclass(each, Schema))
    meaning = field.description or next(filter(None, comments), "")
    kind = _type(field.annotation, field.metadata, headings)
    return [code(field.alias or name), kind, default, prose(meaning).removesuffix(".")]


@cache
def _comments(schema: Model) -> dict[str, str]:
    """Each field's comment: at the end of its line, or else on the lines above it."""
    path = str(sys.modules[schema.__module__].__file__)
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    (definition,) = (n for n in syntax(path).body if getattr(n, "name", "") == schema.__name__)
    found = {}
    for node in ast.iter_child_nodes(definition):
        if isinstance(node, ast.AnnAssign):
            start = node.lineno - 1
            while lines[start - 1].lstrip().startswith("#"):
                start -= 1
            text = "\n".join(lines[start : node.end_lineno])
            comments = re.findall(r"  # (?!noqa|type:|fmt:)(.*?)(?=  # |$)", text, re.MULTILINE)
            found[ast.unparse(node.target)] = " ".join(comments)
    return found


def _type(hint: Any, metadata: Sequence[Any], headings: dict[Model, str]) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        extra = [x for each in arguments[1:] for x in getattr(each, "metadata", [each])]
        return _type(arguments[0], [*extra, *metadata], headings)
    if origin is Literal:
        return codes(arguments)
    if _is_model(hint):
        return link(headings[hint])
    if origin in (Union, types.UnionType):
        options = (_type(each, metadata, headings) for each in arguments if each is not type(None))
        return " or ".join(filter(None, options))
    limits = {k: getattr(m, k) for m in metadata for k in (*_BOUNDS, "max_length") if hasattr(m, k)}
    parts = [_type(each, (), headings) for each in arguments if each is not ...]
    most = f" (at most {limits['max_length']})" if "max_length" in limits else ""
    if origin is dict and arguments[1] is Any:
        return "mapping"
    if origin is dict:
        return f"{'name' if parts[0] == 'text' else f'({parts[0]})'} → {parts[1]}{most}"
    if origin is tuple and ... not in arguments:
        return f"{len(parts)} × {parts[0]}" if len({*parts}) == 1 else f"[{', '.join(parts)}]"  # noqa: RUF001
    if parts:
        return f"list of {parts[0]}{most}"
    if limits.get("ge", 0) <= -1000:  # these only keep absurd numbers out
        return _PLAIN[hint]
    if {"ge", "le"} <= {*limits}:
        return f"{_PLAIN[hint]} from {limits['ge']:,.10g} to {limits['le']:,.10g}"
    bounds = [f"{words} {limits[key]:,.10g}" for key, words in _BOUNDS.items() if key in limits]
    return f"{_PLAIN.get(hint, 'anything')} {' and '.join(bounds)}".strip()


def _version(schema: Model) -> str:
    """From its `version` key, its module's VERSION, or the number of its Store's migrations."""
    module = sys.modules[schema.__module__]
    if field := schema.model_fields.get("version"):
        return str(
            max(get_args(field.annotation)) if get_args(field.annotation) else module.VERSION
        )
    for call in ast.walk(syntax(str(module.__file__))):
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("Store"):
            return str(1 + sum(len(getattr(each, "elts", ())) for each in call.args[2:]))
    problems.append(f"cannot find the version of {schema.__name__}")
    return ""
