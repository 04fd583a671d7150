# How the robot stands with a person or another robot.
string id               # theirs
float64 liking          # -1 to 1; 0 for a stranger
float64 trust 0.7       # that what they claim is so, 0 to 1
