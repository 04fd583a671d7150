"""The simulator's side of the ROS graph, and the console that drives it."""
