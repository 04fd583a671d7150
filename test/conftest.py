import os

from hypothesis import settings

os.environ["RAPPORT_DASHBOARD"] = "0"  # no test of a command opens a window on your screen

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
