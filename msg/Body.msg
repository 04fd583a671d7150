# A body in view.
string id                           # stable while it is tracked
geometry_msgs/Point position        # between the eyes, m
geometry_msgs/Vector3[<=1] facing   # unit vector out of the chest, if known
float64 confidence 1.0              # 0 to 1
Landmark[] landmarks                # its skeleton
