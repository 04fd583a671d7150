"""What the robot shows: its voice, its face, and how its body moves."""
