"""The real decision node keeps a reminder over a restart, until it is told to forget."""

from support.rig import Rig

from rapport.core.feelings import Forget
from rapport.core.speech import Utterance
from rapport.core.statements import Statement
from rapport.nodes.decision import DecisionNode
from rapport.world.memory import Memory


class Lab(Rig):
    def __init__(self, context, parameters):
        inputs = {Statement: "statement", Forget: "forget"}
        super().__init__(context, DecisionNode, inputs, {}, parameters)


def test_a_reminder_outlasts_the_node_but_not_a_forget(start, interpreter, tmp_path):
    options = {"use_sim_time": True, "lockstep": True, "memory": str(tmp_path)}
    path, lab = tmp_path / "schedule.json", start(**options)
    for now, who in ((1.0, "sam"), (2.0, "kim")):
        said = Utterance(f"remind me at six to feed cat {now:.0f}", who, now, now, "en", who)
        lab.turn(now, interpreter.interpret(said, Memory()))
    lab.close()
    lab = start(**options)
    assert "feed cat 1" in path.read_text()
    lab.turn(1.0, Forget("sam"))
    assert ("cat 1" in path.read_text(), "cat 2" in path.read_text()) == (False, True)
    lab.turn(2.0, Forget(everything=True))
    assert not path.exists()
