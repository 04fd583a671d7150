"""Reading any ROS 2 bag, without ROS."""
