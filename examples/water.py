from rapport import Robot

with Robot.simulated("examples/plant.yaml", config="examples/water.yaml") as robot:

    @robot.skill
    def water(call):
        print("pump on for", call.object.label)
        call.wait(3)  # ends early after a stop

    print(robot.order("water the plant").status, robot.things["fern"].states)
