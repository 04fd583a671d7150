"""A gesture that was asked for by name, and how it ends."""

import math
from dataclasses import dataclass

from rapport.core.files import suggest
from rapport.core.tasks import Outcome
from rapport.expression.motion.motor import Motor
from rapport.expression.motion.scheduling import ARMS, GestureRequest, fitted
from rapport.expression.repertoire import Repertoire
from rapport.robot.profile import Profile

_BEGINS_WITHIN = 6.0  # s for the gestures before it to end, and for its limbs to be free


@dataclass
class Performance:
    """Follows one request through the motor system."""

    request: GestureRequest
    motor: Motor
    _lands: float = math.inf  # when its stroke is made
    wake_at: float = math.inf

    def outcome(self, now: float) -> Outcome | None:
        """None while it waits or plays."""
        if (planned := self.motor.scheduled(self.request)) and now < planned.end:
            self._lands, self.wake_at = planned.lands, planned.end
            return None
        if self.motor.is_waiting(self.request) and not planned and now < self.request.expires:
            self._lands, self.wake_at = math.inf, self.request.expires
            return None
        if self._lands <= now:
            return Outcome("done")
        self.cancel(now)
        return Outcome("failed", detail=f"no limb or no room was free for {self.request.name}")

    def cancel(self, now: float) -> None:
        planned = self.motor.scheduled(self.request)
        self.motor.forget(lambda each: each is self.request, now)
        if planned and planned.start <= now:
            self.motor.release(planned.parts, now)


def performed(
    name: str, repertoire: Repertoire, profile: Profile, laden: frozenset[str], now: float
) -> GestureRequest | Outcome:
    """The request for that very gesture, or why there is none. A nod is no wave.

    `laden` are the arms that hold something.
    """
    known = [each.name for each in repertoire.gestures.values() if not each.aimed]
    if name not in known:
        return Outcome("not_found", detail=f"no gesture '{name[:40]}'; {suggest(name, known)}")
    made = fitted(GestureRequest(name, now + _BEGINS_WITHIN), repertoire, profile)
    if made is None or made.name != name:
        return Outcome("unsupported", detail=f"this robot has no parts for {name}")
    needed = 2 if "arms" in repertoire.gestures[name].parts else 1
    if not made.armless and len(ARMS.intersection(profile.parts) - laden) < needed:
        return Outcome("hands_full", detail=f"{name} needs a hand that holds something")
    return made
