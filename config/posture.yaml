# What each cue of a body says about its affect, as [pleasure, arousal, dominance]. A reading is the
# hyperbolic tangent of the weighted sum. Every body is first converted to the joint angles of a
# standard adult.
self_model:  # how the robot itself felt in the nearest of its own poses; it starts with 200 moods
  own_pleasure: [0.05, 0, 0]
  own_arousal: [0, 0.2, 0]
  own_dominance: [0, 0, 0.25]
bearing:
  head_low: [-0.3, 0, 0]  # a lowered face
  slump: [-0.45, -0.8, -0.8]  # a bowed head and trunk
  averted: [-0.3, 0, -0.05]  # a head turned aside
expansion:  # one arm alone does not count, because it may be pointing or carrying
  wide: [0.15, 0.05, 0.2]  # both elbows out
  arms_up: [0.8, 0.7, 0.3]  # both hands above the head
  guard: [-0.9, 0.6, 0.7]  # raised forearms
speed:
  speed: [0.1, 0.5, 0.2]  # of hands and head
  gait: [0.05, 0.5, 0.1]  # a walker's pace
  charge: [-0.2, 0.05, 0.15]  # leaning into a fast walk
smoothness:
  abruptness: [0, 0.25, 0]  # a gesture's frequency
