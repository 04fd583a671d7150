# The things that one source perceives at one moment.
std_msgs/Header header   # stamp: capture time; frame: the world's
Thing[] things           # those perceived now
string source            # name of the sensor or detector
ViewCone[<=1] view       # where it looked, if known
