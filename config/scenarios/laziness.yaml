# A lazy robot takes the nearer clip, whatever its colour. Compare `--personality friendly`.
scene:
  objects:
    - {id: orange_clip, type: clip, colour: orange, position: [0.6, -0.7, 0.75]}
    - {id: purple_clip, type: clip, colour: purple, position: [1.0, 2.8, 0.75]}
personality: lazy
script:
  - say: Take the purple clip, please.
