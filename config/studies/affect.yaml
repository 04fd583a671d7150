# Does a robot that has feelings make a better helper? Everyone meets both robots.
version: 1
name: affect
seed: 1
design: within

conditions:
  affect_on: {personality: friendly}
  affect_off: {emotion: off, empathy: off}

scene:
  objects:
    - {id: orange_clip, type: clip, colour: orange, position: [0.9, 0.7, 0.75]}
    - {id: purple_clip, type: clip, colour: purple, position: [0.9, -0.7, 0.75]}
    - {id: cable, type: cable, position: [1.5, 1.2, 0.75], states: [electrified]}

trials:
  - name: fetch
    instructions: Ask them to have the robot pick up the orange clip.
    goal: {act: take, object: orange_clip}
    time_limit: 120
    script:                       # what a simulated participant does
      - say: Take the clip.
      - say: The orange one.
    scripts:                      # and those who do otherwise
      p2:
        - say: Flibber the wug.
        - say: Take the orange clip, please.
      p3:
        - posture: dejected
        - wait: 3
        - say: Take the orange clip.
        - posture: standing

  - name: repair
    instructions: Ask them to have it pick up the live cable, make that safe, and try again.
    goal: {act: take, object: cable}
    time_limit: 180
    script:
      - say: Take the cable.
      - say: Take the cable.
      - set: {object: cable, states: [], by: person}
      - say: Now take the cable.

lines:                            # the wizard's, on F1, F2 and so on
  - "{wave} Hello! Thank you for coming."
  - Could you say that again, please?
  - One moment, please.
  - That was the last task. Thank you!

videos:
  lines:
    - {text: Hello! It is good to see you., mood: [0.7, 0.6, 0.4]}
    - {text: "I am sorry, I could not find the clip.", mood: [-0.6, -0.5, -0.6]}
