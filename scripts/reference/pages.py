"""What the four pages share: the hand-written notes, syntax trees, and Markdown."""

import ast
import json
import re
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rapport.core.paths import share_dir

ROOT = Path(__file__).resolve().parents[2]
NOTES: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("notes.yaml").read_bytes())

problems: list[str] = []  # the pages are still written, but the run fails


@cache
def syntax(path: str | Path) -> ast.Module:
    return ast.parse(Path(path).read_bytes())


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A Markdown table without its empty columns. With no rows it is empty."""
    body = [[" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows]
    used = [index for index in range(len(head)) if any(row[index] for row in body)]
    lines = [head, ["---"] * len(head), *body] if body else []
    return "\n".join(f"| {' | '.join(line[index] for index in used)} |" for line in lines)


def code(value: Any) -> str:
    """A value as a user would write it, without this computer's paths. Empty for an empty one."""
    value = value.value if isinstance(value, Enum) else value
    if value is None or value in ("", (), [], {}):
        return ""
    text = str(value) if isinstance(value, str | Path) else json.dumps(value, default=str)
    for folder, short in ((f"{share_dir()}/", ""), (f"{ROOT}/", ""), (f"{Path.home()}/", "~/")):
        text = re.sub(f"^{re.escape(folder)}", short, text)
    return f"`{text}`"


def codes(values: Iterable[Any]) -> str:
    return ", ".join(filter(None, map(code, values)))


def prose(text: str | None) -> str:
    """A comment as Markdown: it begins with a capital, and a page of the manual is a link."""
    text = re.sub(r"^[a-z]+(?=[ ,;:.'-]|$)", _capitalised, (text or "").strip())
    text = re.sub(r"(?<![`\w/])docs/([\w/]+\.md(?:#[\w-]+)?)", r"[\1](../\1)", text)
    return re.sub(r"`[^`]*`|<", lambda found: found[0] if found[0] != "<" else "\\<", text)


def _capitalised(word: re.Match[str]) -> str:
    """Units, axes and a list of keywords stay as they are."""
    is_list = re.match(r"[a-z_]+(, [a-z_]+)*(,| or) [a-z_]+($|[,:;.]| or )", word.string)
    literal = word[0] in ("m", "s", "rad", "x", "true", "false", "none")
    return word[0] if is_list or literal else word[0].capitalize()


def link(heading: str, page: str = "") -> str:
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"[{heading}]({page}#{anchor})"
