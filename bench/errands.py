"""How many loosely worded errands `rapport understand` reads rightly: python bench/errands.py

An errand is right if one of at most four steps has the label's act, object and target, and the
robot would set off at once. A question and a message need no motion.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Record = dict[str, Any]

CASES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
TUNED = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_CORNERS = ((1.5, 1.5), (-1.5, 1.5), (1.5, -1.5), (-1.5, -1.5))
_MOST_STEPS = 4


def flat() -> list[Record]:
    """The rooms, their furniture, what is on it, and who stands beside it."""
    objects: list[Record] = []
    places: dict[str, tuple[float, float]] = {}

    def add(kind: str, position: list[float], size: list[float], **more: Any) -> None:
        objects.append({"id": kind.replace(" ", "_"), "type": kind, "position": position})
        objects[-1] |= {"size": size, **more}

    for room, (x, y) in CASES["rooms"].items():
        add(room, [x, y, 1.2], [4.8, 4.8, 2.4], fixed=True)
        inside = [(name, on) for name, (where, *on) in CASES["furniture"].items() if where == room]
        for (name, things), (dx, dy) in zip(inside, _CORNERS, strict=False):
            places[name] = x + dx / 3, y + dy
            add(name, [x + dx, y + dy, 0.35], [0.8, 0.8, 0.7], fixed=True)
            for at, thing in enumerate(things):
                width = 0.06 + 0.03 * at
                add(thing, [x + dx, y + dy - 0.3 + 0.2 * at, 0.7 + width / 2], [width] * 3)
    for name, place in CASES["people"].items():
        add("person", [*places[place], 0.85], [0.4, 0.4, 1.7], id=name.lower(), names=[name])
    return objects


def unmeasured() -> list[Record]:
    """The same things in rows, with no sizes: nothing is where the words say that it is."""
    kept = ({k: each[k] for k in ("id", "type", "names") if k in each} for each in flat())
    return [each | {"position": [1 + at % 7, at // 7 - 4, 0.5]} for at, each in enumerate(kept)]


def labelled(batch: str) -> Iterator[tuple[str, Record | None]]:
    if batch == "still":
        yield from ((text, None) for text in CASES[batch])
        return
    for label, texts in CASES[batch].items():
        words = ["speaker" if word == "me" else word for word in label.split()]
        step = {k: v for k, v in zip(("act", "object", "target"), words, strict=False) if v != "-"}
        yield from (
            (t, {"act": "ask", "topic": "count"} if label == "count" else step) for t in texts
        )


def is_right(wanted: Record | None, got: Record) -> bool:
    steps = got.get("steps", [])
    if wanted is None:
        said = any(s["act"] == "say" and not {"negated", "reservation"} & set(s) for s in steps)
        return not (got.get("moves", True) or said)
    fitting = [step for step in steps if wanted.items() <= step.items()]
    if wanted["act"] in ("ask", "say"):
        return len(steps) <= _MOST_STEPS and any("reservation" not in step for step in fitting)
    return len(steps) <= _MOST_STEPS and bool(fitting) and got["moves"]


def misses(batch: str, objects: list[Record]) -> tuple[list[tuple[str, Record]], int]:
    """The sentences that were misread, each with its reading, and how many there were in all."""
    cases = list(labelled(batch))
    lines = "".join(json.dumps({"text": text, "objects": objects}) + "\n" for text, _ in cases)
    command = [str(Path(sys.executable).with_name("rapport")), "understand", "--json", "-"]
    run = subprocess.run(command, input=lines, capture_output=True, text=True, check=False)
    if not run.stdout:
        sys.exit(run.stderr)
    answers = zip(cases, map(json.loads, run.stdout.splitlines()), strict=True)
    return [(text, got) for (text, want), got in answers if not is_right(want, got)], len(cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="*", default=[*TUNED, "aside", "still"])
    parser.add_argument("--misses", action="store_true", help="show each wrong reading")
    parser.add_argument("--unmeasured", action="store_true", help="in a scene with no layout")
    arguments = parser.parse_args()
    for batch in arguments.batches:
        wrong, count = misses(batch, unmeasured() if arguments.unmeasured else flat())
        for text, got in wrong if arguments.misses else ():
            steps = (" ".join(map(str, filter(None, s.values()))) for s in got.get("steps", ()))
            print(f"{text}\n    {'; '.join(steps)} {got.get('question') or got.get('error', '')}")
        print(f"{batch}: {100 * (1 - len(wrong) / count):.1f}% ({count - len(wrong)}/{count})")


if __name__ == "__main__":
    main()
