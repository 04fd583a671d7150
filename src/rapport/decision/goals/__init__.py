"""What the robot wants and needs of its own accord."""
