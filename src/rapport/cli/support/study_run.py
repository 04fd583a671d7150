"""Takes one participant through a study: a fresh robot for each of their conditions."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

from rapport.cli.dashboard import dashboard_if_screen
from rapport.cli.support.conversation import Keyboard
from rapport.cli.support.options import checked_namespace
from rapport.cli.support.output import print_json, tell
from rapport.cli.support.simulation import Simulation, run_graph
from rapport.cli.support.transcript import EventPrinter
from rapport.core.errors import InputError
from rapport.core.files import suggest
from rapport.core.paths import share_dir
from rapport.core.studies import StudyState
from rapport.robot.wiring import load_wiring
from rapport.ros.launcher.isolation import private_domain
from rapport.ros.launcher.launch_files import NodeSpec, declared_arguments, read_launch_file
from rapport.ros.launcher.unattended import environment
from rapport.ros.runtime.node import RapportNode
from rapport.tools.recording.recorder import Recorder
from rapport.tools.recording.request import Recording
from rapport.tools.study.design import SIMULATOR, Study
from rapport.tools.study.folder import DataFolder
from rapport.tools.study.node import StudyPart
from rapport.tools.study.order import Block
from rapport.tools.study.records import Attempt, Participant
from rapport.tools.study.sitting import BAG, MEMORY, SCENARIO, keep_configuration, prepare
from rapport.tools.study.trials import Trials

_HELP = "Type success, failure, skip, misunderstanding or note TEXT; or use the Wizard panel."


@dataclass(frozen=True)
class RunOptions:
    """`devices` are the arguments of laptop.launch.xml, if it is to run."""

    devices: dict[str, str]
    realtime: bool
    dashboard: bool
    join: bool
    verbose: bool
    as_json: bool


class Session:
    def __init__(
        self,
        source: Path,
        study: Study,
        data: DataFolder,
        participant: Participant,
        how: RunOptions,
    ) -> None:
        self._source, self._study, self._data, self._how = source, study, data, how
        self.participant = participant
        self._namespace = checked_namespace(study.launch.get("namespace", ""))
        self._keyboard = Keyboard()

    def run(self) -> None:
        """One ROS domain serves all conditions, so that the dashboard stays open."""
        study, how = self._study, self._how
        logs = self._data.path / self.participant.id / "logs"  # where an erasure finds them
        values = {"ROS_LOG_DIR": str(logs), "PYTHONHASHSEED": str(self.participant.seed)}
        with ExitStack() as stack:
            if study.robot == SIMULATOR and not how.join:
                values |= stack.enter_context(private_domain())
            stack.enter_context(environment(values))
            if how.dashboard and how.realtime:
                stack.enter_context(dashboard_if_screen(self._namespace, study.robot, wizard=True))
            for block in self.participant.blocks:
                if self.participant.trials_left(block):
                    self._sit(block)

    def _sit(self, block: Block) -> None:
        study, how = self._study, self._how
        trials = Trials(study, self.participant, block.condition)
        sitting = prepare(self._data, study, self.participant, block)
        folder = self._data.folder_of(self.participant, sitting)
        nodes = self._nodes(folder, block.condition)
        keep_configuration(folder, self._source, study, {n.name: n.parameters for n in nodes})

        def save(attempts: Sequence[Attempt]) -> None:
            now = sitting.model_copy(update={"attempts": tuple(attempts)})
            self.participant = self.participant.with_sitting(now)
            self._data.save(self.participant)

        def part(node: RapportNode) -> StudyPart:
            wish = Recording(folder / BAG, study.record.sound, study.record.images)
            recorder = Recorder(node, wish, [nodes[0].namespace], load_wiring(study.robot))
            return StudyPart(node, recorder, trials, [each.name for each in nodes], save)

        save(())
        place = self.participant.blocks.index(block) + 1
        if how.as_json:
            print_json({"event": "condition", "name": block.condition, "position": place})
        tell(f"\nCondition {place} of {len(self.participant.blocks)}: {block.condition}")
        options: dict[str, Any] = {"realtime": how.realtime, "join": True, "verbose": how.verbose}
        with run_graph(nodes, (), part, logs=folder, home=self._namespace, **options) as graph:
            self._follow(graph, trials)

    def _nodes(self, folder: Path, name: str) -> list[NodeSpec]:
        study, condition = self._study, self._study.conditions[name]
        traits = condition.traits.model_dump()
        arguments = study.launch | self._how.devices
        arguments |= {
            "language": study.language,
            "memory": str(folder / MEMORY),
            "personality": ",".join(f"{trait}={value}" for trait, value in traits.items()),
        }
        if study.params:
            arguments["params_file"] = str(study.params)
        if study.robot == SIMULATOR:
            arguments["scenario"] = str(folder / SCENARIO)
        else:
            arguments |= {"robot": study.robot, "scene": str(folder / SCENARIO)}
        # Last of all, so that no parameter file undoes a condition.
        own: dict[str, dict[str, Any]] = {
            "decision": {"oversight": condition.wizard if self._how.realtime else "auto"},
            "emotion": {trait: value for trait, value in traits.items() if trait != "enabled"},
            "gesture": {"gestures": condition.gesture, "gaze": condition.gaze},
            "pose_affect": {"empathy": condition.empathy},
        }
        nodes = read_launch_file(launch_file(study, bool(self._how.devices)), arguments)
        own["simulator"] = {"wait_for": " ".join(n.name for n in nodes if n.name != "simulator")}
        seed = {"seed": self.participant.seed}
        return [
            replace(node, parameters=(*node.parameters, seed | own.get(node.name, {})))
            for node in nodes
        ]

    def _follow(self, graph: Simulation, trials: Trials) -> None:
        part, transcript = cast(StudyPart, graph.console.part), EventPrinter(self._how.as_json)
        live, prompted = not self.participant.simulated, None
        if self._study.robot != SIMULATOR:  # only the simulator says `ready`
            transcript.count_from(graph.console.now())
        while not trials.over:
            for event in graph.poll():
                transcript.show(event)
            if self._how.realtime:
                transcript.catch_up()
            if live and part.ready:
                if prompted != trials.state:
                    tell(_prompt(prompted := trials.state))
                self._take_marks(part)

    def _take_marks(self, part: StudyPart) -> None:
        self._keyboard.read()
        if self._keyboard.lines:
            kind, _, text = self._keyboard.lines.popleft().partition(" ")
            try:
                if kind.lower() == "start":
                    part.mark("start", trial=text.strip())
                else:
                    part.mark(kind.lower(), text=text.strip())
            except InputError as error:
                tell(f"not marked: {error}")


def launch_file(study: Study, devices: bool) -> Path:
    """Raises for an argument that it lacks: after a slip, a robot would start without `slow`."""
    kind = "robot" if study.robot != SIMULATOR else "laptop" if devices else "sim"
    path = share_dir() / "launch" / f"{kind}.launch.xml"
    # The laptop's arguments are harmless to a simulated pilot of the same study.
    known = declared_arguments(path.with_name("laptop.launch.xml") if kind == "sim" else path)
    for name in study.launch.keys() - known.keys():
        raise InputError(f"launch: there is no argument '{name}'; {suggest(name, list(known))}")
    return path


def _prompt(state: StudyState) -> str:
    if not state.trial:
        return "The condition's trials are done. Type start, or press Go on, to end it."
    trial = f"{state.number} of {state.total}: {state.trial}"
    if state.running:
        return f"Trial {trial} is running. {_HELP}"
    return f"Next is trial {trial}. {state.instructions}".strip() + "\nType start, or press Start."
