# Where in its pose graph the robot is, and how it feels there: what it learns to read others from.
std_msgs/Header header   # stamp: when
string verb              # the gesture, or the way of standing or moving
string pose              # the graph's pose that it is in
float64[] weights        # of that pose's examples; one for a pose that is not blended
Mood mood                # the mood that it shows
