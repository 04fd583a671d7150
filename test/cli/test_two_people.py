"""Two people in front of the launched nodes, and the memory that those leave."""

from support.commands import events_of, run, thorough
from support.soaking.wiring import WholeMind

from rapport.affect.engine import Affect
from rapport.affect.keeping import feelings_store
from rapport.core.feelings import STRANGERS_TRUST
from rapport.core.paths import config_path
from rapport.core.speech import Utterance
from rapport.grounding.interpreter import Interpreter
from rapport.world.storage import Keeper


@thorough("it plays a long story with pictures")
def test_it_trusts_the_one_who_tells_the_truth_also_after_a_restart(tmp_path):
    scenario = config_path("scenarios", "two_people.yaml")
    events = events_of(run("play", "--json", "--memory", tmp_path, scenario))
    speakers = [event["about"] for event in events if event["event"] == "heard"]
    assert speakers[-4:] == ["sam", "kim", "kim", "sam"]
    assert {e["about"] for e in events if e.get("emotion") == "anger"} == {"kim"}

    mind = WholeMind(Interpreter())
    mind.affect = Affect(memories=feelings_store(tmp_path).load())
    Keeper(tmp_path, mind.memory).release()
    trust = []
    for now, text in enumerate(["hello", "I am Kim", "I am Sam"], 1):
        speaker = mind.hear(Utterance(text, text, now, now, "en"), now).utterance.speaker_id
        trust.append(mind.affect.state(now).relationship(speaker).trust)
    assert trust[1] < trust[0] == STRANGERS_TRUST < trust[2]
