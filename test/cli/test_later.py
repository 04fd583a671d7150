"""What waits, through the real nodes and over a restart."""

import json

from support.commands import events_of, run, story_of, thorough, without_images

SCENE = {"objects": [{"id": "clip", "type": "clip", "position": [0.8, 0.6, 0.7]}]}


def play(folder, *script):
    (story := folder / "story.yaml").write_text(json.dumps({"scene": SCENE, "script": script}))
    memory = folder / "memory"
    return events_of(run("play", "--json", story, "--memory", memory, *without_images(folder)))


@thorough("two runs of all the nodes")
def test_a_restart_keeps_a_reminder_and_asks_before_an_order(tmp_path):
    texts = "remind me in a minute that lunch is ready", "take the clip in two minutes"
    assert not story_of(play(tmp_path, *({"say": each} for each in texts)), "did")
    events = play(tmp_path, {"wait": 125}, {"say": "yes"})
    said = [each["text"] for each in events if each["event"] == "said"]
    assert "lunch is ready" in said[0]
    story = story_of(events, "said", "heard", "did")
    assert story.index("said question") < story.index("heard") < story.index("did take clip")
    assert not (tmp_path / "memory" / "schedule.json").exists()
