"""Errors that are meant to be read by a user: one line, with the cause and the fix."""


class RapportError(Exception):
    """Shown without a traceback."""


class InputError(RapportError):
    """A file, message or argument cannot be used as it is."""


class SetupError(RapportError):
    """A model, library or device that the work needs is missing."""
