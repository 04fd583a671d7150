"""Explains why a tool cannot write its files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rapport.core.errors import SetupError


@contextmanager
def writing(place: Path | str, instead: str = "another place") -> Iterator[None]:
    """Turns an OSError into a SetupError. `instead` is what the user could give for `place`."""
    try:
        yield
    except OSError as error:
        raise SetupError(
            f"cannot write {error.filename or place}: {error.strerror}; "
            f"make its folder writable and free some space, or give {instead}"
        ) from None
