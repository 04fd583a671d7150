"""What the robot believes and feels, as plain shapes in the room, for RViz."""
