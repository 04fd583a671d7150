"""Plays a bag's inputs to the mind on simulated time, and answers for the body."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from rapport_ros.action import Perform

from rapport.affect import keeping
from rapport.affect.rules import LONGEST_MEMORY
from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.feelings import AffectState, Incident
from rapport.core.speech import Utterance
from rapport.core.studies import is_wizards
from rapport.core.tasks import Outcome, Stop, Task
from rapport.core.things import ROBOT, Knowledge, Percepts
from rapport.robot.wiring import load_wiring
from rapport.ros.launcher.launch_files import NodeSpec, read_launch_file, shipped_launch_file
from rapport.ros.runtime.calls import Job, serve_action
from rapport.ros.runtime.messages import from_message, to_message
from rapport.ros.runtime.node import RapportNode
from rapport.ros.simulation.console import ConsolePart
from rapport.tools.recording.replay_body import RecordedBody
from rapport.tools.recording.replay_replies import RecordedAnswerer
from rapport.tools.recording.settings import PARAMETERS, restore
from rapport.tools.recording.topics import ANSWERED, INPUTS, Run

NEEDED = (*INPUTS, "events", "task", "outcome", "knowledge", "affect", "oversight")
NEEDED += (*ANSWERED, *ANSWERED.values())

# Simulated time wakes a node a microsecond late. This keeps a replay on the recorded times.
_EARLY = 1e-6
_MOMENT = 5e-7


def mind_nodes(
    run: Run, folder: Path, personality: str | None, warn: Callable[[str], None]
) -> list[NodeSpec]:
    """The nodes of a replay, set up as in the recording. `folder` takes their files."""
    for _, state in run.values("affect")[:1]:
        keeping.feelings_store(folder).save(_memories_in(state))
    nodes = []
    for node in read_launch_file(shipped_launch_file("mind"), {"memory": ""}):
        if node.name not in PARAMETERS:
            continue
        note = run.bag.notes.get(f"{run.namespace}/{node.name}")
        if note is None:
            warn(f"warning: the bag lacks the {node.name} node's parameters")
        values = restore(node.name, note or "{}", folder)
        if node.name == "emotion":
            if personality is not None:
                values = {
                    name: values[name] for name in ("appraisal", "emotions") if name in values
                }
                values["personality"] = personality
            values["memory"] = str(folder)
        if node.name == "decision":
            for _, oversight in run.values("oversight")[:1]:
                values["oversight"] = oversight.mode
        # The profile says what the robot can do, but the bag has its topics under our names.
        topics = load_wiring(str(values.get("profile", "sim"))).topics
        remaps = tuple(word for ours in topics for word in ("-r", f"{topics[ours]}:={ours}"))
        arguments = node.ros_arguments + remaps
        nodes.append(replace(node, parameters=(*node.parameters, values), ros_arguments=arguments))
    return nodes


def _memories_in(state: AffectState) -> keeping.Memories:
    """The feelings that the robot had when the recording began."""
    try:
        attitudes = [
            keeping.KeptAttitude(
                kind=each.kind,
                name=each.name,
                peak=each.value,
                age=0.0,
                lasts=min(max(each.until - state.stamp, 1.0), LONGEST_MEMORY),
                cause=each.cause,
            )
            for each in state.attitudes[: keeping.MAX_ATTITUDES]
        ]
        relationships = [
            keeping.KeptRelationship(id=each.id, liking=each.liking, trust=each.trust)
            for each in state.relationships[: keeping.MAX_RELATIONSHIPS]
        ]
    except ValueError:
        raise InputError("the bag's first `affect` message has values out of range") from None
    return keeping.Memories(attitudes=tuple(attitudes), relationships=tuple(relationships))


class Replayer(ConsolePart):
    """Publishes a run's inputs, on simulated time that begins at the bag's start."""

    def __init__(self, node: RapportNode, run: Run, body: RecordedBody) -> None:
        self._node, self._run, self._body = node, run, body
        self._inputs = deque(run.of(*INPUTS))
        self._publish: dict[str, Callable[[Any], None]] = {
            name: node.output(name, kind) for name, kind in INPUTS.items()
        }
        self._job: tuple[Job, float, Outcome] | None = None
        self._begun = self._ended = False
        self._answerers = [RecordedAnswerer(node, run, *topics) for topics in ANSWERED.items()]
        serve_action(node, "perform", Perform, self._on_goal, self._on_cancel)

    def tick(self, now: float) -> float | None:
        if not self._begun:
            self._begun = True
            self._recall_things(now)
        waiting = len(self._inputs)
        for _ in range(100):  # no more in one turn than the queues hold
            if not self._inputs or self._inputs[0].time > now + _MOMENT:
                break
            raw = self._inputs.popleft()
            if self._is_from_outside(value := self._run.value(raw), now):
                self._publish[self._run.name_of(raw)](value)
        replies = [each.tick(now) for each in self._answerers]
        if self._job and self._job[1] <= now + _MOMENT:
            if len(self._inputs) < waiting:
                return now  # a driver ends a task only after the senses of that moment are heard
            self._finish(self._job[2])
        end = self._run.bag.end + 1e-3
        if now >= end - _MOMENT and not self._ended:
            self._ended = True
            self._node.report(Event("finished"))
        if self._ended:
            return now + 1.0  # time must go on until the command has seen the end
        due = (self._inputs[0].time if self._inputs else end, self._job[1] if self._job else end)
        return min(*due, *(at for at in replies if at is not None), end) - _EARLY

    def _recall_things(self, now: float) -> None:
        """What the robot already knew when the recording began."""
        for raw in self._run.of("knowledge", "percepts")[:1]:
            if isinstance(known := self._run.value(raw), Knowledge) and known.things:
                percepts = Percepts(now, known.things, "recording", frame=known.frame)
                self._publish["percepts"](percepts)

    def _is_from_outside(self, value: Any, now: float) -> bool:
        if isinstance(value, Utterance):
            return not is_wizards(value.id)  # the mind makes these again from the interventions
        if isinstance(value, Stop):
            return value.source not in PARAMETERS
        if isinstance(value, Incident) and (value.kind, value.patient) == ("harm", ROBOT):
            return not self._body.was_spared(now)
        return value is not None

    def _on_goal(self, job: Job) -> None:
        self._finish(Outcome("cancelled"))
        self._job = job, *self._body.begin(from_message(job.goal.task, Task), self._node.now())

    def _on_cancel(self, job: Job) -> None:
        if self._job and self._job[0] is job:
            self._finish(Outcome("cancelled"))

    def _finish(self, outcome: Outcome) -> None:
        if self._job:
            job, self._job = self._job[0], None
            job.finish(Perform.Result(outcome=to_message(outcome)), outcome.status == "done")
