# A word, and when it sounded.
string text                     # as written, with its punctuation
builtin_interfaces/Time start   # ROS time
builtin_interfaces/Time end     # ROS time
float64 confidence 1.0          # 0 to 1
