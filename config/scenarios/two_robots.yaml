# Two robots, each with its own memory and personality. At first only Bob can see the cup.
robots:
  - {name: Ada, personality: friendly}
  - {name: Bob, personality: grumpy, position: [0.3, 1.7]}
scene:
  objects:
    - {id: table, type: table, position: [1.3, -1.5, 0.35], size: [0.7, 0.6, 0.7], fixed: true}
    - {id: cup, type: cup, colour: red, position: [1.3, -1.4, 0.75], known: false}
    - {id: clip, type: clip, colour: orange, position: [1.2, 2.4, 0.75]}
script:
  - say: Bob, where is the cup?
  - speak: Ada, bring me the cup.
  - set: {object: clip, states: [electrified], by: person}
  - say: Bob, take the clip.
  - say: Ada, how do you feel?
  - say: Why?
