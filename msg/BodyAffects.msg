# How the bodies in view seem to feel.
std_msgs/Header header   # stamp: capture time of the newest evidence
BodyAffect[] bodies      # most prominent first
