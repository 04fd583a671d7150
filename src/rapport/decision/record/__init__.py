"""What the robot has done and seen, for questions about the past."""
