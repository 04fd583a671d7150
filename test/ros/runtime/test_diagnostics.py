import pytest
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from support.rig import Rig

from rapport.core.errors import InputError
from rapport.core.feelings import Incident
from rapport.core.health import Meter
from rapport.nodes.emotion import EmotionNode
from rapport.ros.runtime.diagnostics import TOPIC, healths_in
from rapport.ros.runtime.messages import message_type
from rapport.ros.runtime.node import SENSOR


class Lab(Rig):
    def __init__(self, context, parameters):
        super().__init__(context, EmotionNode, {Incident: "incident"}, {}, parameters)


def test_figures_cover_the_last_seconds_and_trouble_passes():
    meter = Meter("/node", 0.0)
    meter.worked(0.3, on_input=True)
    meter.worked(0.1, on_input=False)
    for n in range(100):
        meter.complained(f"fault {n}", 0.0)
    health = meter.read(2.0)
    assert (health.rate, health.mean, health.worst, health.busy) == (0.5, 0.2, 0.3, 0.2)
    assert (health.troubled, health.complained, len(health.complaints)) == (True, 100, 5)
    health = [meter.read(now) for now in range(3, 40)][-1]
    assert (health.rate, health.troubled, health.complaints[-1]) == (0.0, False, "fault 99")


def test_a_node_on_simulated_time_reports_between_turns_and_outside_them(start):
    lab, healths = start(lockstep=True), []
    lab.peer.create_subscription(DiagnosticArray, TOPIC, lambda m: healths.extend(healths_in(m)), 9)
    lab.turn(1.0, Incident("tickle"))
    turns = len(lab.reports)
    (health, *_) = lab.until(lambda: [each for each in healths if each.troubled])
    assert (health.node, health.complained) == (f"{lab.space}/emotion", 1)
    assert "tickle" in health.complaints[0]
    assert len(lab.reports) == turns
    lab.turn(2.0)
    assert TOPIC not in [channel for report in lab.reports for channel in report.sent]


def test_the_statuses_of_others_are_passed_over():
    assert healths_in(DiagnosticArray(status=[DiagnosticStatus(name="motors")])) == []
    with pytest.raises(InputError):
        healths_in(DiagnosticArray(status=[DiagnosticStatus(hardware_id="rapport")]))


def test_a_publisher_whose_messages_cannot_arrive_is_warned_of(start, capfd):
    lab = start()
    lab.peer.create_publisher(message_type(Incident), "incident/own", SENSOR)
    warning = "incident/own has an incompatible publisher: a best-effort"
    lab.until(lambda: warning in capfd.readouterr().err)
