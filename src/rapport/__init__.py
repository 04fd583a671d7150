"""Rapport: a person speaks and points, and a robot works out what they mean and does it."""

import os

__version__ = "0.1.0"

# These libraries report home unless told otherwise before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
