"""What the installed MediaPipe has and does, found out without importing it."""

import importlib.metadata
import importlib.util
import os
import platform
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from rapport.core.errors import SetupError

CONSENT_VARIABLE = "RAPPORT_MEDIAPIPE_METRICS"

# Later wheels upload to play.googleapis.com and have no switch. 0.10.35 does so without a notice.
_LAST_WITHOUT_METRICS = "0.10.33"

if platform.machine() == "aarch64":  # no later wheel for it is without metrics
    INSTALL = "install mediapipe==0.10.18 on Python 3.12 or older"
elif sys.version_info < (3, 13):
    INSTALL = "install mediapipe==0.10.21"
else:
    INSTALL = f"install mediapipe=={_LAST_WITHOUT_METRICS}"


@dataclass(frozen=True)
class Release:
    version: str
    has_graphs: bool

    @property
    def sends_metrics(self) -> bool:
        """A release that cannot be identified is taken to."""
        known_quiet = () < _numbers(self.version) <= _numbers(_LAST_WITHOUT_METRICS)
        return not (self.has_graphs or known_quiet)

    def check_consent(self) -> None:
        if self.sends_metrics and os.environ.get(CONSENT_VARIABLE) != "allow":
            raise SetupError(
                f"MediaPipe {self.version} sends usage metrics to Google, and has no switch for "
                f"that; {INSTALL}, which sends none, or consent with {CONSENT_VARIABLE}=allow "
                "(docs/safety.md#mediapipes-metrics)"
            )


def installed_release() -> Release | None:
    spec = importlib.util.find_spec("mediapipe")
    if spec is None or spec.origin is None:
        return None
    package = Path(spec.origin).parent
    # Only the record beside the package: another MediaPipe may lie further along the path.
    records = importlib.metadata.distributions(name="mediapipe", path=[str(package.parent)])
    versions = [each.version for each in records]
    version = max(versions, key=_numbers, default="of unknown version")
    return Release(version, (package / "python" / "solution_base.py").is_file())


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))
