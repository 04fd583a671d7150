"""Accuracy on loose descriptions of one object among seven.

python bench/descriptions.py [-v] [--aside]; `--aside` adds the third that rules are not tuned on.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from rapport.core.speech import Utterance
from rapport.core.statements import question_of, steps_of
from rapport.core.things import Thing
from rapport.grounding.interpreter import Interpreter
from rapport.world.memory import Memory

Case = tuple[list[Thing], str, str]

YAWS = {"away": 0.0, "left": math.pi / 2, "towards": math.pi, "right": -math.pi / 2}
SIDES = {"small": 0.12, "big": 0.24}
STEP = 0.25
FIXTURES = [Thing("window", "window", (4.0, 5.0, 1.4)), Thing("door", "door", (4.0, -5.0, 1.0))]


def on_wall(entry: str) -> Thing:
    name, size, colour, kind, facing, row, column = entry.split()
    position = (3.0, (3 - int(column)) * 0.6, (4 - int(row)) * 0.6)
    return Thing(name, kind, position, colour=colour, size=(2 * SIDES[size],) * 3, yaw=YAWS[facing])


def on_floor(entry: str) -> Thing:
    name, size, colour, kind, facing, row, column = entry.split()
    side = 4 * SIDES[size]
    position = (4.0 + (2 - int(row)) * 1.3, (3 - int(column)) * 1.3, side / 2)
    return Thing(name, kind, position, colour=colour, size=(side,) * 3, yaw=YAWS[facing])


def on_table(entry: str) -> Thing:
    name, size, colour, kind, ahead, left, level = entry.split()
    height = SIDES[size] / 2 + int(level) * SIDES["big"]
    position = (2 + int(ahead) * STEP, int(left) * STEP, height)
    return Thing(name, kind, position, colour=colour, size=(SIDES[size],) * 3)


def cases(file: str) -> Iterator[Case]:
    scenes = yaml.safe_load(Path(__file__).with_name(file).read_text())
    for section, build in (("walls", on_wall), ("floors", on_floor), ("tables", on_table)):
        for scene in scenes.get(section, ()):
            things = [build(entry) for entry in scene["things"]]
            things += FIXTURES if section == "floors" else []
            for meant, texts in scene["said"].items():
                yield from ((things, text, meant) for text in texts)


def by_keywords(things: list[Thing], text: str) -> str:
    words = text.split()
    return max(things, key=lambda thing: (thing.type in words) + (thing.colour in words)).id


def measure(name: str, every: Sequence[Case], interpreter: Interpreter) -> None:
    for lead in ("", "take "):
        right = plain = unasked = 0
        for things, text, meant in every:
            utterance = Utterance(lead + text)
            statement = interpreter.interpret(utterance, Memory(things), description_act="take")
            taken = [step.object for step in steps_of(statement) if step.act in ("take", "bring")]
            doubted = bool(question_of(statement)) or any(
                each.reservation or (each.object and each.object.fit != "sure")
                for each in statement.clauses
            )
            found = taken[:1] == [meant]
            right += found
            plain += found and not doubted
            unasked += any(taken[:1]) and not (found or doubted)
            if "-v" in sys.argv and (doubted or not found):
                print(f"  {utterance.text}: {taken}{'?' * doubted}{f', not {meant}' * (not found)}")
        print(
            f"{name}, '{lead}...': {right / len(every):.1%} of {len(every)} right,"
            f" {plain / len(every):.1%} with no doubt; {unasked} wrong with no doubt"
        )
    baseline = sum(by_keywords(things, text) == meant for things, text, meant in every)
    print(f"{name}, type and colour keywords: {baseline / len(every):.1%}")


def main() -> None:
    interpreter = Interpreter()
    typed = list(cases("descriptions_typed.yaml"))
    measure("loose", list(cases("descriptions.yaml")), interpreter)
    measure("typed", [case for at, case in enumerate(typed) if at % 3 != 2], interpreter)
    if "--aside" in sys.argv:
        measure("set aside", typed[2::3], interpreter)


if __name__ == "__main__":
    main()
