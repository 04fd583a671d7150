"""The shipped day of errands, and what must come of each."""

import re

from support.commands import events_of, run, story_of

from rapport.core.paths import config_path

DAY = config_path("scenarios", "errands.yaml")

# By each errand's mark: all that the robot does, and a pattern for what it says, line after line.
OUTCOMES = {
    "gesture": (["perform"], ""),
    "pointing": (["point tv"], ""),
    "the way": ([], "doorway.*kitchen.*doorway on your left.*study"),
    "which room": ([], "desk in the (study|office)"),
    "biggest": ([], "cereal"),
    "what is in": ([], "juice.*milk|milk.*juice"),
    "reminder": ([], "plumber.*\n.*plumber"),
    "by posture": (["say alex"], "Hello|Hi"),
    "give to another": (["take keys", "bring keys alex"], "Sam.*keys"),
    "what it did": ([], "keys to Alex"),
    "on a word": (["look coffee_table"], "say go"),
    "condition": (["look plant"], "is off"),
    "before": (["look front_door", "go speaker"], ""),
    "find": (["find kim"], "(?s)are you Kim.*Kim.* in the kitchen"),
    "message": (["say alex"], "Sam.*lunch is at one"),
    "question": (["say kim"], "(?s)what are you cooking.*Kim.*Tomato soup"),
    "who is where": ([], "kitchen.*Kim|Kim.*kitchen"),
    "last seen": ([], "saw Kim.*kitchen"),
    "guide": (["guide speaker kitchen_table"], ""),
    "count people": ([], "2 people.*you and Kim"),
    "raised hand": (["say kim"], ""),
    "everything but": (
        ["take apple", "put apple counter", "take banana", "put banana counter"],
        "",
    ),
    "clear": (["take red_cup", "clear red_cup counter"], "Where"),
    "put back": (["take red_cup", "put red_cup"], ""),
    "who moved": ([], "I put the .*apple on the (counter|worktop)"),
    "either": (["take can"], ""),
    "throw away": (["put can bin"], ""),
    "later": (["go sink"], "(2|two) minutes"),
    "follow": (["follow speaker"], ""),
    # With no "from memory" after it, since the robot has followed into that room.
    "count things": ([], r"(2|two) books on the shelf\.$"),
}
# The earliest second of the errand at which it may be carried out.
NOT_BEFORE = {"reminder": 60, "on a word": 10, "later": 120}


def by_errand(events):
    errands, current = {}, []
    for event in events:
        if event["event"] == "marked":
            current = errands[event["name"]] = []
        current.append(event)
    return errands


def faults_in(name, events):
    deeds, words = OUTCOMES[name]
    lines = [event for event in events if event["event"] == "said"]
    said = "\n".join(line["text"] for line in lines)
    done = [each.removeprefix("did ") for each in story_of(events, "did")]
    in_any_order = name == "everything but" and sorted(done) == sorted(deeds)
    if done != deeds and not in_any_order:
        yield f"did {done}"
    failed = {"cannot", "refusal", "not_understood"} & {line["kind"] for line in lines}
    if failed or not re.search(words, said):
        yield f"said {said!r}"
    end = next((event for event in events if event["event"] == "did"), lines[-1])
    if end["t"] - events[0]["t"] < NOT_BEFORE.get(name, 0):
        yield "came too soon"


def play(robot, scenario=DAY):
    """The faults of each errand on that robot, by its name."""
    errands = by_errand(events_of(run("play", scenario, "--robot", robot, "--json", timeout=1800)))
    return {name: list(faults_in(name, events)) for name, events in errands.items()}
