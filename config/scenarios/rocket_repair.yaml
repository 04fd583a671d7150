# The demo. Every line is synthesised and heard through the speech node, and every pointing is
# seen through the robot's camera.
scene: ../scenes/rocket.yaml
script:
  - speak: Hello! Can you take the canister?
  - speak: Can you plug the nozzle in the white thing?
  - speak: Plug this in this hole, please.
    point: [canister, hole]
  - speak: There is a hammer near the orange clip.
  - speak: Take the hammer.
  - set: {object: orange_clip, states: [electrified], by: person}
  - speak: Take the orange clip.
  - speak: Sorry but please take it.
  - set: {object: orange_clip, states: [], by: person}
  - speak: Now take the orange clip.
  - speak: Plug it in the red pole.
  - speak: Great job, thank you!
  - speak: How do you feel?
