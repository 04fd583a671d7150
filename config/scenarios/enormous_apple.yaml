# No concept says "enormous" or "pick up": WordNet links them to big and take. With no pear in the
# room, another fruit is the nearest thing, and the robot asks before it brings that.
scene:
  objects:
    - {id: small_apple, type: apple, colour: red, position: [0.9, 0.7, 0.75], size: [0.07, 0.07, 0.07]}
    - {id: big_apple, type: apple, colour: green, position: [1.1, -1.1, 0.75], size: [0.13, 0.13, 0.13]}
    - {id: table, type: table, position: [-0.6, 1.8, 0.35], fixed: true}
script:
  - say: Pick up the enormous apple.
  - say: Why did you pick that?
  - say: Put it on the table.
  - say: Bring me a pear.
  - say: Yes, please.
