# Something that the robot might do now, and how much it wants to.
string name      # such as listen, obey, flee or attend
string about     # what it concerns, in words
float64 score    # 0 to 1; the highest runs
Score[] axes     # the parts of the score
