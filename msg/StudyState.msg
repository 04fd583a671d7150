# Where a participant is in a study.
std_msgs/Header header   # stamp: when it changed; so, while a trial runs, when that began
string study             # its name
string participant       # their id
string condition         # the name of the present one
string trial             # the one that runs, or else the next; empty once the condition is over
string instructions      # for the experimenter, about that trial
bool running             # the trial has begun
int32 number             # of the trial among all of the participant's, from 1
int32 total              # how many they have
string[] lines           # prepared for the wizard
