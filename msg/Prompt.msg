# Words that someone else may answer for the robot: a script, or a language model.
std_msgs/Header header   # stamp: when it was sent
Utterance utterance      # what was heard; without text, the last Prompt is withdrawn
string briefing          # who the robot is, how it feels and what it knows, in plain sentences; empty for a script
Exchange[] history       # the latest turns with this person, oldest first
