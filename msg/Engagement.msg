# How far someone is engaged with the robot. It is sent when the level changes.
std_msgs/Header header   # stamp: when it changed
string person_id         # a Person's id
string level             # as in REP-155: unknown, disengaged, engaging, engaged or disengaging
Score[] axes             # the cues that led there
