# What a hidden operator, the wizard, does to the robot. docs/study.md describes each kind.
std_msgs/Header header   # stamp: when it was sent, or zero
string kind              # hold, take_over, hand_back, approve, veto, transcript, referent, order, say, gesture or mood
string text              # for transcript, order and say: the words; for gesture: its name; for referent: the phrase, or empty
string act_id            # for approve and veto: as in Oversight; empty means whichever waits
string utterance_id      # for transcript and referent: what to correct; empty means the last
string wrong             # for referent: the id that the robot chose, or empty
string object            # for referent: the id that was meant; for gesture: what to point at
Mood[<=1] mood           # for mood; its octant is ignored
