"""Errands that take the robot to people: finding, guiding, messages, and reporting back."""
