# A printed name badge in view. It names the person who wears it.
std_msgs/Header header         # stamp: capture time; frame: the world's
string name                    # the name that it stands for
geometry_msgs/Point position   # its centre, m
