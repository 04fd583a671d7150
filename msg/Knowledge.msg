# A snapshot of the robot's memory.
std_msgs/Header header   # stamp: when it last changed; frame: the world's
Thing[] things           # all remembered objects
Person[] people          # most recently seen first
string[] vocabulary      # phrases that the recogniser should expect
