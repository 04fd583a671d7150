"""What other installed packages add to Rapport, through Python's entry points."""

from importlib.metadata import entry_points
from typing import Any

from rapport.core.errors import SetupError


def plugin_names(group: str) -> list[str]:
    return sorted(entry_points(group=group).names)


def load_plugin(group: str, name: str) -> Any | None:
    """The object that a package offers as `name` in `group`, or None if none does."""
    for entry in entry_points(group=group, name=name):
        try:
            return entry.load()
        except Exception as error:  # another package's import may raise anything
            raise SetupError(
                f"cannot load '{name}' from {entry.value}: {error}; mend or remove that package"
            ) from None
    return None
