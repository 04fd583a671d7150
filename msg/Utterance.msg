# What someone said or typed. Only `text` is needed.
std_msgs/Header header                 # stamp: when it began; zero means on arrival
string text                            # plain text
string id                              # unique; filled in on arrival if empty
builtin_interfaces/Time end            # when it ended; zero means the same as the stamp
string language                        # ISO 639-1; empty means the robot's own
string speaker_id                      # a Person's id; empty if not known
string addressee_id                    # empty if not known
float64 confidence 1.0                 # 0 to 1
bool partial                           # more is to come under the same id; not acted on
Word[] words                           # empty for typed text
Transcript[] alternatives              # likeliest first
geometry_msgs/Vector3[<=1] direction   # unit vector to the speaker in header.frame_id, if known
