"""Drives a real robot: tasks and gestures in, commands that its controllers accept out."""
