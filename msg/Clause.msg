# One order, statement, question, bare description or social remark.
string kind            # order, statement, question, fragment ("the red one"), social or condition
string text            # the words of the clause
string act             # an order's concept, tell, or ask; empty for an order that no concept fits
string topic           # question: where, what, holding, abilities, why, state, count, exists, seen,
                       #   feeling, why_feeling, other, or one of rapport.core.room_topics
                       # condition: its kind, as in rapport.core.timing
                       # statement: exists, located, name, state, other
                       # social: greeting, farewell, thanks, praise, insult, apology, yes, no, never_mind,
                       #   help, self_blame, remark (such words, where they are not meant so)
                       # order: empty, or why it may not be carried out at once: later, unsure,
                       #   unread, amount
Meaning verb           # the verb as said, and its concept
Reference[<=1] object  # what is acted on or spoken of; for say and remind, the message as its text
Reference[<=1] target  # the destination or landmark
string relation        # to the target: to, on, in, under, near, away_from, left_of, right_of, behind, in_front_of
string state           # such as on or off
string direction       # forward, backward, left, right, around, up or down
float64[<=1] amount    # how far: m, or rad for a turn
string name            # a name that is being taught; for an order with a topic, the words in question
bool negated           # "don't"
bool correction        # it replaces what was said before: "no, ...", "... instead"
