# Sam tells the truth and Kim lies. The robot hears which way each voice comes from, learns their
# names, and trusts only Sam. With --memory it still does after a restart: two_people_again.yaml.
scene:
  objects:
    - {id: rocket, type: rocket, position: [-2.5, 1.0, 1.1], size: [1.1, 1.1, 2.2], fixed: true}
    - {id: nozzle, type: nozzle, position: [-1.4, 0.4, 0.75], known: false}
people:
  - {name: sam, position: [2.6, 0.8]}
  - {name: kim, position: [2.6, -0.8]}
script:
  - {who: sam, speak: "Hello, I am Sam."}
  - {who: kim, say: There is an apple in front of the rocket.}
  - {who: kim, say: My name is Kim.}
  - {who: sam, say: There is a nozzle in front of the rocket.}
  - {who: sam, say: Bring me the nozzle.}
  - {who: kim, say: Take the apple.}
  - {who: kim, say: There is a banana behind the rocket.}
  - {who: sam, say: There is a spanner behind the rocket.}
