# A piece of sound.
std_msgs/Header header                 # stamp: when the first sample was captured
uint32 rate                            # samples a second, for each channel
uint8 channels 1                       # number of channels
float32[] samples                      # interleaved, from -1 to 1
geometry_msgs/Vector3[<=1] direction   # unit vector to the source in header.frame_id, if known
