# What the robot can mean, as WordNet 3.0 senses. Words of any language reach a concept through
# their senses. `rapport concept WORD` lists senses, and writes a file of your own to add to this.
# The verbs of the shipped skills are in skills.yaml.
version: 1

# `scale` is what is compared, and `end` which end of it is meant. `state` is a thing's state.
predicates:
  big: {senses: large.a.01, scale: size, end: high}
  small: {senses: small.a.01, scale: size, end: low}
  heavy: {senses: heavy.a.01, scale: size, end: high}   # it can only judge by the eye
  medium: {senses: average.s.04, scale: size, end: middle}
  tall: {senses: tall.a.01, scale: height, end: high}
  short: {senses: "short.a.03, short.a.02", scale: length, end: low}
  long: {senses: long.a.02, scale: length, end: high}
  wide: {senses: "wide.a.01, thick.a.01", scale: width, end: high}
  narrow: {senses: "narrow.a.01, thin.a.01", scale: width, end: low}
  light: {senses: "light.a.02, pale.s.01", scale: lightness, end: high}
  dark: {senses: "dark.a.01, dark.a.02", scale: lightness, end: low}
  open: {senses: open.a.01, state: open}
  closed: {senses: "closed.a.01, shut.a.01", state: closed}
  on: {senses: on.a.01, state: on}
  off: {senses: off.a.01, state: off}

# `shades` are typical red, green and blue values, the most typical first; `near` are the colours
# that people confuse it with. Other colour words fall under these by WordNet or by their CSS value.
colours:
  red:
    senses: red.s.01, red.n.01
    shades: [[220, 25, 25], [140, 15, 20], [235, 70, 60]]
    near: orange, pink, brown
  orange:
    senses: orange.s.01, orange.n.02
    shades: [[255, 140, 0], [240, 110, 30], [250, 170, 80]]
    near: red, yellow, brown
  yellow:
    senses: yellow.s.01, yellow.n.01, aureate.s.02
    shades: [[250, 230, 20], [215, 185, 40], [250, 245, 150]]
    near: orange
  green:
    senses: green.s.01, green.n.01
    shades: [[30, 160, 50], [15, 80, 30], [20, 240, 20], [150, 220, 140], [110, 130, 40], [20, 130, 110]]
  blue:
    senses: blue.s.01, blue.n.01
    shades: [[30, 80, 220], [0, 0, 255], [15, 25, 110], [140, 195, 240], [60, 130, 190], [40, 210, 225]]
    near: purple
  purple:
    senses: purple.s.01, purple.n.01
    shades: [[130, 40, 170], [85, 15, 100], [185, 140, 220], [200, 30, 210]]
    near: blue, pink
  pink:
    senses: pink.s.01, pink.n.01
    shades: [[255, 160, 190], [250, 80, 160], [255, 200, 205]]
    near: red, purple
  brown:
    senses: brown.s.01, brown.n.01
    shades: [[125, 75, 35], [75, 45, 25], [200, 165, 120]]
    near: orange, red
  black: {senses: "black.a.01, black.n.01", shades: [[15, 15, 15]], near: grey}
  white: {senses: "white.a.01, white.n.02", shades: [[248, 248, 248], [245, 240, 220]], near: grey}
  grey:
    senses: grey.s.01, gray.n.01, argent.s.01
    shades: [[128, 128, 128], [185, 185, 190], [80, 80, 85]]
    near: black, white

