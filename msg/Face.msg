# What the robot's face shows.
std_msgs/Header header         # stamp: from when
string expression "neutral"    # its name, such as happy, sad, angry or surprised
float64 smile                  # -1 (corners of the mouth down) to 1 (up)
float64 brow_height            # -1 (lowered) to 1 (raised)
float64 brow_slant             # -1 (inner ends down, as in anger) to 1 (up, as in sorrow)
float64 eyes                   # -1 (shut) to 1 (wide); 0 is usual
float64 mouth_open             # 0 to 1
