# Where a phrase says that its thing is.
string relation        # such as on, near, left_of or between; or a place, such as left
string text            # the words that name the landmark
Referent[] landmarks   # what they were taken to mean; empty if not in memory
bool negated           # "not on the table"
