# There is no nozzle. The robot is angry, and doubts the next thing that it is told.
scene:
  objects:
    - {id: rocket, type: rocket, position: [-2.5, 1.0, 1.1], size: [1.1, 1.1, 2.2], fixed: true}
script:
  - say: There is a nozzle in front of the rocket.
  - say: Can you take the nozzle?
  - say: How do you feel?
  - say: Why?
  - say: There is an apple behind the rocket.
