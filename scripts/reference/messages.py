"""messages.md: the files of msg/, srv/ and action/."""

import re
from collections.abc import Iterator

from pages import NOTES, ROOT, code, link, prose, table

_KINDS = {
    "msg": ("Messages", ["Field"]),
    "srv": ("Services", ["Request", "Response"]),
    "action": ("Actions", ["Goal", "Result", "Feedback"]),
}


def page() -> Iterator[str]:
    yield NOTES["introductions"]["messages"]
    paths = {kind: sorted((ROOT / kind).iterdir()) for kind in _KINDS}
    yield ", ".join(link(path.stem) for each in paths.values() for path in each)
    for kind, (heading, parts) in _KINDS.items():
        yield f"## {heading}"
        for path in paths[kind]:
            lines = path.read_text(encoding="utf-8").splitlines()
            first = next(index for index, line in enumerate(lines) if not line.startswith("#"))
            yield f"### {path.stem}"
            yield from _description("\n".join(line[2:] for line in lines[:first]))
            for part, text in zip(parts, "\n".join(lines[first:]).split("---"), strict=True):
                yield table([part, "Type", "Default", "Meaning"], _fields(text))


def _description(comment: str) -> Iterator[str]:
    """A paragraph whose lines are in columns is a table, and its first line is the head."""
    for paragraph in comment.split("\n\n"):
        head, *rows = (re.split(r" {2,}", line) for line in re.split(r"\n(?! )", paragraph))
        if len(head) == 1:
            yield prose(paragraph)
        else:
            last = len(head) - 1
            cells = ([code(row[0]), *row[1:last], prose(" ".join(row[last:]))] for row in rows)
            yield table(head, cells)


def _fields(text: str) -> Iterator[list[str]]:
    for line in re.split(r"\n(?=\w)", text.strip()):
        declaration, *comments = line.split("#")
        kind, name, *default = declaration.split(maxsplit=2)
        base = kind.partition("[")[0]
        shown = link(base) + code(kind[len(base) :]) if base[0].isupper() else code(kind)
        meaning = "; ".join(each.strip() for each in comments).replace(",; ", ", ")
        yield [code(name), shown, code("".join(default).strip().strip('"')), prose(meaning)]
