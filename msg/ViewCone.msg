# The space that a sensor covers.
geometry_msgs/Point origin        # m
geometry_msgs/Vector3 direction   # unit vector along the axis
float64 half_angle                # rad
float64 range                     # m
