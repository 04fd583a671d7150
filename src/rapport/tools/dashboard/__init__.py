"""The dashboard: plain view-models, Qt widgets, and the node that feeds them.

Nothing here may import OpenCV, MediaPipe or MuJoCo: OpenCV's own Qt breaks ours.
"""
