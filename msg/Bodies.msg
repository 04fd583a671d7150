# The bodies in one image.
std_msgs/Header header   # stamp: capture time; frame: of every position and direction
Body[] bodies            # most prominent first
