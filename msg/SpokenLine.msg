# A line as it is voiced.
std_msgs/Header header        # stamp: when the sound begins
builtin_interfaces/Time end   # when it ends, unless it is stopped
Line line                     # what is said
Word[] words                  # each word of the text, without markup, timed
bool partial                  # only its first sentences so far; a later message with this stamp has more
