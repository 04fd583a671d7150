# How well one thing fits a phrase.
Referent referent   # the thing
float64 score       # 0 to 1, from the axes
Score[] axes        # every axis that was scored
