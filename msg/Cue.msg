# Something for a simulated person to do: a step of a scenario. Give one of say, speak, audio,
# set_object, posture, walk_to, enter and leave, or only point.
string say               # text to type
string speak             # text to speak aloud
string audio             # path of a recording to play as their voice
string[] point           # ids of objects to point at, in turn
geometry_msgs/Point[] point_at   # positions to point at, after those, m
string point_style       # aimed (the default), relaxed (a low arm) or exact (on the line of sight)
string language          # of the words; empty means the robot's own
string set_object        # id of an object to change
string[] set_states      # its states from now on
geometry_msgs/Point[<=1] set_position   # where it is from now on, m; its states then stay
string set_by            # who is seen to change it, or empty
string posture           # standing, dejected, cheering or threatening
string who               # the name of the person who does it; empty means whoever acted last
geometry_msgs/Point[<=1] walk_to   # where they stand from now on, m
bool enter               # they come into the room, to their own place
bool leave               # they leave the room
