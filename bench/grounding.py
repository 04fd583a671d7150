"""CPU time to ground a command against many known objects: python bench/grounding.py"""

import random
import statistics
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rapport.core.speech import Utterance
from rapport.core.things import Percepts, Thing
from rapport.grounding.interpreter import Interpreter
from rapport.language import wordnet
from rapport.world.memory import Memory

TYPES = (
    "cup", "mug", "plate", "bowl", "bottle", "apple", "banana", "book", "laptop", "remote control",
    "pillow", "chair", "table", "shelf", "lamp", "box", "ball", "clip", "cable", "hammer",
    "screwdriver", "towel", "plant", "vase", "clock", "pen", "knife", "spoon", "shoe", "bag",
)  # fmt: skip
COLOURS = ("red", "green", "blue", "white", "black", "yellow")
COMMANDS = {
    "plain": "bring me the big red cup",
    "nested": "take the cup on the table near the lamp behind the blue box",
    "no nouns": "take the small thing next to the red thing behind the green thing",
    "two orders": "pick up the leftmost green fruit and put it in the box near the plant",
}
REPEATS = 15


def warehouse(count: int) -> list[Thing]:
    rng = random.Random(0)
    side = count**0.5
    return [
        Thing(
            f"o{number}",
            rng.choice(TYPES),
            (rng.uniform(0, side), rng.uniform(-side / 2, side / 2), rng.uniform(0, 1.5)),
            colour=rng.choice(COLOURS),
            size=(rng.uniform(0.05, 0.5),) * 3,
        )
        for number in range(count)
    ]


def by_wordnet_alone(things: list[Thing]) -> Thing:
    """The baseline: one noun, scored object by object with NLTK's Wu-Palmer similarity."""
    reader = wordnet.reader()
    cup = reader.synset("cup.n.01")
    return max(
        things, key=lambda t: cup.wup_similarity(reader.synsets(t.type.replace(" ", "_"), "n")[0])
    )


def median_ms(work: Callable[[], object], repeats: int = REPEATS) -> float:
    times = []
    for _ in range(repeats):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * statistics.median(times)


def after_a_move(interpreter: Interpreter, memory: Memory) -> None:
    """A change to the memory makes the next command index it again."""
    first = memory.table.things[0]
    x, y, z = first.position
    memory.perceive(Percepts(0.0, (replace(first, position=(x + 0.01, y, z)),)))
    interpreter.interpret(Utterance(COMMANDS["plain"]), memory)


def main() -> None:
    interpreter = Interpreter()
    print("objects", *(f"{name:>11}" for name in (*COMMANDS, "moved first", "baseline")), " ms")
    for count in (100, 1000, 3000, 10_000):
        things = warehouse(count)
        memory = Memory(things)
        works = [partial(interpreter.interpret, Utterance(t), memory) for t in COMMANDS.values()]
        times = [*map(median_ms, works), median_ms(partial(after_a_move, interpreter, memory))]
        times.append(median_ms(partial(by_wordnet_alone, things), repeats=3))
        print(f"{count:7}", *(f"{each:11.1f}" for each in times))
    long = Utterance("take the cup " * 100_000)
    print(f"refusing 1.3 MB of text: {median_ms(partial(interpreter.interpret, long, memory)):.3f}")


if __name__ == "__main__":
    main()
