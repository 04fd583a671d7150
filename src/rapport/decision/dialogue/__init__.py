"""What the robot does with each statement, and what it says back."""
