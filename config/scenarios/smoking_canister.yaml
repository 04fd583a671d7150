# Smoke drives the robot off, until the nozzle has repaired the canister.
scene: ../scenes/rocket.yaml
script:
  - say: Plug the tank in this hole.
    point: hole
  - say: Take the tank.
  - say: Plug the nozzle in the white thing.
  - say: Plug the tank in this hole.
    point: hole
