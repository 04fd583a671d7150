# A stranger has turned out to be someone with a name. What they have done goes with them.
std_msgs/Header header   # stamp: when the robot learnt it
string former_id         # the Person's id until now
string person_id         # their id from now on, made from their name
