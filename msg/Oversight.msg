# How far the wizard has taken charge, and the act that awaits their approval.
std_msgs/Header header   # stamp: when it changed
string mode "auto"       # auto, holding (each act needs approval) or manual (taken over)
string act_id            # of the act that waits; empty if none does
string cause             # the words that led to it, or the name of the robot's own goal
Line[] lines             # what it would say
Task[] plan              # what it would do
