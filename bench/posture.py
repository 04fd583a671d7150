"""What each part of the affect reader adds: python bench/posture.py [--robot PROFILE] CASES...

CASES is a JSON Lines file, or a folder of them. Each line names a recording, from that file's
folder, and gives either the signs of some axes or ratings of them from -1 to 1:
    {"file": "sad.bvh", "expect": {"signs": {"pleasure": -1, "arousal": -1}}}
    {"file": "hello.csv", "expect": {"rated": {"pleasure": 0.4, "arousal": 0.6}}}
A sign counts if the reading is on that side of zero. Ratings count in pairs that differ by 0.4 or
more, if the readings are in their order.
"""

import argparse
import itertools
import sys
import time
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import Literal

import pydantic

from rapport.cli.watch import Viewer
from rapport.core.errors import InputError, RapportError
from rapport.core.files import read_text
from rapport.posture.reader import Tally, affect_of, load_weights

Axis = Literal["pleasure", "arousal", "dominance"]
CLEAR_GAP = 0.4


class Labels(pydantic.BaseModel):
    signs: dict[Axis, float] = {}
    rated: dict[Axis, float] = {}


class Case(pydantic.BaseModel):
    file: str
    expect: Labels


def cases_in(path: Path) -> list[Case]:
    try:
        cases = [
            Case.model_validate_json(row) for row in read_text(path).split("\n") if row.strip()
        ]
    except pydantic.ValidationError as error:
        raise InputError(f"{path}: {error}") from None
    return [case for case in cases if case.expect.signs or case.expect.rated]


def marks(read: list[tuple[Labels, Tally]], parts: Collection[str]) -> list[bool]:
    weights = load_weights()
    weights = weights.model_copy(update={part: {} for part in weights.parts if part not in parts})
    affects = [(labels, vars(affect_of(tally, weights=weights))) for labels, tally in read]
    right = [(x[axis] or 0) * sign > 0 for a, x in affects for axis, sign in a.signs.items()]
    for (a, x), (b, y) in itertools.combinations(affects, 2):
        for axis in a.rated.keys() & b.rated.keys():
            if abs(gap := a.rated[axis] - b.rated[axis]) >= CLEAR_GAP:
                right.append(None not in (x[axis], y[axis]) and (x[axis] - y[axis]) * gap > 0)
    return right


def report(path: Path, viewer: Viewer) -> None:
    started = time.process_time()
    read = [(c.expect, viewer.view(path.parent / c.file)[0] or Tally()) for c in cases_in(path)]
    seconds, parts = time.process_time() - started, list(load_weights().parts)
    if not (count := len(marks(read, parts))):
        print(f"{path.name}: nothing to score")
        return

    def share(chosen: Collection[str]) -> str:
        return f"{sum(marks(read, chosen)) / count:7.1%}"

    print(f"{path.name}: {len(read)} recordings, {count} marks, {seconds:.1f} s of CPU")
    print(f"  {'part':12}   alone  added to those above  all but it")
    for index, part in enumerate(parts, 1):
        others = [each for each in parts if each != part]
        print(f"  {part:12} {share([part])} {share(parts[:index]):>21} {share(others):>11}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--robot")
    arguments = parser.parse_args()
    try:
        with closing(Viewer(arguments.robot)) as viewer:
            for given in arguments.cases:
                for path in sorted(given.glob("*.jsonl")) if given.is_dir() else [given]:
                    report(path, viewer)
    except RapportError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
