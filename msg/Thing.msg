# An object, in the frame of the message that holds it.
string id                           # stable while the object is remembered
string type                         # an English noun, or a detector's label
geometry_msgs/Point position        # centre, m
string[] names                      # other names that people use for it
string colour                       # an English colour word, or empty
geometry_msgs/Vector3[<=1] rgb      # red, green and blue as x, y and z, 0 to 255, if measured
geometry_msgs/Vector3[<=1] size     # extents along the frame's axes, m, if known
float64[<=1] yaw                    # where its front faces, rad from +x, if known
string[] states                     # visible properties, such as open, on or electrified
bool fixed                          # it cannot be picked up
string held_by                      # "self" for this robot, a person's id, or empty
string attached_to                  # id of what it is plugged into, or empty
float64 confidence 1.0              # that it is there, 0 to 1
float64 position_error              # standard deviation, m
builtin_interfaces/Time last_seen   # ROS time
string claimed_by                   # id of the person whose word is the only evidence, or empty
