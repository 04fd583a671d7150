# Whether words were said to the robot. Each cue runs from 0 (to someone else) to 1 (to the robot),
# and says nothing at 0.5. The score is the logistic of: prior + sum of weight * (2 * cue - 1).
version: 1
prior: 1.5
weights:
  name: 14.0     # it is called by its name, or "robot"
  words: 6.0     # someone else is called, or it is talked about
  face: 3.5      # the speaker faces it, or what they point at or speak of
  listener: 3.0  # the speaker faces someone else
  question: 4.0  # it waits for an answer
  exchange: 1.2  # the speaker has just talked with it, or with someone else
  alone: 0.7     # it knows of nobody else here
  distance: 1.5  # the speaker is far off
  voice: 1.5     # the voice comes from none of those in view

sure: 0.65    # below this score, an order is asked about
aside: 0.35   # below this, it keeps quiet and still
exchange: 20.0   # s for which an exchange runs on after its last words
near: 3.0        # m within which someone can be engaged

# `robot` calls it, like its name. `hails` and `after_name` may stand around a name that is called,
# and `before_object` before one that is not. `about` speaks of it, and @ is its name there.
# `this_way` is said by someone who has turned to lead.
languages:
  en:
    robot: [robot]
    hails: [hey, hi, hello, oh, ok, okay, so, look, well, excuse me]
    after_name: [can you, could you, would you, will you, do you, did you, are you, have you,
      shall we, let's, please]
    before_object: [to, with, about, of, for, at, from, than, like, love, hate, called, is, s, meet]
    about: [the robot is, the robot can, the robot can't, the robot does, the robot doesn't,
      the robot has, the robot said, the robot seems, this robot, that robot is, does the robot,
      can the robot, is the robot, ask the robot, tell the robot, ask it, tell it to, talk to it,
      does it understand, does it talk, does it speak, can it hear, can it see, can it talk,
      is it listening, it doesn't understand, it can't hear, ask @, tell @, does @, can @, "@ is",
      "@ was", "@ has", "@ seems", "@ said", "@ doesn't", "@ can't"]
    this_way: [this way, over here, come along, with me]
  es:
    robot: [robot]
    hails: [oye, hola, eh, mira, bueno, vale, perdona]
    after_name: [puedes, podrías, quieres, has visto, vamos, por favor]
    before_object: [a, con, de, para, sobre, que, es, llama, gusta]
    about: [el robot es, el robot está, el robot no, el robot puede, el robot dice, este robot,
      ese robot, pregúntale al robot, dile al robot, pregúntale a @, dile a @, "@ es", "@ parece"]
    this_way: [por aquí, conmigo]
  fr:
    robot: [robot]
    hails: [hé, eh, salut, bonjour, dis, alors, bon, pardon]
    after_name: [tu peux, peux-tu, tu veux, tu as, vous pouvez, on va, s'il te plaît]
    before_object: [à, avec, de, pour, sur, que, est, appelle, aime]
    about: [le robot est, le robot ne, le robot peut, le robot a, ce robot, demande au robot,
      dis au robot, demande-lui, demande à @, dis à @, "@ semble"]
    this_way: [par ici, avec moi]
  it:
    robot: [robot]
    hails: [ehi, ciao, senti, guarda, allora, scusa]
    after_name: [puoi, potresti, vuoi, hai visto, andiamo, per favore]
    before_object: [a, con, di, da, per, su, è, chiama, piace]
    about: [il robot è, il robot non, il robot può, il robot ha, questo robot, quel robot,
      chiedi al robot, di' al robot, chiediglielo, chiedi a @, "@ è", "@ sembra"]
    this_way: [di qua, da questa parte, con me]
