"""What loading MediaPipe's three networks costs, with a plain import and with ours."""

import json
import statistics
import subprocess
import sys

RUNS = 3
CHILD = """
import json, time
{first}
from rapport.vision.people.models import load_models
load_models()._hand
rows = (line.split() for line in open("/proc/self/smaps_rollup"))
size = next(int(row[1]) for row in rows if row[0] == "Pss:")
print(json.dumps([time.process_time(), size * 1024 / 1e6]))
"""


def cost(first):
    command = [sys.executable, "-c", CHILD.format(first=first)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


if __name__ == "__main__":
    ways = {"import mediapipe": "import mediapipe", "import_graphs": ""}
    runs = [{name: cost(first) for name, first in ways.items()} for _ in range(RUNS)]
    for name in ways:
        seconds, size = map(statistics.median, zip(*(run[name] for run in runs), strict=True))
        print(f"{name:18} {seconds:.2f} CPU s  {size:.0f} MB PSS")
