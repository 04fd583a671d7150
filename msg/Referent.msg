# What a phrase can stand for.
string kind "object"           # object, person or spot
string id                      # a Thing's or Person's id; "speaker"; "self"; empty for a spot
geometry_msgs/Point position   # in the world's frame, m
string label                   # how to call it, in the speaker's language: "the purple clip"
string whereabouts             # where it is, likewise: "next to the rocket"; may be empty
