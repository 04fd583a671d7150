# A like or dislike that experience has left.
string kind                     # object, or state: then it holds for anything in that state
string name                     # the object's id, or the state
float64 value                   # -1 (dislike) to 1 (like), at the stamp of the message that holds it
string cause                    # the kind of incident that last strengthened it
builtin_interfaces/Time until   # when it will be forgotten
