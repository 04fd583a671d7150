# The robot has not seen the nozzle. It goes to where it was told, and finds that it is true.
scene:
  objects:
    - {id: rocket, type: rocket, position: [-2.5, 1.0, 1.1], size: [1.1, 1.1, 2.2], fixed: true}
    - {id: nozzle, type: nozzle, position: [-1.4, 0.4, 0.75], known: false}
script:
  - say: There is a nozzle in front of the rocket.
  - say: Can you take the nozzle?
  - say: How do you feel?
