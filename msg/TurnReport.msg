# Simulated time: a node has finished its turn, or is ready for its first.
string node                          # its full name
string[] listens                     # channels that it receives; given in the first report
string[] sent                        # the channel of each output of the turn, in order
builtin_interfaces/Time[<=1] wake    # when it wants a turn even with no input
