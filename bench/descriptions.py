"""Accuracy on loose descriptions of one object among seven: python bench/descriptions.py [-v]"""

import math
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

from rapport.core.speech import Utterance
from rapport.core.statements import steps_of
from rapport.core.things import Thing
from rapport.grounding.interpreter import Interpreter
from rapport.world.memory import Memory

YAWS = {"away": 0.0, "left": math.pi / 2, "towards": math.pi, "right": -math.pi / 2}
SIDES = {"small": 0.12, "big": 0.24}
STEP = 0.25


def on_wall(entry: str) -> Thing:
    name, size, colour, kind, facing, row, column = entry.split()
    position = (3.0, (3 - int(column)) * 0.6, (4 - int(row)) * 0.6)
    return Thing(name, kind, position, colour=colour, size=(2 * SIDES[size],) * 3, yaw=YAWS[facing])


def on_table(entry: str) -> Thing:
    name, size, colour, kind, ahead, left, level = entry.split()
    height = SIDES[size] / 2 + int(level) * SIDES["big"]
    position = (2 + int(ahead) * STEP, int(left) * STEP, height)
    return Thing(name, kind, position, colour=colour, size=(SIDES[size],) * 3)


def cases() -> Iterator[tuple[list[Thing], str, str]]:
    scenes = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
    for section, build in (("walls", on_wall), ("tables", on_table)):
        for scene in scenes[section]:
            things = [build(entry) for entry in scene["things"]]
            for meant, texts in scene["said"].items():
                yield from ((things, text, meant) for text in texts)


def by_keywords(things: list[Thing], text: str) -> str:
    words = text.split()
    return max(things, key=lambda thing: (thing.type in words) + (thing.colour in words)).id


def main() -> None:
    interpreter = Interpreter()
    every = list(cases())
    for lead in ("", "take "):
        right = 0
        for things, text, meant in every:
            utterance = Utterance(lead + text)
            statement = interpreter.interpret(utterance, Memory(things), description_act="take")
            taken = [step.object for step in steps_of(statement) if step.act in ("take", "bring")]
            right += taken[:1] == [meant]
            if "-v" in sys.argv and taken[:1] != [meant]:
                print(f"  {utterance.text}: {taken}, not {meant}")
        print(f"'{lead}...': {right / len(every):.1%} of {len(every)}")
    baseline = sum(by_keywords(things, text) == meant for things, text, meant in every)
    print(f"baseline, type and colour keywords: {baseline / len(every):.1%}")


if __name__ == "__main__":
    main()
