# What the robot is doing, and why.
std_msgs/Header header   # stamp: when it last changed
string activity          # idle, busy, or waiting (for an answer)
Goal[] goals             # best first
Task[] plan              # what remains of the best goal's plan; the first is running
string utterance_id      # the last utterance that it has taken in
