"""The robot's voice."""
