# What a hidden operator, the wizard, does to the robot.
#
# Kind        Effect
# hold        Each act now waits: a reply, or an order's plan with the words that go with it
# approve     The act goes ahead, up to its report. A changed plan waits again
# veto        The act and the rest of its sentence are dropped, in silence. With none waiting, all
#             that the robot does and says is broken off
# take_over   It breaks off, and then heeds only the wizard
# hand_back   What waits goes ahead, and it acts by itself again
# transcript  The text replaces an utterance and its orders, with the same pointing
# referent    The last order starts again, about another thing
# say         It says the text
# order       It carries out the text without a word, unless it fears to
# gesture     It plays that gesture
# mood        Its mood jumps, and then drifts as usual
std_msgs/Header header   # stamp: when it was sent, or zero
string kind              # one of the above
string text              # for transcript, order and say: the words; for gesture: its name; for referent: the phrase, or empty
string act_id            # for approve and veto: as in Oversight; empty means whichever waits
string utterance_id      # for transcript and referent: what to correct; empty means the last
string wrong             # for referent: the id that the robot chose, or empty
string object            # for referent: the id that was meant; for gesture: what to point at
Mood[<=1] mood           # for mood; its octant is ignored
