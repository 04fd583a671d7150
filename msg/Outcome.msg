# How a task ended.
string status    # done, cancelled, stopped, not_found, no_path, out_of_reach, too_heavy,
                 # hands_full, not_held, hurt, unsupported or failed; on a real robot also
                 # blocked, rejected, aborted, timed_out, no_server, no_feedback or unstoppable
string task_id   # the Task's id
string culprit   # id of what hurt the robot or was in its way, or empty
string detail    # for the log
