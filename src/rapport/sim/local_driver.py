"""The driver on the simulator's hardware, joined as their nodes join them, with no ROS."""

from collections.abc import Callable
from dataclasses import replace

from rapport.core.feelings import Incident
from rapport.core.tasks import Outcome
from rapport.core.things import Knowledge
from rapport.robot.control.commands import CancelGoal, Delegate, Follow, Velocity
from rapport.robot.control.context import Limits
from rapport.robot.control.driver import Driver, Output
from rapport.robot.control.serving import SKILL_CHANNEL
from rapport.robot.gaze import view_of
from rapport.robot.wiring import SIM_GRASPING, Laser
from rapport.sim.hardware import Hardware

SCAN_DWELL = 0.1  # s: the simulator's own perception needs no longer for a view

_HALF_VIEW = 0.6  # rad


class LocalDriver:
    """`recall` stands in for the mind's memory. `outcome` is that of the last task to end."""

    def __init__(self, hardware: Hardware, recall: Callable[[], Knowledge]) -> None:
        self._hardware, self._recall, body = hardware, recall, hardware.body
        self.driver = Driver(body.profile, Limits(dwell=SCAN_DWELL, punctual=True), body.wiring)
        self.outcome: Outcome | None = None
        self.incidents: list[Incident] = []

    def sense(self, now: float) -> None:
        driver, hardware, body = self.driver, self._hardware, self._hardware.body
        context = driver.context
        driver.on_joints(body.joints, now)
        driver.on_odometry(body.base, now)
        driver.on_knowledge(self._recall())
        context.battery, context.charging = body.battery, hardware.charging
        context.guard.bumped = body.bumped
        for incident in hardware.take_incidents():
            self.incidents.append(incident)
            driver.on_incident(incident, now)
        if outcome := hardware.take_outcome():
            driver.on_reply(SIM_GRASPING, outcome, now)

    def act(self, now: float) -> None:
        if self.driver.performing and not self._hardware.serving:
            self._scan(now)
        while outputs := self.driver.update(now):
            for output in outputs:
                self._carry_out(output, now)

    def _scan(self, now: float) -> None:
        hardware, body, guard = self._hardware, self._hardware.body, self.driver.context.guard
        if scan := hardware.scan():
            guard.on_scan(scan, body.base, now)
        if guard.cover((-1.0, 0.0, 1.0), now) != "laser":
            yaw = view_of(body.profile.to_body(body.joints)).yaw
            camera = Laser(sectors=((yaw - _HALF_VIEW, yaw + _HALF_VIEW),))
            guard.on_camera_scan(hardware.floor_plan.scan(camera), body.base, now)

    def _carry_out(self, output: Output, now: float) -> None:
        if isinstance(output, Velocity):
            self._hardware.body.drive(output, now)
        elif isinstance(output, Follow):
            self._hardware.body.follow(replace(output.trajectory, start=now), now)
        elif isinstance(output, Delegate) and output.channel != SIM_GRASPING:
            acted_out = output.channel.startswith(SKILL_CHANNEL)  # no gesture node is here
            self.driver.on_reply(output.channel, Outcome("done" if acted_out else "no_server"), now)
        elif isinstance(output, Delegate):
            self._hardware.serve(output.task, now)
        elif output == CancelGoal(SIM_GRASPING):
            self._hardware.cancel(now)
        elif isinstance(output, Outcome):
            self.outcome = output
