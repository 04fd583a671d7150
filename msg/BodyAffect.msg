# How a body seems to feel. Zero is a neutral person, and an axis is empty where it cannot be told.
string body_id                 # a Body's id, or the name of an observed robot
float64[<=1] pleasure          # -1 to 1
float64[<=1] arousal           # -1 to 1
float64[<=1] dominance         # -1 to 1
float64 confidence             # 0 to 1
string pose                    # the nearest of the robot's own poses, or empty
Score[] cues                   # the measures behind the reading, such as speed
