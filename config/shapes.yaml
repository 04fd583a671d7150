# The usual sizes of things, which are rooms, and how the simulator draws them.
# docs/reference/files.md explains the fields.
# Parts lie in a cube from -0.5 to 0.5, which is stretched to the thing's size. The front is +x.
version: 1

colours:  # any other CSS colour word works too
  red: [214, 48, 44]
  orange: [250, 134, 24]
  yellow: [250, 208, 44]
  green: [62, 164, 76]
  blue: [44, 104, 220]
  purple: [138, 66, 200]
  pink: [246, 140, 180]
  brown: [126, 84, 50]
  black: [30, 31, 36]
  white: [250, 250, 250]
  grey: [136, 140, 148]
  gray: [136, 140, 148]
  silver: [186, 193, 203]
  steel: [98, 108, 124]
  slate: [52, 64, 92]
  gold: [222, 170, 60]
  tan: [200, 168, 124]
  wood: [184, 136, 88]
  cream: [240, 230, 205]
  glass: [132, 204, 240]
  light: [255, 214, 96]

plain:
  size: [0.12, 0.12, 0.12]
  parts: [{box: [1, 1, 1]}]

shapes:
  cup:
    also: [mug, teacup]
    size: [0.09, 0.11, 0.1]
    colour: cream
    hollow: true
    surface: 0.15
    parts:
      - lathe: [[0, -0.5], [0.33, -0.5], [0.43, 0.5], [0.37, 0.5], [0.29, -0.38], [0, -0.38]]
      - {tube: [[0, 0.4, 0.28], [0, 0.6, 0.2], [0, 0.6, -0.12], [0, 0.37, -0.25]], radius: 0.055}
  glass:
    also: [tumbler, beaker]
    size: [0.07, 0.07, 0.12]
    colour: glass
    hollow: true
    surface: 0.1
    parts: &pot
      - lathe: [[0, -0.5], [0.38, -0.5], [0.5, 0.5], [0.45, 0.5], [0.35, -0.42], [0, -0.42]]
  bucket:
    also: [bin, basket, pot, trash can, wastebasket, dustbin]
    size: [0.3, 0.3, 0.32]
    colour: grey
    hollow: true
    surface: 0.1
    parts: *pot
  bowl:
    also: [dish, pan]
    size: [0.18, 0.18, 0.08]
    colour: cream
    hollow: true
    surface: 0.2
    parts: &dish
      - lathe: [[0, -0.5], [0.22, -0.5], [0.42, -0.05], [0.5, 0.5], [0.46, 0.5], [0.37, 0], [0.2, -0.32], [0, -0.32]]
  plate:
    also: [saucer, tray]
    size: [0.22, 0.22, 0.025]
    colour: cream
    surface: 0.3
    parts: *dish
  bottle:
    also: [flask, vase]
    size: [0.075, 0.075, 0.25]
    colour: green
    parts:
      - lathe: [[0, -0.5], [0.5, -0.5], [0.5, 0.05], [0.42, 0.15], [0.2, 0.28], [0.18, 0.44], [0, 0.44]]
      - {lathe: [[0, 0.43], [0.22, 0.43], [0.22, 0.5], [0, 0.5]], colour: steel}
      - {lathe: [[0.5, -0.3], [0.51, -0.29], [0.51, -0.09], [0.5, -0.08]], colour: cream}
  can:
    also: [tin, jar, battery, candle, cylinder, barrel]
    size: [0.07, 0.07, 0.12]
    colour: red
    parts:
      - lathe: [[0, -0.5], [0.5, -0.5], [0.5, 0.42], [0, 0.42]]
      - {lathe: [[0.5, 0.42], [0.45, 0.5], [0, 0.5]], colour: silver}
  apple:
    also: [tomato, peach, cherry, plum]
    size: [0.08, 0.08, 0.08]
    colour: red
    parts: &fruit
      - lathe: [[0, -0.44], [0.18, -0.5], [0.36, -0.35], [0.48, -0.1], [0.5, 0.1], [0.42, 0.3], [0.26, 0.4], [0.12, 0.38], [0, 0.3]]
      - {tube: [[0, 0, 0.3], [0, 0.05, 0.52]], radius: 0.03, colour: brown}
      - {ball: [0.16, 0.3, 0.07], at: [0, -0.14, 0.47], colour: green}
  orange:
    also: [tangerine, apricot, pumpkin]
    size: [0.08, 0.08, 0.08]
    colour: orange
    parts: *fruit
  pear:
    size: [0.07, 0.07, 0.1]
    colour: green
    parts:
      - lathe: [[0, -0.5], [0.33, -0.45], [0.5, -0.24], [0.45, -0.02], [0.26, 0.18], [0.18, 0.35], [0, 0.42]]
      - {tube: [[0, 0, 0.4], [0, 0.05, 0.52]], radius: 0.03, colour: brown}
  banana:
    size: [0.06, 0.19, 0.08]
    colour: yellow
    parts:
      - {tube: [[0, -0.4, 0.2], [0, -0.26, -0.16], [0, 0, -0.3], [0, 0.26, -0.16], [0, 0.4, 0.2]], radius: 0.2}
      - {tube: [[0, 0.42, 0.28], [0, 0.47, 0.5]], radius: 0.07, colour: brown}
  ball:
    also: [sphere, football, globe, balloon, marble]
    size: [0.14, 0.14, 0.14]
    colour: red
    parts:
      - ball: [1, 1, 1]
      - {lathe: [[0.49, -0.08], [0.505, -0.06], [0.505, 0.06], [0.49, 0.08]], colour: cream}
  box:
    also: [crate, carton, chest, toolbox, container]
    size: [0.26, 0.26, 0.2]
    hollow: true
    surface: 0.06
    parts:
      - {box: [1, 1, 0.06], at: [0, 0, -0.47]}
      - {box: [0.04, 1, 0.94], at: [0.48, 0, -0.03], copies: 4}
      - {box: [1.04, 1.04, 0.08], at: [0, 0, 0.46], when: closed}
      - {box: [0.05, 1, 0.9], at: [-0.52, 0, 0.88], when: open}
  book:
    also: [notebook, magazine, folder]
    size: [0.16, 0.22, 0.04]
    colour: blue
    parts:
      - {box: [1, 1, 0.14], at: [0, 0, 0.43]}
      - {box: [1, 1, 0.14], at: [0, 0, -0.43]}
      - {box: [0.04, 1, 0.9], at: [-0.48, 0, 0]}
      - {box: [0.94, 0.94, 0.74], colour: cream}
  table:
    also: [desk, bench, workbench, counter]
    size: [0.7, 1.1, 0.7]
    colour: wood
    legs: true
    parts: &table
      - {box: [1, 1, 0.06], at: [0, 0, 0.47]}
      - {box: [0.06, 0.06, 0.94], at: [0.43, 0.43, -0.03], copies: 4}
  stool:
    size: [0.35, 0.35, 0.45]
    colour: wood
    legs: true
    parts: *table
  chair:
    size: [0.45, 0.45, 0.9]
    colour: wood
    legs: true
    surface: 0.5
    parts:
      - {box: [1, 1, 0.05], at: [0, 0, -0.025]}
      - {box: [0.09, 0.09, 0.46], at: [0.44, 0.44, -0.27], copies: 4}
      - {box: [0.09, 0.09, 0.5], at: [-0.44, 0.44, 0.25]}
      - {box: [0.09, 0.09, 0.5], at: [-0.44, -0.44, 0.25]}
      - {box: [0.06, 0.9, 0.22], at: [-0.44, 0, 0.37]}
  sofa:
    also: [couch, armchair]
    size: [0.85, 1.8, 0.8]
    colour: steel
    surface: 0.55
    parts:
      - {box: [0.98, 0.98, 0.55], at: [0, 0, -0.225]}
      - {box: [0.25, 0.99, 1], at: [-0.375, 0, 0]}
      - {box: [1, 0.1, 0.78], at: [0, 0.45, -0.11], copies: 2}
  shelf:
    also: [bookshelf, bookcase, rack]
    size: [0.35, 0.9, 1.2]
    colour: wood
    parts:
      - {box: [1, 0.03, 1], at: [0, 0.485, 0], copies: 2}
      - {box: [1, 0.96, 0.025], at: [0, 0, 0.4875]}
      - {box: [1, 0.96, 0.025], at: [0, 0, 0.15]}
      - {box: [1, 0.96, 0.025], at: [0, 0, -0.17]}
      - {box: [1, 0.96, 0.025], at: [0, 0, -0.4875]}
  cupboard:
    also: [cabinet, fridge, refrigerator, wardrobe, locker]
    size: [0.5, 0.6, 1.2]
    colour: cream
    parts:
      - {box: [0.92, 1, 1], at: [-0.04, 0, 0]}
      - {box: [0.05, 0.94, 0.94], at: [0.45, 0, 0], unless: open}
      - {box: [0.05, 0.04, 0.15], at: [0.49, -0.36, 0.1], colour: steel, unless: open}
      - {box: [0.01, 0.88, 0.9], at: [0.425, 0, 0], colour: black, when: open}
      - {box: [0.6, 0.04, 0.94], at: [0.72, 0.48, 0], when: open}
  sideboard:
    also: [nightstand, dresser]
    size: [0.42, 0.8, 0.7]
    colour: wood
    parts:
      - {box: [0.96, 1, 1], at: [-0.02, 0, 0]}
      - {box: [0.04, 0.9, 0.38], at: [0.48, 0, 0.22], colour: tan}
      - {box: [0.04, 0.9, 0.38], at: [0.48, 0, -0.22], colour: tan}
  sink:
    size: [0.52, 0.8, 0.88]
    colour: silver
    hollow: true
    surface: 0.85
    parts:
      - {box: [1, 1, 0.85], at: [0, 0, -0.075]}
      - {box: [0.05, 1, 0.15], at: [0.475, 0, 0.425], copies: 4}
      - {tube: [[-0.45, 0, 0.5], [-0.45, 0, 0.7], [-0.2, 0, 0.68]], radius: 0.016, colour: steel}
  bed:
    size: [2.0, 1.4, 0.8]
    colour: cream
    surface: 0.6
    parts:
      - {box: [1, 1, 0.35], at: [0, 0, -0.325], colour: wood}
      - {box: [0.96, 0.96, 0.25], at: [0.01, 0, -0.025]}
      - {box: [0.03, 1, 1], at: [-0.485, 0, 0], colour: wood}
      - {ball: [0.2, 0.7, 0.16], at: [-0.35, 0, 0.13], colour: white}
  wall:
    wall: true
    also: [partition, muro, parete, pared, mur]
    size: [0.12, 0.12, 0.12]  # only its own `size` says which way it runs
    colour: cream
    parts: [{box: [1, 1, 1]}]
  door:
    size: [0.08, 0.9, 2.0]
    colour: wood
    parts:
      - {box: [1, 0.06, 1], at: [0, 0.47, 0], copies: 2, colour: cream}
      - {box: [1, 0.9, 0.03], at: [0, 0, 0.485], colour: cream}
      - {box: [0.6, 0.88, 0.97], at: [0, 0, -0.015], unless: open}
      - {ball: [1.8, 0.06, 0.027], at: [0, -0.35, 0], colour: gold, unless: open}
      - {box: [0.9, 0.12, 0.97], at: [0, 0.37, -0.015], when: open}
  lamp:
    also: [light, lantern]
    size: [0.22, 0.22, 0.4]
    colour: tan
    parts:
      - {lathe: [[0, -0.5], [0.32, -0.5], [0.3, -0.45], [0.04, -0.42], [0.04, 0.1], [0, 0.1]], colour: steel}
      - {lathe: &shade [[0, 0.08], [0.5, 0.08], [0.28, 0.5], [0, 0.5]], unless: "on"}
      - {lathe: *shade, colour: light, glows: true, when: "on"}
  screen:
    also: [television, tv, monitor, computer, laptop]
    size: [0.16, 0.55, 0.4]
    colour: black
    parts:
      - {box: [0.2, 1, 0.8], at: [0, 0, 0.1]}
      - {box: [0.2, 0.1, 0.2], at: [0, 0, -0.38]}
      - {box: [1, 0.4, 0.04], at: [0, 0, -0.48]}
      - {box: [0.02, 0.92, 0.7], at: [0.1, 0, 0.1], colour: steel, unless: "on"}
      - {box: [0.02, 0.92, 0.7], at: [0.1, 0, 0.1], colour: glass, glows: true, when: "on"}
  phone:
    also: [cellphone, smartphone, tablet, remote]
    size: [0.15, 0.075, 0.012]
    colour: black
    parts:
      - box: [1, 1, 1]
      - {box: [0.88, 0.86, 0.1], at: [0, 0, 0.5], colour: steel, unless: "on"}
      - {box: [0.88, 0.86, 0.1], at: [0, 0, 0.5], colour: glass, glows: true, when: "on"}
  plant:
    also: [flower, houseplant, bush]
    size: [0.35, 0.35, 0.6]
    colour: green
    parts:
      - {lathe: [[0, -0.5], [0.22, -0.5], [0.3, -0.15], [0, -0.15]], colour: brown}
      - {ball: [0.5, 0.5, 0.6], at: [0, 0, 0.2]}
      - {ball: [0.5, 0.4, 0.36], at: [0.25, 0, 0.05], copies: 4}
  pen:
    also: [pencil, marker, stick, screwdriver]
    size: [0.016, 0.15, 0.016]
    colour: blue
    parts:
      - {tube: [[0, -0.44, 0], [0, 0.3, 0]], radius: 0.5}
      - {tube: [[0, 0.3, 0], [0, 0.48, 0]], radius: 0.22, colour: silver}
  cable:
    also: [wire, cord, rope, hose]
    size: [0.18, 0.18, 0.05]
    colour: black
    parts:
      - lathe: [[0.3, -0.5], [0.42, -0.5], [0.46, -0.25], [0.42, 0], [0.46, 0.25], [0.4, 0.5], [0.3, 0.5], [0.27, 0], [0.3, -0.5]]
      - {tube: [[0.36, 0, 0.4], [0.25, 0.25, 0.7], [0, 0.35, 0.6]], radius: 0.04}
      - {box: [0.2, 0.14, 0.4], at: [-0.08, 0.36, 0.6], colour: gold}
  clip:
    also: [clamp, peg, clothespin]
    size: [0.06, 0.11, 0.16]
    colour: red
    parts:
      - {hull: [[-0.4, 0.01, -0.5], [0.4, 0.01, -0.5], [-0.4, 0.14, -0.5], [0.4, 0.14, -0.5], [-0.5, 0.1, 0], [0.5, 0.1, 0], [-0.5, 0.34, -0.1], [0.5, 0.34, -0.1]], copies: 2}
      - {hull: [[-0.5, 0.1, 0], [0.5, 0.1, 0], [-0.5, 0.34, -0.1], [0.5, 0.34, -0.1], [-0.4, 0.34, 0.5], [0.4, 0.34, 0.5], [-0.4, 0.5, 0.46], [0.4, 0.5, 0.46]], copies: 2}
      - {tube: [[-0.35, 0, 0], [0.35, 0, 0]], radius: 0.14, colour: silver}
  nozzle:
    also: [funnel, cone]
    size: [0.11, 0.11, 0.15]
    colour: gold
    parts:
      - lathe: [[0, -0.5], [0.2, -0.5], [0.2, -0.25], [0.16, -0.12], [0.3, 0.05], [0.42, 0.26], [0.5, 0.5], [0.45, 0.5], [0.3, 0.2]]
      - {lathe: [[0.32, 0.24], [0.15, 0.2], [0, 0.2]], colour: black}
      - {lathe: [[0, -0.3], [0.29, -0.3], [0.29, -0.17], [0, -0.17]], colour: steel}
  canister:
    also: [tank, extinguisher, thermos]
    size: [0.13, 0.13, 0.24]
    colour: silver
    parts:
      - lathe: [[0, -0.5], [0.42, -0.5], [0.5, -0.44], [0.5, 0.22], [0.44, 0.33], [0.3, 0.41], [0, 0.43]]
      - {lathe: [[0.22, 0.4], [0.22, 0.5], [0.15, 0.5], [0.15, 0.44], [0, 0.44]], colour: steel}
      - {lathe: [[0.5, -0.3], [0.51, -0.29], [0.51, -0.22], [0.5, -0.21]], colour: steel}
  hole:
    also: [socket, port, slot, outlet]
    size: [0.24, 0.24, 0.12]
    colour: steel
    hollow: true
    surface: 0.6
    parts:
      - lathe: [[0, -0.5], [0.3, -0.5], [0.48, -0.1], [0.48, 0.3], [0, 0.3]]
      - {lathe: [[0.5, 0.2], [0.5, 0.42], [0.46, 0.5], [0.38, 0.5], [0.36, 0.42]], colour: silver}
      - {lathe: [[0.37, 0.45], [0.33, 0.33], [0, 0.33]], colour: black}
  pole:
    also: [post, terminal, pillar]
    size: [0.2, 0.2, 0.85]
    colour: grey
    parts:
      - {lathe: [[0, -0.5], [0.5, -0.5], [0.5, -0.47], [0.25, -0.44], [0, -0.44]], colour: steel}
      - lathe: [[0.2, -0.45], [0.2, 0.3], [0.34, 0.32], [0.34, 0.41], [0.2, 0.43], [0, 0.43]]
      - {lathe: [[0.09, 0.43], [0.09, 0.49], [0, 0.5]], colour: silver}
  rocket:
    also: [spaceship, missile]
    size: [1.1, 1.1, 2.3]
    colour: silver
    parts:
      - lathe: [[0, -0.36], [0.19, -0.36], [0.25, -0.25], [0.285, -0.12], [0.295, 0], [0.28, 0.12], [0.24, 0.23], [0.2, 0.3]]
      - {lathe: [[0.205, 0.295], [0.15, 0.375], [0.08, 0.45], [0, 0.5]], colour: red}
      - {lathe: [[0.262, -0.215], [0.268, -0.205], [0.277, -0.17], [0.274, -0.16]], colour: slate}
      - {lathe: [[0, -0.45], [0.18, -0.45], [0.15, -0.4], [0.11, -0.36]], colour: steel}
      - {hull: [[0.26, 0.018, -0.12], [0.26, -0.018, -0.12], [0.18, 0.018, -0.34], [0.18, -0.018, -0.34], [0.47, 0.012, -0.3], [0.47, -0.012, -0.3], [0.5, 0.01, -0.5], [0.5, -0.01, -0.5], [0.44, 0, -0.5]], copies: 4, colour: slate}
      - {ball: [0.05, 0.2, 0.1], at: [0.277, 0, 0.1], copies: 4, colour: steel}
      - {ball: [0.06, 0.15, 0.075], at: [0.29, 0, 0.1], copies: 4, colour: glass}
  charger:
    also: [charging station, dock]
    size: [0.3, 0.3, 0.6]
    colour: slate
    charges: true
    parts:
      - {box: [1, 1, 0.08], at: [0, 0, -0.46], colour: steel}
      - {box: [0.7, 0.7, 0.92], at: [0, 0, 0.04]}
      - {box: [0.06, 0.5, 0.06], at: [0.37, 0, -0.25], copies: 4, colour: gold}
      - {tube: [[0.36, 0.1, 0.38], [0.36, -0.12, 0.17], [0.36, 0.12, 0.19], [0.36, -0.1, -0.02]], radius: 0.04, copies: 4, colour: light, glows: true}

  # Rooms are regions, which can be entered. Their only part is a floor.
  room:
    room: true
    also: [kitchen, kitchenette, bedroom, bathroom, restroom, washroom, lavatory, livingroom,
      diningroom, playroom, classroom, storeroom, stockroom, showroom, boardroom, lounge, parlour,
      parlor, study, studio, office, lab, laboratory, workshop, library, nursery, pantry, cellar,
      basement, attic, garage, gym, ward, clinic, canteen, cafeteria, lobby, foyer, reception,
      atrium, auditorium, warehouse, conservatory, area, zone,
      stanza, sala, salotto, salone, soggiorno, cucina, camera da letto, cameretta, bagno, ufficio,
      laboratorio, aula, biblioteca, cantina, lavanderia, ripostiglio, mensa,
      habitación, cuarto, salón, cocina, dormitorio, comedor, baño, oficina, despacho, garaje,
      sótano, despensa, vestíbulo,
      pièce, salle, salon, séjour, cuisine, chambre, laboratoire, atelier, buanderie, cellier]
    size: [3, 3, 2.4]
    colour: cream
    surface: 0
    parts: &floor [{box: [1, 1, 0.004], at: [0, 0, -0.498]}]
  corridor:
    room: true
    also: [hall, hallway, passage, passageway, aisle, entryway, vestibule, landing, porch, balcony,
      corridoio, ingresso, balcone, pasillo, recibidor, balcón, couloir, balcon]
    size: [2, 2, 2.4]
    colour: cream
    surface: 0
    parts: *floor
  garden:
    room: true
    also: [yard, backyard, courtyard, lawn, patio, terrace, veranda, playground,
      giardino, cortile, terrazza, terrazzo, jardín, terraza, jardin, cour, terrasse]
    size: [5, 5, 2.4]
    colour: green
    surface: 0
    parts: *floor

# A fixed thing of any other type is taken for a room if it is as large as one. These never are.
solids: [fence, gate, hedge, tree, rock, statue, sculpture, fountain, pool, pond,
  stairs, staircase, stairway, escalator, lift, elevator, stage, scaffold, scaffolding, shelves,
  shelving, closet, furniture, piano, island, machine, machinery, equipment, press, printer,
  boiler, furnace, generator, crane, cage, cell, enclosure, pallet, stack, pile, block, obstacle,
  exhibit, display, booth, kiosk, shed, building, vehicle, car, van, bus, truck, lorry, tractor,
  trailer, caravan, forklift, train, tram, boat, plane, aeroplane, airplane, aircraft, helicopter,
  toy kitchen, play kitchen, chaise lounge,
  armadio, scala, macchina, autobus, camion, razzo, armario, escalera, coche,
  máquina, autobús, camión, cohete, armoire, escalier, voiture, fusée]

# In "table de cuisine" the word before one of these is the type.
links: [of, for, in, with, di, da, del, della, dello, per, de, para, du, des, d, à, pour]
