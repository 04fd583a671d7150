# Another day. Play it after two_people.yaml, with the same --memory folder. Kim is a stranger,
# and is believed, until the name is given.
scene:
  objects:
    - {id: stool, type: stool, position: [-1.0, 0.6, 0.25], size: [0.4, 0.4, 0.5], fixed: true}
people:
  - {name: kim, position: [2.6, 0.8]}
  - {name: sam, position: [2.6, -0.8], present: false}
script:
  - {who: kim, say: "Who am I?"}
  - say: There is a key behind the stool.
  - say: I am Kim.
  - say: There is a cup behind the stool.
  - enter: sam
  - say: I am Sam.
  - say: There is a hammer behind the stool.
  - leave: kim
  - {who: sam, say: "Who am I?"}
