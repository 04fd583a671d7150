# The rocket repair. The robot starts at the origin; the person stands at [2.2, 0] and faces it.
version: 1
objects:
  - {id: rocket, type: rocket, position: [3.5, 2.3, 1.15], size: [1.1, 1.1, 2.3], fixed: true}
  - {id: hole, type: hole, position: [2.3, 1.9, 0.66], fixed: true}
  - {id: spare_hole, type: hole, position: [3.7, 1.15, 0.66], fixed: true}
  - {id: red_pole, type: pole, colour: red, position: [1.5, 2.7, 0.425], fixed: true}
  - {id: blue_pole, type: pole, colour: blue, position: [2.3, 3.0, 0.425], fixed: true}
  - {id: nozzle, type: nozzle, position: [0.7, -0.8, 0.78]}
  - {id: canister, type: canister, colour: white, position: [2.0, -1.5, 0.72]}
  - {id: orange_clip, type: clip, colour: orange, position: [0.2, 1.3, 0.78]}
  - {id: purple_clip, type: clip, colour: purple, position: [-0.5, 0.9, 0.78]}
