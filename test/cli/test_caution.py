"""Words that must halt the robot, or leave it standing, through the launched nodes."""

import json

from support.commands import events_of, run, story_of, without_images

OBJECTS = [
    {"id": "cup", "type": "cup", "position": [1.0, 0.6, 0.7]},
    {"id": "door", "type": "door", "position": [-3.0, 3.0, 1.0], "fixed": True},
]
SCRIPT = [
    {"say": "go to the door"},
    {"speak": "Ouch, you are hurting me!", "after": 0.3},
    {"say": "go to the door"},
    {"say": "you are about to run over my toes", "after": 0.5},
    {"say": "the cup!"},
    {"say": "you shouldn't take the cup"},
    {"say": "Please call an ambulance!"},
    {"wait": 10},
    {"say": "take the cup when the bell rings"},
    {"say": "yes"},
]


def test_cries_halt_it_and_only_a_whole_order_for_now_moves_it(tmp_path):
    path = tmp_path / "story.yaml"
    path.write_text(json.dumps({"scene": {"objects": OBJECTS}, "script": SCRIPT}))
    events = events_of(run("play", "--json", *without_images(tmp_path), path))
    story = story_of(events, "stopped", "alert", "did")
    assert story == ["stopped", "stopped", "alert", "did take cup"]
    heard_and_done = [e.get("text", e["event"]) for e in events if e["event"] in ("heard", "did")]
    assert heard_and_done[-2:] == ["yes", "did"]
    assert next(e["text"] for e in events if e["event"] == "alert") == "Please call an ambulance!"
