# The robot is told nothing about the room. It finds the things by their printed tags, and measures
# their places, sizes and colours in its camera's images.
percepts: false
scene:
  objects:
    - {id: table, type: table, position: [1.9, -0.95, 0.35], size: [0.6, 0.9, 0.7], fixed: true, known: false}
    - {id: red_box, type: box, colour: red, tag: 1, position: [1.8, -0.68, 0.78], size: [0.12, 0.16, 0.16]}
    - {id: blue_box, type: box, colour: blue, tag: 2, position: [1.75, -1.05, 0.79], size: [0.12, 0.14, 0.18]}
    - {id: bin, type: bin, colour: green, tag: 3, tag_size: 0.1, position: [1.9, 0.9, 0.2], size: [0.3, 0.3, 0.4]}
script:
  - say: Put the red box in the bin.
