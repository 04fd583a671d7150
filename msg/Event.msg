# Something that happened. docs/commands.md lists each event and its fields; the rest are empty.
std_msgs/Header header   # stamp: when it happened
string event             # such as heard, understood, said, did or stopped
string source            # the node that reports it
string text              # words that were heard or said
string kind              # as in Line
string act               # as in Step
string object            # an id
string target            # an id
string name              # of a gesture, emotion or mood
string about             # id of the person or object that it concerns
string utterance_id      # the utterance that led to it
Step[] steps             # for understood
Score[] values           # named numbers
