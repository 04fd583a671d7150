version: 1

# How much each goal counts when there is reason for it. The highest score runs.
goals: {listen: 1.0, flee: 0.9, obey: 0.7, follow: 0.5, attend: 0.3}

# How each act is carried out: what must hold first, and then one skill of the body (msg/Task.msg).
# An order whose act is not here is understood, and answered with "I can't".
#   needs        the conditions, in order: free_hand, holding, at_object, at_target
#   roles        what the order must name, unless it gives a direction; the robot asks for the rest
#   skill        what completes the act; `to_person` if the target is a person, `by_direction`
#                if there is only a direction
#   stays        the robot keeps its place afterwards (`heading`: also the way that it faces)
acts:
  go: {roles: [target], skill: go, by_direction: move, stays: place}
  turn: {roles: [target], skill: turn, by_direction: turn, stays: heading}
  look: {roles: [object], skill: look, by_direction: look, stays: heading}
  follow: {roles: [object], skill: go, stays: place, lasts: true}
  find: {roles: [object], needs: [at_object], skill: look, report: found}
  inspect: {roles: [object], needs: [at_object], skill: look, report: states}
  take: {roles: [object], needs: [free_hand, at_object], skill: take}
  put: {roles: [object], needs: [holding, at_target], skill: put, to_person: give}
  bring: {roles: [object, target], needs: [holding, at_target], skill: put, to_person: give, default_target: speaker}
  plug: {roles: [object, target], needs: [holding, at_target], skill: plug}
  unplug: {roles: [object], needs: [free_hand, at_object], skill: unplug}
  switch: {roles: [object], needs: [at_object], skill: set}
  open: {roles: [object], needs: [at_object], skill: set, state: open}
  close: {roles: [object], needs: [at_object], skill: set, state: closed}

answer_within: 60.0       # s that a question stays open
talking_distance: 1.6     # m from which the camera sees a whole person
fleeing_distance: 1.5     # m
