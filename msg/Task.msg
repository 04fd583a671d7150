# One thing for the body to do.
string skill            # a name from config/skills.yaml, which says what the body does for each
string id               # unique, or empty
Referent[<=1] object    # what is handled
Referent[<=1] target    # where to
string relation         # as in Clause
string state            # for set
string direction        # as in Clause
float64[<=1] amount     # m, or rad for a turn
Referent[] avoid        # things to keep well away from on the way, where there is room
