"""Answers in the robot's place: it sets a riddle, and leaves all other talk to the robot.

python examples/quiz.py              starts the simulated robot
python examples/quiz.py NAMESPACE    uses one that is running; / is no namespace
"""

import sys

from rapport import Robot


def quiz(words: str) -> str | None:
    if "riddle" in words.lower():
        return "What has keys, but opens no door?"
    if "piano" in words.lower():
        return "Yes, a piano!"
    return None


with Robot(sys.argv[1]) if sys.argv[1:] else Robot.simulated() as robot:
    robot.reply_with(quiz)
    for words in ("do you know a riddle?", "is it a piano?", "thank you"):  # a visitor's part
        print(f"{words} -> {robot.order(words).reply}")
