# Someone whom the robot has seen.
string id                           # stable while the person is remembered
geometry_msgs/Point position        # between the eyes, m
string name                         # empty if not known
string body_id                      # the Body last taken for them
float64[<=1] yaw                    # where they face, rad from +x, if known
builtin_interfaces/Time last_seen   # ROS time
