# How the person has asked the robot to speak, on top of what its mood does to the voice.
float64 volume 1.0   # a factor on the loudness
float64 pace 1.0     # a factor on the speed
