# A point of a body.
string name                    # MediaPipe's name in lower case, such as left_wrist
float64 u                      # from the image's left edge, as a share of its width
float64 v                      # from the image's top edge, as a share of its height
geometry_msgs/Point position   # m
float64 visibility             # 0 to 1
