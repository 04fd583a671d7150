# What each cue of a body says about its affect, as [pleasure, arousal, dominance]. A reading is the
# hyperbolic tangent of the weighted sum. docs/perception.md defines the cues.
self_model:  # how the robot itself felt in the nearest of its own poses
  own_pleasure: [0.05, 0, 0]
  own_arousal: [0, 0.2, 0]
  own_dominance: [0, 0, 0.25]
bearing:
  head_low: [-0.3, 0, 0]
  slump: [-0.45, -0.8, -0.8]
  averted: [-0.3, 0, -0.05]
expansion:
  wide: [0.15, 0.05, 0.2]
  arms_up: [0.8, 0.7, 0.3]
  guard: [-0.9, 0.6, 0.7]
speed:
  speed: [0.1, 0.5, 0.2]
  gait: [0.05, 0.5, 0.1]
  charge: [-0.2, 0.05, 0.15]
smoothness:
  abruptness: [0, 0.25, 0]
