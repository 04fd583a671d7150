import os

from commands import THOROUGH
from hypothesis import settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the tests run side by side
os.environ["RAPPORT_DASHBOARD"] = "0"  # no test of a command opens a window on your screen

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=120 if THOROUGH else 30, database=None
)
settings.load_profile("seeded")
