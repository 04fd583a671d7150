"""The result of one check."""

from dataclasses import dataclass
from typing import Literal

Level = Literal["ok", "warn", "fail"]


@dataclass(frozen=True)
class Finding:
    """A check's result. With `warn` Rapport runs, but does less. All but `ok` have a fix."""

    level: Level
    check: str
    text: str
    fix: str = ""
