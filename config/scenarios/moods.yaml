# Emotions pull the mood about, and it drifts home when they have faded.
scene:
  objects:
    - {id: ball, type: ball, colour: blue, position: [0.8, 0.9, 0.75]}
script:
  - say: Well done, thank you!
  - say: You are the best!
  - wait: 5
  - say: How do you feel?
  - say: You stupid robot.
  - say: You are useless.
  - say: You idiot.
  - wait: 10
  - say: Take the ball.
  - say: How do you feel?
  - say: I'm sorry.
  - wait: 900
  - say: How do you feel?
