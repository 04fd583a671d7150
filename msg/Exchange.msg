# One turn of a conversation.
string heard   # what the person said, or empty
string said    # what the robot said to that, or empty
