"""The real emotion node, used through ROS as another program would."""

import math

import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from support.rig import Rig

from rapport.affect.keeping import feelings_store
from rapport.core.errors import InputError, SetupError
from rapport.core.feelings import AffectState, Forget, Incident
from rapport.core.things import Knowledge, Thing
from rapport.nodes.emotion import EmotionNode

SHOCK = Incident("harm", "ada", object="wire", states=("live",))


class Lab(Rig):
    def __init__(self, context, parameters):
        inputs = {Incident: "incident", Knowledge: "knowledge", Forget: "forget"}
        super().__init__(context, EmotionNode, inputs, {AffectState: "affect"}, parameters)
        self.states = self.got["affect"]
        self.until(lambda: self.states)

    def set(self, **values):
        client = self.peer.create_client(SetParameters, "emotion/set_parameters")
        self.until(client.service_is_ready)
        changes = [Parameter(name, value=v).to_parameter_msg() for name, v in values.items()]
        future = client.call_async(SetParameters.Request(parameters=changes))
        self.until(future.done)
        return future.result().results

    def trait(self, name):
        return next(trait.value for trait in self.states[-1].traits if trait.name == name)


def test_an_incident_from_any_node_is_felt_and_published(start):
    lab = start()
    assert lab.until(lambda: lab.saw("mood"))[0].name == "relaxed"
    lab.send(Incident("insult", "ada"))
    lab.until(lambda: len(lab.saw("felt")) == 3 and len(lab.states) > 3)
    felt = [(e.name, e.about, e.kind, e.values[0].name) for e in lab.saw("felt")]
    assert felt == [(n, "ada", "insult", "intensity") for n in ("distress", "reproach", "anger")]
    assert lab.states[-1].mood.pleasure < lab.states[0].mood.pleasure


def test_traits_change_while_it_runs(start):
    lab = start(personality="shy", laziness=1)
    assert (lab.trait("shyness"), lab.trait("laziness")) == (0.9, 1)
    assert lab.set(curiosity=0.75)[0].successful
    lab.until(lambda: lab.trait("curiosity") == 0.75)
    refused = lab.set(honesty=2, shyness="very", laziness=math.nan, personality="grumpi")
    assert not any(result.successful for result in refused)
    assert "did you mean 'grumpy'" in refused[-1].reason
    lab.set(personality="grumpy", honesty=0)
    lab.until(lambda: (lab.trait("obedience"), lab.trait("honesty")) == (0.4, 0))
    assert lab.node.get_parameter("laziness").value == lab.trait("laziness") == 0.4
    lab.set(personality="neutral")
    lab.until(lambda: not lab.states[-1].enabled)


@pytest.mark.parametrize(
    "parameters", [{"laziness": 1.5}, {"laziness": 7}, {"shyness": "yes"}, {"personality": 3}]
)
def test_a_bad_parameter_stops_it_with_one_line(start, parameters):
    with pytest.raises(InputError, match=next(iter(parameters))):
        start(**parameters)


def test_a_shock_costs_few_turns_and_then_it_rests(start):
    lab = start(lockstep=True)
    assert lab.reports[-1].wake is None
    wire = Thing("wire", "cable", (0.0, 0.0, 0.0), states=("live",))
    wake = lab.turn(10.0, Knowledge(things=(wire,)), Incident("harm", "ada", object="wire"))
    assert [each.name for each in lab.states[-1].attitudes] == ["live", "wire"]
    while wake is not None:
        wake = lab.turn(wake)
        assert len(lab.reports) < 200
    assert lab.states[-1].stamp < 1200
    assert (lab.states[-1].mood, lab.states[-1].attitudes) == (lab.states[0].mood, ())
    moods = [event.name for event in lab.saw("mood")]
    assert (moods[0], moods[-1]) == ("relaxed", "relaxed")
    assert "hostile" in moods
    assert len(moods) < 12


def test_a_clock_that_is_set_does_not_wipe_its_feelings(start):
    lab = start(lockstep=True)
    lab.turn(100.0, SHOCK)
    for now in (1.8e9, 5.0):
        assert lab.turn(now) < now + 1
        assert lab.states[-1].attitudes[0].until == pytest.approx(now + 900, abs=0.01)


def test_bad_incidents_and_floods_are_reported_and_a_harm_gets_through(start):
    lab = start(lockstep=True)
    lab.turn(10.0, Incident("tickle"))
    lab.turn(20.0, Incident("harm", magnitude=math.nan))
    for _ in range(51):
        lab.turn(30.0, *[Incident("politeness", "ada")] * 4)
    assert len(lab.states) < 10
    lab.turn(lab.turn(30.0, SHOCK))
    problems = [event.text for event in lab.saw("problem")]
    assert all(map(str.__contains__, problems, ["tickle", "magnitude", "200"]))
    assert len(problems) == 3
    assert lab.states[-1].attitudes


def test_memory_outlasts_a_restart_and_a_neutral_run(start, tmp_path):
    first = start(lockstep=True, memory=str(tmp_path))
    wake = first.turn(500.0, SHOCK)
    assert feelings_store(tmp_path).load().attitudes  # without waiting for a clean end
    with pytest.raises(SetupError, match="in use"):
        start(memory=str(tmp_path))
    first.turn(wake + 30)
    first.close()
    saved = (tmp_path / "feelings.json").read_bytes()

    control = start(lockstep=True, memory=str(tmp_path), personality="neutral")
    assert control.turn(10.0, SHOCK) is None
    assert not (control.events or control.states[-1].enabled or control.states[-1].attitudes)
    control.close()
    assert (tmp_path / "feelings.json").read_bytes() == saved

    second = start(lockstep=True, memory=str(tmp_path))
    assert second.states[0].attitudes[0].until == pytest.approx(870, abs=1)
    assert second.states[0].relationships == first.states[-1].relationships


def test_a_damaged_file_is_reported_and_forgetting_reaches_the_disk(start, tmp_path):
    (tmp_path / "feelings.json").write_text("{")
    lab, store = start(lockstep=True, memory=str(tmp_path)), feelings_store(tmp_path)
    assert "damaged" in lab.saw("problem")[0].text
    lab.turn(1.0, SHOCK, Incident("praise", "bo"))
    lab.turn(1.1, Forget("ada"))
    assert [each.id for each in store.load().relationships] == ["bo"]
    assert store.copies()
    lab.turn(1.2, Forget(everything=True))
    assert (store.load(), store.copies()) == (None, [])
    assert not (lab.states[-1].relationships or lab.states[-1].attitudes)
