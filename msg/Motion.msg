# Has the body show something, without speech. Every field may be left out.
string gesture           # to play once; `rapport gesture --list` names them
string posture           # a verb of the pose graph to keep to; empty lets the robot choose
Referent[<=1] target     # for point_at
Mood[<=1] mood           # shown in place of its own, until a Motion comes without one
