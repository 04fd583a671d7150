# Thirty errands in a flat of four rooms. Sam is in the living room, Alex sits on the sofa, and Kim
# is in the kitchen, where the robot has not met her yet. Each `mark` begins an errand.
#   rapport play config/scenarios/errands.yaml [--robot tiago] [--video errands.mp4]
scene: ../scenes/flat.yaml
sensor_rate: 5
people:
  - {name: sam, position: [2.2, 0.0], pace: 0.3}
  - {name: alex, position: [1.2, -1.7], posture: sitting}
  - {name: kim, position: [-0.8, 4.5], pace: 0.4}
script:
  - {who: alex, say: I'm Alex.}
  - {who: sam, say: I'm Sam.}

  # In the living room
  - mark: gesture
  - say: Can you wave at me?
  - mark: pointing
  - say: Point at the television.
  - mark: the way
  - say: How do I get to the study?
  - mark: which room
  - say: Which room is the laptop in?
  - mark: biggest
  - say: What's the biggest thing on the counter?
  - mark: what is in
  - say: What is in the fridge?
  - mark: reminder
  - say: Remind me in one minute to call the plumber.
  - wait: 65
  - mark: by posture
  - say: Greet the person who is sitting.
  - mark: give to another
  - say: Fetch the keys from the sideboard and give them to Alex.
  - mark: what it did
  - say: What did you just do?
  - mark: on a word
  - say: When I say go, look at the coffee table.
  - wait: 10
  - say: Go.
  - mark: condition
  - say: If the television is off, look at the plant.
  - mark: before
  - say: Before you come to me, look at the front door.

  # With Kim
  - mark: find
  - say: Find Kim in the kitchen.
  - {who: kim, say: "Yes, that's me."}
  - mark: message
  - {who: sam, say: Tell Alex that lunch is at one.}
  - mark: question
  - say: Ask Kim what she is cooking.
  - {who: kim, say: Tomato soup.}
  - mark: who is where
  - {who: sam, say: "Who is in the kitchen?"}
  - mark: last seen
  - say: When did you last see Kim?
  - mark: guide
  - {who: sam, say: Take me to the kitchen table.}
  - walk: [-0.2, 2.8]

  # In the kitchen
  - mark: count people
  - say: Count the people in the kitchen.
  - mark: raised hand
  - {who: kim, posture: raised_hand}
  - {who: sam, say: Tell the person with a raised hand a joke.}
  - {who: kim, posture: standing}
  - mark: everything but
  - {who: kim, say: Put everything on the kitchen table but the cup on the counter.}
  - mark: clear
  - say: Clear the kitchen table.
  - say: On the counter.
  - mark: put back
  - say: Put it back.
  - mark: who moved
  - say: Who moved the apple?
  - mark: either
  - say: Take either the can or the cereal.
  - mark: throw away
  - say: Throw it away.
  - mark: later
  - say: In two minutes, go to the sink.
  - wait: 125
  - mark: follow
  - {who: kim, say: Follow me.}
  - walk: [-4.0, 4.2]
  - wait: 15
  - say: Stop.

  # In the study
  - mark: count things
  - say: How many books are on the shelf?
