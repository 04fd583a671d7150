# An understood utterance, with every score.
std_msgs/Header header   # stamp: when it was grounded; frame: the world's
Utterance utterance      # what was heard, with its id and language filled in
Clause[] clauses         # in spoken order; none if nothing could be read
string problem           # why nothing could be read, where there is a reason to give
bool polite              # it had a "please", or the like
