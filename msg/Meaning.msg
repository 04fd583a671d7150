# A word as a set of WordNet senses, and the authored concept that is nearest to them.
string word       # as said
string[] senses   # WordNet 3.0 names, such as large.a.01
string concept    # empty if none is near
Score[] scores    # the nearest concepts, best first
bool negated      # "not red"
