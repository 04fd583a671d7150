"""The robot's memory of things, people and claims."""
