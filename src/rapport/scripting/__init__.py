"""The parts of the script facade that need no ROS."""
