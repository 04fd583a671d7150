# The rocket repair. The robot starts at the origin; the person stands at [2.2, 0] and faces it.
version: 1
objects:
  - {id: rocket, type: rocket, position: [3.45, 2.55, 1.1], size: [1.1, 1.1, 2.2], fixed: true}
  - {id: hole, type: hole, position: [2.5, 1.95, 0.66], fixed: true}
  - {id: spare_hole, type: hole, position: [4.6, 2.2, 0.66], fixed: true}
  - {id: red_pole, type: pole, colour: red, position: [3.7, 1.1, 0.425], fixed: true}
  - {id: blue_pole, type: pole, colour: blue, position: [4.2, 1.35, 0.425], fixed: true}
  - {id: nozzle, type: nozzle, position: [1.0, -0.75, 0.78]}
  - {id: canister, type: canister, colour: white, position: [2.05, -1.35, 0.72], names: [tank], states: [smoking]}
  - {id: orange_clip, type: clip, colour: orange, position: [0.1, 1.15, 0.78]}
  - {id: purple_clip, type: clip, colour: purple, position: [0.55, 1.95, 0.78]}

effects:
  - {act: plug, object: nozzle, target: canister, changes: canister, removes: [smoking]}

wants:
  - name: a repaired rocket
    when:
      - {object: canister, lacks: [smoking]}
      - {object: canister, attached_to: hole}
      - {object: orange_clip, attached_to: red_pole}
