"""Praises the robot and insults it, and prints what it feels.

python examples/feelings.py              starts the simulated robot
python examples/feelings.py NAMESPACE    uses one that is running; / is no namespace
"""

import sys

from rapport import Robot


def show(event):
    print(f"  feels {event.name} about {event.about}")


with Robot(sys.argv[1]) if sys.argv[1:] else Robot.simulated() as robot:
    robot.subscribe(show, "felt")
    for words in ("well done", "you are useless", "how do you feel?"):
        print(f"> {words}")
        print(f"< {robot.order(words).reply}")
        mood = robot.mood
        print(f"  mood: {mood.octant}, pleasure {mood.pleasure:+.2f}")
