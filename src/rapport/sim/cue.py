"""What a script or a topic can have a simulated person do."""

from dataclasses import dataclass
from typing import Literal

from rapport.core.geometry import Vec3

Posture = Literal["standing", "sitting", "raised_hand", "dejected", "cheering", "threatening"]
Style = Literal["aimed", "relaxed", "exact"]

PACE = 1.0  # m/s at which people walk


@dataclass(frozen=True)
class Cue:
    """One thing for a person to do. msg/Cue.msg describes the fields."""

    say: str = ""
    speak: str = ""
    audio: str = ""
    point: tuple[str, ...] = ()
    point_at: tuple[Vec3, ...] = ()
    point_style: Literal["", Style] = ""
    language: str = ""
    set_object: str = ""
    set_states: tuple[str, ...] = ()
    set_position: Vec3 | None = None
    set_by: str = ""
    posture: Literal["", Posture] = ""
    who: str = ""
    walk_to: Vec3 | None = None
    enter: bool = False
    leave: bool = False
