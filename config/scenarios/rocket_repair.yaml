# The demo. Every line is synthesised and heard through the speech node, and every pointing is
# seen through the robot's camera.
scene: ../scenes/rocket.yaml
script:
  - speak: Hello!
  - speak: Can you plug the nozzle in the white thing?
  - speak: Plug this in this hole, please.
    point: [canister, hole]
  - speak: Take the orange clip.
  - speak: Plug it in the red pole.
  - speak: Well done, thank you!
