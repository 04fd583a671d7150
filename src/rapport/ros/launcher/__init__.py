"""Starts and supervises nodes where `ros2 launch` is not installed."""
