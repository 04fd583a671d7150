# A part of the answer to a Prompt.
std_msgs/Header header   # stamp: when it was sent
string utterance_id      # of the Prompt's utterance
string text              # plain text to say, or empty
string order             # an order to put to the person as a question, or empty
bool last                # nothing more comes; if nothing came at all, the robot answers by itself
string problem           # why there is no answer, or empty
