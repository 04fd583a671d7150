"""What the robot could pursue, and which goal wins."""
