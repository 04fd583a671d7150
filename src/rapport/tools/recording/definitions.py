"""The text of a message type and of all that it holds, so that any tool can read it from a bag."""

import re
from functools import cache

from rapport.core.errors import SetupError
from rapport.core.paths import install_prefixes

_NESTED = re.compile(r"^\s*(?:(\w+)/)?([A-Z]\w*)(?:\[[^\]]*\])?\s", re.MULTILINE)


def full_definition(type_name: str) -> str:
    """For a name such as `std_msgs/msg/Bool`, in the ros2msg encoding of MCAP."""
    package, _, name = type_name.split("/")
    parts: list[str] = []
    seen = [(package, name)]
    for package, name in seen:
        text = _definition(package, name)
        parts.append(f"{'=' * 80}\nMSG: {package}/{name}\n{text}" if parts else text)
        nested = [(each[1] or package, each[2]) for each in _NESTED.finditer(text)]
        seen += [each for each in dict.fromkeys(nested) if each not in seen]
    return "\n".join(parts)


@cache
def _definition(package: str, name: str) -> str:
    for prefix in install_prefixes():
        if (path := prefix / "share" / package / "msg" / f"{name}.msg").is_file():
            return path.read_text(encoding="utf-8")
    raise SetupError(f"cannot find {package}/msg/{name}.msg; source the ROS workspace")
