"""The robot's battery."""

from dataclasses import dataclass

_WORKING_SECONDS = 3600.0  # from full to empty
_CHARGING_SECONDS = 15.0  # from empty to full


@dataclass
class Battery:
    """`charge` runs from 0 to 1."""

    charge: float = 1.0

    def drain(self, seconds: float) -> None:
        self.charge = max(self.charge - seconds / _WORKING_SECONDS, 0.0)

    def fill(self, seconds: float) -> None:
        self.charge = min(self.charge + seconds / _CHARGING_SECONDS, 1.0)
