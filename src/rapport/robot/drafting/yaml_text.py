"""Values as a draft spells them. It is written line by line, because it is mostly comments."""

import json
import re
from collections.abc import Iterable, Mapping

_YAML_WORDS = ("yes", "no", "on", "off", "true", "false", "null", "y", "n")


def name_of(name: str) -> str:
    plain = re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) and name.lower() not in _YAML_WORDS
    return name if plain else json.dumps(name)


def number(value: float) -> str:
    return f"{round(float(value), 3) + 0.0:g}"


def numbers(values: Iterable[float]) -> str:
    return f"[{', '.join(map(number, values))}]"


def flow(entries: Mapping[str, str]) -> str:
    return f"{{{', '.join(f'{key}: {value}' for key, value in entries.items())}}}"
