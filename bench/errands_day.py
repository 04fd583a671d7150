"""How many of the flat's 30 errands end rightly: python bench/errands_day.py [ROBOT...]

It plays config/scenarios/errands.yaml through the real nodes, which takes minutes for each robot.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "test"))
from support.errands_day import OUTCOMES, play


def main() -> None:
    for robot in sys.argv[1:] or ("sim", "tiago"):
        faults = play(robot)
        for name in OUTCOMES:
            for fault in faults.get(name, ["was not reached"]):
                print(f"  {name}: {fault}")
        print(f"{robot}: {sum(not each for each in faults.values())} of {len(OUTCOMES)}")


if __name__ == "__main__":
    main()
