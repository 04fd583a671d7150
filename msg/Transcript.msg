# Another way to hear the same sound.
string text              # plain text
float64 confidence 1.0   # 0 to 1
Word[] words             # empty without word times
