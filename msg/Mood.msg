# A point in pleasure, arousal and dominance.
float64 pleasure           # -1 to 1
float64 arousal            # -1 to 1
float64 dominance          # -1 to 1
string octant "neutral"    # exuberant, dependent, relaxed, docile, hostile, anxious, disdainful, bored or neutral
