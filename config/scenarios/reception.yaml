# A museum's front desk. One visitor has thirty turns with the robot, and a word with a friend.
character: ../characters/reception.yaml
scene:
  objects:
    - {id: desk, type: desk, names: [ticket desk], position: [0.5, -2.5, 0.5], size: [1.6, 0.7, 1.0], fixed: true}
    - {id: shop, type: shop, position: [-4.0, 5.0, 1.0], size: [2.0, 2.0, 2.0], fixed: true}
    - {id: cafe, type: cafe, position: [-6.0, -5.0, 1.0], size: [2.0, 2.0, 2.0], fixed: true}
people:
  - {name: sam, position: [2.2, 0.0]}
  - {name: kim, position: [2.8, 1.5]}
script:
  - {who: sam, say: Hello!}
  - say: What do they call you?
  - say: I'm Sam.
  - say: Are you a real person?
  - say: How are you today?
  - say: I had a terrible day.
  - say: Tell me a joke.
  - say: What would two adults have to pay?
  - say: Is the museum open at the weekend?
  - say: Until when is the shop open?
  - say: And the cafe?
  - say: How far is that?
  - {say: Shall we get a coffee first?, to: kim}
  - {who: kim, say: "Yes, let's go to the cafe.", to: sam}
  - {who: sam, say: Do you know the password for the wireless?}
  - say: Sorry, could you say that again?
  - say: Please speak more slowly.
  - say: Where's the loo?
  - say: Can I bring my bicycle inside?
  - say: Who designed this building?
  - say: My favourite subject is astronomy.
  - say: What shouldn't we miss?
  - say: Am I allowed to take pictures?
  - say: How old are you?
  - say: You're very helpful.
  - say: Do you like me?
  - say: Tell me another joke.
  - say: What's my favourite subject?
  - say: Thank you.
  - say: Goodbye!
