"""The dashboard: plain view-models, and Qt widgets. Nothing here imports ROS.

Nothing here may import OpenCV, MediaPipe or MuJoCo either: OpenCV's own Qt breaks ours.
"""
