# Something that the robot may have feelings about. Any node may report one, on `incident`.
# config/appraisal.yaml says what each kind means. These are for drivers and sensors:
#
# Kind    Meaning
# harm    `object`, if known, hurt the `patient`
# touch   `agent` touched the robot kindly
# state   `object` now has `states`, and `agent` brought that about
std_msgs/Header header     # stamp: when it happened; zero means on arrival
string kind                # one of the above, or another of appraisal.yaml
string agent               # who did it: a person's id, a robot's, "self", or empty if nobody is known
string patient "self"      # whom it happened to
string object              # id of the thing involved, or empty
string[] states            # that thing's states; for harm, empty means as remembered
float64 magnitude 1.0      # how much, 0 to 1
string goal                # ties a prospect to its outcome, or empty
float64 likelihood 1.0     # of a prospect, 0 to 1
