"""Which of the simulated robot's joints follow a trajectory, and where it wants them."""

from collections.abc import Iterable, Mapping

import numpy as np

from rapport.robot.trajectory import Curve, Trajectory

_NOD = 4.0  # s
_GESTURE = 0.2  # rad: breathing and swaying stay within this


class TrajectoryFollower:
    """Plays a trajectory on the `joints` of each limb that it moves, until they are given up."""

    def __init__(self, trajectory: Trajectory, joints: Mapping[str, float], now: float) -> None:
        trajectory.check_names(joints)
        self._trajectory = _from_here(trajectory, joints, now)
        self.end = self._trajectory.end
        limbs = set(map(limb_of, self._trajectory.moved))
        self.joints = {name for name in trajectory.names if limb_of(name) in limbs}
        positions = self._trajectory.curve.positions
        away = np.flatnonzero(np.abs(positions - positions[-1]).max(axis=1) > _GESTURE)
        times = self._trajectory.start + self._trajectory.curve.times
        self.gestures_until = float(times[away[-1] + 1]) if len(away) else now
        changing = np.abs(np.diff(positions, axis=0)) > 1e-6
        late = changing[times[1:] > times[0] + _NOD].any(axis=0)
        self._moved_late = {name for name, flag in zip(trajectory.names, late, strict=True) if flag}

    def give_up(self, limbs: Iterable[str]) -> None:
        lost = set(limbs)
        self.joints = {name for name in self.joints if limb_of(name) not in lost}

    def yield_head(self) -> None:
        """A task waits for a nod, but not for a head that is kept moving."""
        self.give_up(name for name in self._moved_late if limb_of(name) == name)

    def goals(self, now: float) -> dict[str, float]:
        return {name: at for name, at in self._trajectory.at(now).items() if name in self.joints}


def limb_of(joint: str) -> str:
    """Each joint of the head counts as one, so that the robot can nod while a task turns it."""
    if joint.startswith("Head"):
        return joint
    return joint[0] if joint[0] in "LR" else "trunk"


def _from_here(trajectory: Trajectory, joints: Mapping[str, float], now: float) -> Trajectory:
    """One whose first point is still to come gets the present pose before it."""
    curve = trajectory.curve
    if curve.times[0] == 0 or trajectory.start + curve.times[0] <= now:
        return trajectory
    here = np.array([[joints[name] for name in trajectory.names]])
    longer = Curve(
        np.append(now - trajectory.start, curve.times),
        np.vstack([here, curve.positions]),
        np.vstack([np.zeros_like(here), curve.velocities]),
    )
    return Trajectory(trajectory.start, trajectory.names, longer)
