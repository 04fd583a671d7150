"""The part of `rapport study run` that is on the ROS graph: it records, and keeps the trials."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rapport_ros.srv import MarkTrial
from std_msgs.msg import String

from rapport.core.errors import InputError, SetupError
from rapport.core.events import Event, Intention
from rapport.core.files import suggest
from rapport.core.studies import MARK_KINDS, Mark, StudyState
from rapport.ros.runtime.node import LATCHED, LATCHED_QUEUE, RapportNode
from rapport.tools.recording.recorder import Recorder
from rapport.tools.recording.topics import read_run
from rapport.tools.study.measures import Log
from rapport.tools.study.records import Attempt
from rapport.tools.study.trials import Trials

_LOGGED = ("events", "statement", "voice/line", "affect", "body_affect")
_SETTLED = 1.0  # s of quiet after a goal is reached: the robot's report may be yet to begin


class StudyPart:
    """Records a sitting, and takes its marks.

    `save` keeps the attempts. `awaited` are the nodes that must be up before a trial.
    """

    def __init__(
        self,
        node: RapportNode,
        recorder: Recorder,
        trials: Trials,
        awaited: Collection[str],
        save: Callable[[Sequence[Attempt]], None],
    ) -> None:
        self._node, self._recorder, self.trials, self._save = node, recorder, trials, save
        self._absent = set(awaited)
        self._quiet_since: float | None = None
        self._state: StudyState | None = None
        self._saved: list[Attempt] = []
        self._publish_state = node.output("study/state", StudyState, LATCHED)
        self._publish_mark = node.output("study/mark", Mark)
        node.listen("events", Event, trials.on_event)
        if not node.lockstep:
            node.listen(
                "ready", String, lambda name: self._absent.discard(name.data), LATCHED_QUEUE
            )
            node.listen("intention", Intention, self._on_intention, LATCHED)
        node.create_service(MarkTrial, "study/mark_trial", self._on_request)

    @property
    def ready(self) -> bool:
        return not self._absent

    def mark(self, kind: str, trial: str = "", text: str = "") -> None:
        """Raises InputError if it does not fit. Once it returns, the mark is on the disk."""
        if kind not in MARK_KINDS:
            raise InputError(f"there is no mark '{kind[:40]}'; {suggest(kind[:40], MARK_KINDS)}")
        if kind == "start" and not self._node.lockstep:
            self._check_robot()
        self.trials.mark(kind, trial, text, self._node.now())
        self._node.pace.arrive("study", lambda: None)

    def tick(self, now: float) -> float | None:
        trials = self.trials
        reached = trials.running and trials.running.reached_at
        settled_at = None
        if reached and self._quiet_since is not None:
            settled_at = max(reached, self._quiet_since) + _SETTLED
        trials.pass_time(now, quiet=settled_at is not None and now >= settled_at)
        self._keep()
        while trials.marks:
            mark = trials.marks.pop(0)
            self._publish_mark(mark)
            self._node.report(Event("trial", kind=mark.kind, name=mark.trial, text=mark.text))
        if self._state != trials.state:
            self._state = trials.state
            self._publish_state(replace(self._state, stamp=self._state.stamp or now))
        wakes = (trials.deadline, settled_at) if trials.running else ()
        return min((at for at in wakes if at is not None and at > now), default=None)

    def poll(self) -> None:
        """Raises once nothing can be kept."""
        self._recorder.poll()

    def close(self) -> None:
        self._recorder.close()

    def _keep(self) -> None:
        if self._saved != self.trials.attempts:
            self._saved = list(self.trials.attempts)
            try:
                self._recorder.writer.flush()  # a trial that is on record has its messages
                self._save(self._saved)
            except SetupError as error:
                self._recorder.failure = error

    def _check_robot(self) -> None:
        if self._absent:
            raise InputError(f"the robot is still starting: {', '.join(sorted(self._absent))}")
        if self._node.count_publishers(self._node.resolve_topic_name("affect")) > 1:
            raise InputError(
                "another mind runs in this ROS domain, with its own memories; end it, "
                "since the study starts its own"
            )

    def _on_intention(self, intention: Intention) -> None:
        if intention.activity == "busy":
            self._quiet_since = None
        elif self._quiet_since is None:
            self._quiet_since = self._node.now()

    def _on_request(self, request: Any, response: Any) -> Any:
        try:
            self.mark(request.kind.strip().lower(), request.trial, request.text)
            response.accepted = True
        except InputError as error:
            response.problem = str(error)
        return response


def read_log(bag: Path) -> Log:
    run = read_run(bag, _LOGGED, None)
    return Log(*map(run.values, _LOGGED))
