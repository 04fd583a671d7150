# A clause in short: what was asked, not the plan for it.
string act                      # as in Clause
string object                   # an id, or empty
string target                   # an id, or empty
geometry_msgs/Point[<=1] spot   # for "there", m
string state                    # as in Clause
string direction                # as in Clause
int32 count 1                   # how many objects
bool negated                    # "don't"
