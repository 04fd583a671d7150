# Another day. Play it after two_people.yaml, with the same --memory folder. Kim is a stranger,
# and is believed, until she gives her name.
scene:
  objects:
    - {id: rocket, type: rocket, position: [-2.5, 1.0, 1.1], size: [1.1, 1.1, 2.2], fixed: true}
people:
  - {name: kim, position: [2.6, 0.8]}
  - {name: sam, position: [2.6, -0.8], present: false}
script:
  - {who: kim, say: "Who am I?"}
  - say: There is a key behind the rocket.
  - say: I am Kim.
  - say: There is a cup behind the rocket.
  - enter: sam
  - say: I am Sam.
  - say: There is a hammer behind the rocket.
  - leave: kim
  - {who: sam, say: "Who am I?"}
