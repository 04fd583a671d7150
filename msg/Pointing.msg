# One held pointing. A later message with the same id replaces an earlier one.
std_msgs/Header header            # stamp: capture time of the newest image
geometry_msgs/Point origin        # m
geometry_msgs/Vector3 direction   # unit vector
float64[9] covariance             # of the direction, row by row, rad^2; zeros if not known
string id                         # unique for each hold
string body_id                    # who points
builtin_interfaces/Time start     # when the hold began; zero means the stamp
builtin_interfaces/Time end       # when it was last seen held; zero means the stamp
bool ongoing                      # it is still held
string arm                        # left, right or empty
float64 confidence 1.0            # that this is a pointing, 0 to 1
