# One thing for the body to do.
#
# Skill    What the body does
# go       drive to within reach of `target`, or to its side that `relation` names
# move     drive `amount` in `direction`: forward, backward, left or right
# turn     face `target`, or turn by `amount` to the `direction`: left, right or around
# look     aim the eyes at `target` and dwell, or look in `direction`
# point    face `target`, and point at it; only a real robot is asked to
# attend   face `target`, a person, as a listener does
# scan     turn once round, looking high and low
# retreat  get `amount` away from `target`
# take     pick up `object`
# put      set `object` down: in `relation` to `target`, or nearby
# give     hand `object` to `target`, a person
# plug     fit `object` into `target`
# unplug   pull `object` out, and hold it
# set      touch `object` and give it `state`: on, off, open or closed
# charge   dock at `target`, and stay until the battery is full
string skill            # one of the above
string id               # unique, or empty
Referent[<=1] object    # what is handled
Referent[<=1] target    # where to
string relation         # as in Clause
string state            # for set
string direction        # as in Clause
float64[<=1] amount     # m, or rad for a turn
Referent[] avoid        # things to keep well away from on the way, where there is room
