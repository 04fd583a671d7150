# One axis of a utility.
string name          # such as type, size, colour, location, closeness, confidence or pointing
float64 value        # 0 to 1
float64 weight 1.0   # how much it counts; 0 is not at all
