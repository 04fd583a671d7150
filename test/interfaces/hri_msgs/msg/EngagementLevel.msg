uint8 UNKNOWN=0
uint8 DISENGAGED=1
uint8 ENGAGING=2
uint8 ENGAGED=3
uint8 DISENGAGING=4
std_msgs/Header header
uint8 level
