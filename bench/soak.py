"""A simulated day of random orders, corrections, stops, lies, and people who come and go.

python bench/soak.py               the mind's libraries, with a simple body
python bench/soak.py --crowded     the same with ten times the objects and people
python bench/soak.py --nodes 60    that many utterances through the nodes and the simulator
"""

import argparse
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from rapport.core.things import Thing
from rapport.grounding.interpreter import Interpreter

sys.path.append(str(Path(__file__).parents[1] / "test"))
from support.soaking import talk
from support.soaking.day import Day
from support.soaking.room import Room

THINGS, PEOPLE, ROWS = 20, 3, 24
PLACES = ((2.4, 0.9), (2.4, -0.9), (0.5, 2.3))


def resident_mb(pid: int | str = "self") -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def held_kb(root: object, without: object) -> float:
    """The size of all that an object leads to."""
    seen, waiting, total = {id(without)}, [root], 0
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen.add(id(each))
            total += sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return total / 1024


def soak_libraries(utterances: int, scale: int, seed: int) -> list[str]:
    interpreter = Interpreter()
    day = Day(interpreter, seed, THINGS * scale, PEOPLE * scale)
    replies, memory = day.record.replies, day.mind.memory
    print(" hour  said  reply ms: median  p95   mind kB  process MB  things  people  names")
    for row in range(1, ROWS + 1):
        first = len(replies)
        while len(replies) < max(utterances * row // ROWS, first + 2):
            day.step()
        day.settle()
        times = [1000 * seconds for _, seconds in replies[first:]]
        print(
            f"{day.now / 3600:5.1f} {len(replies):5d} {statistics.median(times):17.1f}"
            f" {statistics.quantiles(times, n=20)[-1]:5.1f} {held_kb(day.mind, interpreter):8.0f}"
            f" {resident_mb():11.0f} {len(memory.things):7d} {len(memory.people.tracks):7d}"
            f" {len(memory.people.names):6d}",
            flush=True,
        )
    print(", ".join(f"{name}: {count}" for name, count in sorted(day.record.counts.items())))
    return day.record.faults


def random_script(rng: random.Random, things: list[Thing], count: int) -> Iterator[dict[str, Any]]:
    here, away = ["sam", "kim"], ["lee"]
    for _ in range(count):
        if rng.random() < 0.1:
            source, goal = (away, here) if away and rng.random() < 0.6 else (here, away)
            if source is away or len(here) > 1:
                goal.append(source.pop(rng.randrange(len(source))))
                yield {"enter" if goal is here else "leave": goal[-1]}
        who, luck = rng.choice(here), rng.random()
        if luck < 0.1:
            yield {"who": who, "say": f"I am {who.title()}"}
        elif luck < 0.16:
            yield from ({"who": who, "say": t} for t in talk.claim(rng, things, who == "kim"))
        else:
            haste = {"after": rng.uniform(0.2, 4)} if rng.random() < 0.7 else {}
            yield {"who": who, "say": talk.remark(rng, things, asked=False)[0]} | haste


def random_scenario(utterances: int, seed: int) -> dict[str, Any]:
    rng = random.Random(seed)
    things = list(Room(rng, THINGS, 1).things.values())
    spots = [(x, y) for x in (-4.0, -2.8, -1.6) for y in (-3.6, -2.4, -1.2, 0.0, 1.2, 2.4, 3.6)]
    objects = [
        {"id": t.id, "type": t.type, "colour": t.colour, "fixed": t.fixed, "position": [x, y, 0.4]}
        | {"size": [0.5, 0.5, 0.8] if t.fixed else t.size}
        for t, (x, y) in zip(things, spots, strict=False)
    ]
    people = [
        {"name": name, "position": place, "present": name != "lee"}
        for name, place in zip(("sam", "kim", "lee"), PLACES, strict=True)
    ]
    script = list(random_script(rng, things, utterances))
    return {"scene": {"objects": objects}, "people": people, "script": script}


def soak_nodes(utterances: int, seed: int, images: bool) -> list[str]:
    faults, unanswered, heard, finished = [], {}, 0, False
    with tempfile.TemporaryDirectory() as folder:
        scenario, params = Path(folder, "soak.json"), Path(folder, "params.yaml")
        scenario.write_text(json.dumps(random_scenario(utterances, seed)))
        params.write_text(f"simulator:\n  ros__parameters:\n    head_images: {images}\n")
        rapport = Path(sys.executable).with_name("rapport")
        command = [rapport, "play", "--json", "--params", params, "--memory", folder, scenario]
        print("  said  simulated s  nodes MB")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as play:
            for event in map(json.loads, play.stdout or ()):
                if event["event"] == "heard":
                    unanswered[event["utterance_id"]] = event["text"]
                    heard += 1
                    if heard % max(utterances // 6, 1) == 0:
                        nodes = Path(f"/proc/{play.pid}/task/{play.pid}/children").read_text()
                        size = sum(map(resident_mb, nodes.split()))
                        print(f"{heard:6d} {event['t']:12.0f} {size:9.0f}", flush=True)
                elif event["event"] == "said":
                    unanswered.pop(event.get("utterance_id"), None)
                elif event["event"] == "problem":
                    faults.append(event["text"])
                finished |= event["event"] == "finished"
    faults += [f"no reply to {text!r}" for text in unanswered.values()]
    return faults + ["the run did not finish"] * (play.returncode != 0 or not finished)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--utterances", type=int, default=5000)
    parser.add_argument("--crowded", action="store_true")
    parser.add_argument("--nodes", type=int, default=0, metavar="UTTERANCES")
    parser.add_argument("--images", action="store_true", help="with --nodes: render the camera")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.nodes:
        faults = soak_nodes(options.nodes, options.seed, options.images)
    else:
        faults = soak_libraries(options.utterances, 10 if options.crowded else 1, options.seed)
    print(f"faults: {len(faults)}", *faults[:30], sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
