"""The record in the real nodes: over a restart, and when it is told to forget."""

import yaml
from support.commands import events_of, run, thorough, without_images
from support.rig import Rig

from rapport.core.feelings import Forget
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Meaning, Reference, Statement
from rapport.core.things import Knowledge, Person
from rapport.nodes.decision import DecisionNode

CLIP = {"id": "clip", "type": "clip", "position": [0.8, 0.6, 0.7], "size": [0.08, 0.08, 0.08]}
KIM = Reference("Kim", Meaning("Kim", concept="name"))
WHEN = Clause("question", "when did you see Kim", "ask", "last_seen", object=KIM)


class Lab(Rig):
    def __init__(self, context, parameters):
        inputs = {Knowledge: "knowledge", Statement: "statement", Forget: "forget"}
        super().__init__(context, DecisionNode, inputs, {}, parameters)

    def ask(self, now):
        self.turn(now, Statement(Utterance(WHEN.text, f"u{now}"), (WHEN,)))
        return self.node._mind._responses.last_text


def test_a_sighting_outlasts_the_node_until_it_is_forgotten(start, tmp_path):
    lab = start(memory=str(tmp_path), lockstep=True)
    lab.turn(1.0, Knowledge(1.0, people=(Person("kim", (2, 0, 1.6), last_seen=1.0, name="Kim"),)))
    lab.turn(2.0, Knowledge(2.0))
    lab.turn(3601.0)
    lab.close()

    lab = start(memory=str(tmp_path), lockstep=True)
    assert lab.ask(1.0) == "I last saw Kim an hour ago."
    lab.turn(2.0, Forget("Kim"))
    assert not any("kim" in path.read_text().lower() for path in tmp_path.iterdir())
    assert "haven't seen Kim" in lab.ask(3.0)


@thorough("it starts the nodes twice")
def test_it_tells_what_it_did_before_a_restart_until_it_is_made_to_forget(tmp_path):
    def last_reply(*script):
        story = {"scene": {"objects": [CLIP]}, "script": [{"say": each} for each in script]}
        (path := tmp_path / "story.yaml").write_text(yaml.safe_dump(story))
        result = run("play", "--json", "--memory", memory, *without_images(tmp_path), path)
        return [each["text"] for each in events_of(result) if each["event"] == "said"][-1]

    memory = tmp_path / "memory"
    assert "gave you the clip" in last_reply("I am Sam", "bring me the clip", "who has the clip?")
    assert "took the clip to Sam" in last_reply("what did you just do?")
    assert run("forget", "Sam", "--memory", memory).returncode == 0
    assert "sam" not in (memory / "past.json").read_text().lower()
