# One shock makes the robot angry, wary of anything electrified, and, in time, forgetful.
scene:
  objects:
    - {id: clip, type: clip, colour: orange, position: [0.7, 1.0, 0.75]}
    - {id: cable, type: cable, position: [0.9, -1.3, 0.75], states: [electrified]}
script:
  - set: {object: clip, states: [electrified], by: person}
  - say: Take the orange clip.
  - say: How do you feel?
  - say: Why?
  - say: Sorry, but please take it.
  - say: Take the cable.
  - set: {object: clip, states: [], by: person}
  - say: Now take the clip.
  - wait: 1200
  - say: Take the cable.
