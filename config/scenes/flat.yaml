# A flat of four rooms, with doorways 0.8 m wide. The robot starts at the origin and faces +x; the
# person stands at [2.2, 0].
#
#   y  6.0 +-----------+---------------+
#          |   study         kitchen   |     Room for more people:
#      2.2 +-----------+----   --------+     kitchen [-0.8, 4.5], study [-4.0, 5.0],
#          |  bedroom      living room |     bedroom [-3.2, -1.2]; seated on the sofa [1.2, -1.7]
#     -2.4 +-----------+---------------+
#       x -5.8       -1.8             3.8
version: 1
objects:
  - {id: living_room, type: living room, position: [1.0, -0.1, 1.2], size: [5.6, 4.6, 2.4]}
  - {id: kitchen, type: kitchen, position: [1.0, 4.1, 1.2], size: [5.6, 3.8, 2.4]}
  - {id: bedroom, type: bedroom, position: [-3.8, -0.1, 1.2], size: [4.0, 4.6, 2.4]}
  - {id: study, type: study, position: [-3.8, 4.1, 1.2], size: [4.0, 3.8, 2.4]}

  - {id: south_wall, type: wall, position: [-1.0, -2.4, 1.2], size: [9.7, 0.1, 2.4], fixed: true}
  - {id: north_wall, type: wall, position: [-1.0, 6.0, 1.2], size: [9.7, 0.1, 2.4], fixed: true}
  - {id: west_wall, type: wall, position: [-5.8, 1.8, 1.2], size: [0.1, 8.3, 2.4], fixed: true}
  - {id: east_wall, type: wall, position: [3.8, 1.8, 1.2], size: [0.1, 8.3, 2.4], fixed: true}
  # The gaps between these are the doorways, at [0, 2.2], [-1.8, 1.0] and [-1.8, 3.4].
  - {id: middle_wall, type: wall, position: [-3.075, 2.2, 1.2], size: [5.35, 0.1, 2.4], fixed: true}
  - {id: kitchen_wall, type: wall, position: [2.075, 2.2, 1.2], size: [3.35, 0.1, 2.4], fixed: true}
  - {id: bedroom_wall, type: wall, position: [-1.8, -0.875, 1.2], size: [0.1, 2.95, 2.4], fixed: true}
  - {id: cross_wall, type: wall, position: [-1.8, 2.2, 1.2], size: [0.1, 1.6, 2.4], fixed: true}
  - {id: study_wall, type: wall, position: [-1.8, 4.875, 1.2], size: [0.1, 2.15, 2.4], fixed: true}

  # The living room
  - {id: front_door, type: door, names: [front door, entrance, exit], position: [3.71, 1.3, 1.0], yaw: 3.1416, states: [closed], fixed: true}
  - {id: sofa, type: sofa, colour: blue, position: [0.8, -1.92, 0.4], size: [1.9, 0.85, 0.8], yaw: 1.5708, fixed: true}
  - {id: coffee_table, type: coffee table, position: [-1.3, -1.0, 0.25], size: [0.6, 0.9, 0.5], fixed: true}
  - {id: sideboard, type: sideboard, position: [1.9, 1.93, 0.35], size: [1.4, 0.42, 0.7], yaw: -1.5708, fixed: true}
  - {id: tv, type: television, position: [2.15, 1.98, 0.95], size: [0.8, 0.16, 0.5], yaw: -1.5708, states: ["off"], fixed: true}
  - {id: floor_lamp, type: lamp, position: [2.15, -2.1, 0.7], size: [0.36, 0.36, 1.4], states: ["on"], fixed: true}
  - {id: plant, type: plant, position: [3.35, -1.95, 0.45], size: [0.5, 0.5, 0.9], fixed: true}
  - {id: remote, type: remote, position: [-1.15, -0.75, 0.506]}
  - {id: magazine, type: magazine, colour: yellow, position: [-1.17, -1.2, 0.51], size: [0.16, 0.22, 0.02]}
  - {id: keys, type: keys, colour: silver, position: [1.4, 1.85, 0.715], size: [0.08, 0.05, 0.03]}
  - {id: cushion, type: cushion, colour: orange, position: [0.3, -1.72, 0.49], size: [0.3, 0.3, 0.1]}

  # The kitchen
  - {id: kitchen_table, type: table, names: [kitchen table, dining table], position: [2.9, 3.5, 0.37], size: [0.8, 1.2, 0.74], fixed: true}
  - {id: fridge, type: fridge, colour: white, position: [-1.1, 5.64, 0.85], size: [0.6, 0.6, 1.7], yaw: -1.5708, states: [closed], fixed: true}
  - {id: sink, type: sink, position: [0.0, 5.68, 0.44], size: [0.8, 0.52, 0.88], yaw: -1.5708, fixed: true}
  - {id: counter, type: counter, position: [1.3, 5.68, 0.44], size: [1.7, 0.52, 0.88], fixed: true}
  - {id: bin, type: bin, position: [2.7, 5.65, 0.25], size: [0.36, 0.36, 0.5], fixed: true}
  - {id: apple, type: apple, colour: red, position: [2.65, 3.2, 0.78]}
  - {id: banana, type: banana, colour: yellow, position: [2.65, 3.5, 0.78]}
  - {id: red_cup, type: cup, colour: red, position: [2.65, 3.85, 0.79]}
  - {id: blue_cup, type: cup, colour: blue, position: [-0.1, 5.58, 0.8]}
  - {id: sponge, type: sponge, colour: yellow, position: [0.15, 5.58, 0.77], size: [0.1, 0.07, 0.04]}
  - {id: bowl, type: bowl, colour: green, position: [0.9, 5.58, 0.92]}
  - {id: cereal, type: cereal, colour: orange, position: [1.35, 5.58, 1.01], size: [0.18, 0.07, 0.26]}
  - {id: can, type: can, colour: red, position: [1.8, 5.56, 0.94]}
  - {id: milk, type: milk, colour: white, position: [-1.22, 5.5, 0.95], size: [0.07, 0.07, 0.2]}
  - {id: juice, type: juice, colour: orange, position: [-0.98, 5.5, 0.95], size: [0.07, 0.07, 0.2]}

  # The bedroom
  - {id: bed, type: bed, position: [-4.74, -1.0, 0.4], size: [2.0, 1.4, 0.8], fixed: true}
  - {id: nightstand, type: nightstand, names: [bedside table], position: [-5.5, 0.15, 0.28], size: [0.45, 0.6, 0.56], fixed: true}
  - {id: bedside_lamp, type: lamp, position: [-5.55, 0.05, 0.76], states: ["off"], fixed: true}
  - {id: wardrobe, type: wardrobe, colour: wood, position: [-4.2, 1.87, 0.95], size: [1.2, 0.55, 1.9], yaw: -1.5708, states: [closed], fixed: true}
  - {id: phone, type: phone, position: [-5.4, 0.33, 0.566]}
  - {id: towel, type: towel, colour: green, position: [-4.0, -0.5, 0.51], size: [0.3, 0.2, 0.06]}

  # The study
  - {id: desk, type: desk, position: [-5.4, 4.2, 0.37], size: [0.65, 1.4, 0.74], fixed: true}
  - {id: shelf, type: shelf, position: [-2.8, 5.76, 0.5], size: [1.0, 0.35, 1.0], yaw: -1.5708, fixed: true}
  - {id: chair, type: chair, position: [-4.4, 2.6, 0.45], yaw: 1.5708, fixed: true}
  - {id: laptop, type: laptop, position: [-5.35, 4.2, 0.86], size: [0.16, 0.34, 0.24]}
  - {id: pen, type: pen, colour: blue, position: [-5.2, 3.8, 0.748]}
  - {id: bottle, type: bottle, colour: green, position: [-5.22, 4.65, 0.865]}
  - {id: red_book, type: book, colour: red, position: [-3.05, 5.72, 1.02]}
  - {id: blue_book, type: book, colour: blue, position: [-2.55, 5.72, 1.02]}
