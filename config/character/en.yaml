version: 1
answers:
  - topic: name
    asked_as: [what is your name]
    say: ["I'm {name}."]
