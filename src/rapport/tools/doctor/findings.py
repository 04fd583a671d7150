"""The result of one check."""

from dataclasses import dataclass
from typing import Literal

Level = Literal["ok", "warn", "fail"]


@dataclass(frozen=True)
class Finding:
    """With `warn` Rapport runs, but does less. All but `ok` come with a fix."""

    level: Level
    check: str
    text: str
    fix: str = ""
