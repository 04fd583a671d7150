# A short-lived feeling.
string name                     # an OCC emotion in lower case, such as joy or happy_for
float64 intensity               # 0 to 1, at the stamp of the message that holds it
float64 half_life               # s
string about                    # "self", or the id of a person, robot or object
Incident cause                  # what brought it, with the agent who is held responsible
