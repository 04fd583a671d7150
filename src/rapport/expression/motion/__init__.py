"""Poses and gestures as joint trajectories."""
