# All that the robot feels.
std_msgs/Header header          # stamp: when these values held
bool enabled                    # false with the neutral personality: nothing below then has any effect
Mood mood                       # slow, and drawn back to the personality's own
Emotion[] emotions              # strongest first
Attitude[] attitudes            # strongest first
Relationship[] relationships    # with everyone who has done something
Score[] traits                  # laziness, curiosity, shyness, obedience and honesty, 0 to 1
