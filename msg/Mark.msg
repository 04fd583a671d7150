# An experimenter's mark in a study.
std_msgs/Header header   # stamp: when it took effect; set by the study
string kind              # start, success, failure, skip, end (with no verdict), misunderstanding or note
string trial             # its name; empty means the one that runs, or else the next
string text              # a remark
