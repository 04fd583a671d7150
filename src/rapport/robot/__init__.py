"""The robot's body: its description and kinematics."""
