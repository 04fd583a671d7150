# Halt motion and speech now, and drop every order. No field is needed.
std_msgs/Header header   # stamp: when it was asked for
string source            # who asks
string utterance_id      # stops that share one are one stop