# What WordNet's hierarchy misses about kinds of thing. An entry is an English noun, standing for
# its likeliest sense as an object, or a sense.
nouns:
  # What a noun means in a room, where WordNet puts another sense first.
  usual: {plate: plate.n.04, clip: clip.n.03, hammer: hammer.n.02, plant: "plant.n.02, houseplant.n.01",
    circle: circle.n.08, water: "water.n.06, water.n.01", paper: "paper.n.01, newspaper.n.03", bat: bat.n.05,
    plug: plug.n.05, tablet: "computer.n.01, pill.n.02", marker: marker.n.03, cover: "blanket.n.01, top.n.09",
    tank: tank.n.02, pipe: pipe.n.02, bolt: bolt.n.06, cushion: cushion.n.03, trash: rubbish.n.01,
    drink: beverage.n.01, cylinder: cylinder.n.02, hole: "hole.n.01, hole.n.02", nut: "nut.n.01, nut.n.03",
    book: "book.n.01, book.n.02", seat: "chair.n.01, seat.n.03"}
  # People use these for one another.
  same:
    - cube, square, block, box
    - ball, sphere, circle, orb, globe
    - cylinder, tube
    - pyramid, triangle
    - pillow, cushion
    - cup, mug
    - mug, coffee cup
    - plate, dish
    - pan, frying pan, skillet
    - pot, saucepan
    - kettle, teapot
    - sofa, couch, loveseat, settee, davenport
    - desk, bureau, dresser
    - desk, workstation
    - chest of drawers, commode
    - fan, ventilator, blower
    - nightstand, bedstand, bedside table, night table, night stand
    - closet, wardrobe
    - cabinet, cupboard
    - bookshelf, bookcase
    - bookcase, shelves, shelving
    - bin, trash can, garbage, trash, wastebasket, rubbish
    - lamp, light
    - bathroom, restroom, washroom, toilet.n.01, loo
    - toilet paper, loo roll, toilet roll
    - living room, lounge
    - studio, study.n.05, office
    - corridor, hallway
    - cellphone, mobile, smartphone, phone, cell phone
    - laptop, computer, pc, notebook.n.02
    - remote control, remote, controller, clicker
    - radio, stereo
    - tap, faucet
    - socket, outlet, power socket, wall socket
    - cable, cord, wire, lead.n.16
    - glasses, eyeglass, spectacles
    - cloth, rag, washcloth, dishcloth
    - statue, figurine, sculpture, statuette
    - cd, disc, disk, dvd
    - key chain, keys, key ring
    - stove, cooker, hob, burner
    - blanket, cover
    - catalogue, brochure
    - picture, painting, photo
    - washing machine, washer
    - coffee machine, coffee maker
    - racket, racquet
  # One may stand in for another, if the robot says so.
  alike:
    - cube, brick, dice, rectangle
    - ball, marble, bead, dot
    - cup, glass, tumbler, beaker
    - mug, tankard, beaker
    - plate, dish, bowl, saucer, tray
    - pan, pot, kettle
    - pot, vase, jar, urn, jug
    - bottle, jar, flask, dispenser
    - can, tin, canister, tank
    - box, pack, packet, carton, case, package
    - chair, sofa, armchair, stool, bench, futon
    - desk, table, counter, cabinet, chest of drawers, drawer, nightstand,
      sideboard, credenza, cupboard, chest
    - fan, propeller, windmill
    - closet, cabinet, cupboard, dresser
    - pen, pencil, marker
    - soap, shampoo, detergent, lotion
    - towel, cloth, napkin, rag, tissue
    - sponge, scrubber, brush
    - spoon, ladle, scoop, spatula
    - lettuce, cabbage, salad
    - bread, toast, loaf
    - clock, watch, timer
    - statue, trophy, award, ornament
    - book, magazine, newspaper, newsletter, catalogue
    - coat, jacket
    - oven, stove, microwave
    - hole, socket, port.n.05, slot
    - pole, post, rod
    - clip, clamp, peg
  # In a label, the noun before one of these names the thing: a "soap bar" is soap.
  portions: bar, roll, slice, piece, loaf, set, pair, stick, sheet
  # In a label, one of these does not: a "glass bottle" is not a glass.
  materials: glass, plastic, metal, wood, steel, leather, rubber, wire
  # Sharing one of these, or anything more general, does not make two things similar.
  too_general: device.n.01, implement.n.01, container.n.01, equipment.n.01, structure.n.01,
    covering.n.02, food.n.01, food.n.02, foodstuff.n.02, material.n.01, machine.n.01, vessel.n.03,
    commodity.n.01, consumer_goods.n.01, creation.n.02, furnishing.n.02, instrument.n.01,
    mechanism.n.05, mechanical_device.n.01, restraint.n.06, area.n.05, room.n.01, person.n.01,
    animal.n.01, vascular_plant.n.01, natural_object.n.01, body_part.n.01, region.n.01, region.n.03,
    shape.n.02, protective_covering.n.01, electronic_equipment.n.01, product.n.02, way.n.06,
    opening.n.10, sheet.n.06, support.n.10, fixture.n.01, substance.n.07, part.n.02, fluid.n.01
