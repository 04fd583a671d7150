"""Has the robot fetch a clip, and answers when it asks which.

python examples/fetch.py              starts the simulated robot
python examples/fetch.py NAMESPACE    uses one that is running; / is no namespace
"""

import sys

from rapport import Robot

with Robot(sys.argv[1]) if sys.argv[1:] else Robot.simulated() as robot:
    robot.say("{wave} Hello! What can I get you?", markup=True)

    result = robot.order("bring me the clip")
    if result.status == "question":
        print("It asks:", result.reply)
        result = robot.answer("this one", point="orange_clip")

    print(f"{result.status}: {result.reply}")
    for step in result.did:
        print(" ", step.act, step.object, step.target)

sys.exit(0 if result else 1)
