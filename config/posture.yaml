# What each cue of a body says about its affect, as [pleasure, arousal, dominance]. A reading is the
# hyperbolic tangent of the weighted sum, less where there is doubt. Every body is first converted
# to the joint angles of a standard adult. bench/posture_fit.py writes this file, from:
#   REBL-Pepper (Marmpena, Lim and Dahl 2018): CC BY 4.0
#   ReActIdle (Atxa Landa et al. 2025): MIT
#   mocap.cs.cmu.edu, which was created with funding from NSF EIA-0196217
#   rendered people, and jointed ones who walk at the robot's own tempos
version: 1
self_model:
  own_pleasure: [0.099, 0, 0]  # how the robot itself felt in the nearest of its own poses
  own_arousal: [0, 0.218, 0]
  own_dominance: [0, 0, 0.258]
bearing:
  head_low: [-0.295, 0, 0]  # a lowered face
  slump: [-0.499, -0.522, -0.491]  # a bowed head and trunk
  averted: [-0.681, 0, 0]  # a robot's head turned aside
expansion:
  wide: [0.257, 0, 0.267]  # both elbows out
  arms_up: [0.745, 0.744, 0.239]  # both hands above the head
  guard: [-0.888, 0.556, 0.467]  # both forearms raised and still, with the elbows out
speed:
  speed: [0.156, 0.705, 0.334]  # of hands and head
  gait: [0.074, 0.736, 0]  # a walker's pace
  charge: [-0.265, 0, 0.417]  # leaning into a fast walk
smoothness:
  abruptness: [0, 0.642, 0]  # a gesture's frequency
