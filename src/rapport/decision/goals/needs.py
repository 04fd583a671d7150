"""The robot's own needs, each from 0 to 1."""

from rapport.decision.settings import NeedSettings

_TIRED = 0.7  # fatigue from which rest is wanted
_RESTED = 0.4  # and at which a rest is over
_LONGEST_STEP = 24 * 3600.0  # s: more than this is a jump of the clock


class Needs:
    """Tracks the battery, fatigue and time alone."""

    def __init__(self, settings: NeedSettings) -> None:
        self.battery = 1.0  # from 0 to 1
        self.resting = False
        self._settings = settings
        self._fatigue = 0.0
        self._alone_for = 0.0
        self.updated_at: float | None = None

    @property
    def company(self) -> float:
        return min(self._alone_for / self._settings.lonely_after, 1.0)

    @property
    def rest(self) -> float:
        """Full for as long as a rest lasts, so that the robot does not start and stop."""
        return 1.0 if self.resting else max(self._fatigue - _TIRED, 0.0) / (1 - _TIRED)

    @property
    def charge(self) -> float:
        begins, full = self._settings.low_battery
        return min(max((begins - self.battery) / max(begins - full, 1e-6), 0.0), 1.0)

    def in_company(self) -> None:
        self._alone_for = 0.0

    def advance(self, now: float, working: bool, laziness: float) -> None:
        """`working` is what the robot has been doing since the last call."""
        passed = 0.0 if self.updated_at is None else now - self.updated_at
        self.updated_at = now
        if not 0 < passed < _LONGEST_STEP:
            return
        if working:
            self._fatigue += passed / (self._settings.tired_after * (1 - 0.75 * laziness))
        else:
            self._alone_for += passed
            self._fatigue -= passed / self._settings.rested_after
        self._fatigue = min(max(self._fatigue, 0.0), 1.0)
        self.resting &= self._fatigue > _RESTED
