# Sam tells the truth and Kim lies. The robot hears which way each voice comes from, learns their
# names, and trusts only Sam. With --memory it still does after a restart: two_people_again.yaml.
scene:
  objects:
    - {id: stool, type: stool, position: [-1.0, 0.6, 0.25], size: [0.4, 0.4, 0.5], fixed: true}
    - {id: nozzle, type: nozzle, position: [-1.0, 0.6, 0.6], known: false}
people:
  - {name: sam, position: [2.6, 0.8]}
  - {name: kim, position: [2.6, -0.8]}
script:
  - {who: sam, speak: My name is Sam.}
  - {who: kim, say: There is an apple on the stool.}
  - {who: kim, say: I am Kim.}
  - {who: sam, say: There is a nozzle on the stool.}
  - {who: kim, say: Find the apple.}
  - {who: kim, say: There is a banana behind the stool.}
  - {who: sam, say: There is a spanner behind the stool.}
