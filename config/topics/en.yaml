# What the matching of questions needs beside the answers in config/small_talk. Model-written.
# Commas part the examples. Case and punctuation are ignored, so write none.
version: 1

# Words that say nothing of what a question is about.
function_words: a, an, the, this, that, these, those, some, any, i, me, my, we, us, our, you, your, it, its,
  he, she, they, them, there, here, is, are, am, was, were, be, been, do, does, did, have, has, had, got, get,
  can, could, will, would, shall, should, may, might, must, s, t, d, m, ll, re, ve, what, whats, when, where,
  which, who, why, how, to, of, in, on, at, for, from, with, about, by, and, or, but, if, so, not, no, please,
  tell, know, like, want, need, find, just, now, today, up, out, much, many, time, way, go, nearest, looking
# Words that show what kind of answer is wanted.
asking_for:
  place: where, how far, which way, which floor, what floor, how do I get to
  time: when, what time, how late, hours
  price: cost, costs, price, fee, how much is, how much are
# A question about the robot has a word for the `listener`, outside any of the `lead_ins`.
lead_ins: do you know, can you tell me, could you tell me, would you tell me, will you tell me, do you remember,
  can you guess, tell me, thank you
listener: you, your, yours, yourself, u, ur, ya, thou, robot, robots, bot, ai, we, am I speaking,
  am I talking, am I chatting
speaker: i, me, my, mine, myself
# What people call any machine that talks.
vocatives: hey, alexa, siri
# The robot's own, whatever thing may have the same name.
voice: volume, voice, speaker, speakers
# A request to forget someone has one of `erasing`, and none of `negation`.
negation: not, t, never, did, have you, why, will you ever, if, how
erasing: forget, delete, erase, wipe, remove, clear

# Finer classes of a topic.
states:
  volume:
    up: speak up, louder, louder please, can you talk louder, I can't hear you, turn your volume up,
      you're too quiet, raise your voice, increase the volume, I can barely hear you, pump up the sound,
      don't whisper, your voice is too soft, make it louder, go to full volume, could you be a bit louder,
      the volume is too low, don't speak so quietly, turn up your speaker
    down: quieter, speak more softly, you're too loud, turn your volume down, lower your voice,
      keep it down, not so loud, decrease the volume, there's no need to shout, don't shout,
      can you talk more quietly, reduce the sound a little, your voice is too loud, make it quieter,
      the volume is too high, don't talk so loudly, turn down your speaker, could you be less loud
    normal: go back to your normal volume, reset the volume, speak at your usual volume, default volume
  pace:
    up: speak faster, talk more quickly, you talk too slowly, speed up your speech, can you say things quicker,
      increase your speaking rate, don't talk so slowly, you're speaking too slow, faster please,
      pick up the pace when you speak, I'd like you to answer in a faster voice
    down: speak more slowly, talk slower, you talk too fast, slow your speech down, slower please,
      could you slow down when you speak, decrease your speaking rate, don't talk so fast,
      you're speaking too quickly for me, say it more slowly, I can't keep up with what you're saying,
      slow down your voice, slow down please
    normal: talk at your normal speed, reset your speaking speed, go back to your usual pace of speech,
      use your default talking speed

# The grammar's own social topics, in words that it does not list.
social:
  apology: sorry I didn't mean that, I apologise for what I said, I'm sorry I was rude,
    sorry I shouldn't have said that, I take it back and I'm sorry
  greeting: hey, hiya, morning, good day to you, hello everyone, hey robot, hello again, yo
  farewell: I have to go now, I'm off, catch you later, take care, have a nice day, it was nice talking to you,
    I'd better be going, until next time, I'm leaving now, talk to you later, so long, that's all for today,
    have a good evening, gotta run
  thanks: I appreciate it, that was very helpful, that's kind of you, I'm grateful, thanks for your help,
    you've been a great help

# What sounds like a topic and is none.
others:
  about_the_speaker: my favourite colour is green, my favourite food is pasta, I live in Leeds, I'm from Spain,
    I am thirty years old, I'm nine, I like tennis, I love pizza, I don't like cheese, I hate spiders,
    I work as a nurse, I'm a student, I have two children, I have a dog, my birthday is in May,
    my hobby is painting, I speak German, I'm married, I was born in Rome, I enjoy singing, I'm a girl,
    my sister is called Anna, I'm allergic to nuts, I play the piano, I'm hungry, I'm thirsty, I'm fine,
    what's my favourite food, what is my favourite film, what age am I, do you know how old I am,
    where do I live, where am I from, what do I like, when is my birthday, what's my job, what are my hobbies,
    what's my dog called, do I have children, where do I work, what languages do I speak, where was I born
  about_others: how old is he, how old is the president, how old is my brother, how old is this building,
    what's her name, what is his name, what's the name of that man, who is she, who is that,
    what's this thing called, what is the name of this place, where is he from, where does she live,
    where does coffee come from, who built this house, who invented the telephone, who made this cake,
    is he married, does she have children, what does he do for fun, is she a real doctor, what is he doing,
    what did she say, does he like me, when was Mozart born, what's your boss called, how is your mother,
    what can he do, he talks too fast, the music is too loud, she told me a joke, he had a bad day
  facts: what time does it start, what time is the meeting, what time does the train leave,
    when does the bank open, when does the post office close, what day is the concert, how long does it take,
    where is the station, where can I buy a stamp, is there a chemist nearby, how do I get to the airport,
    how much does it cost, how far is that, what's the capital of Peru, what is seven times eight,
    how tall is Everest, what's the meaning of life, how does an engine work, what does this word mean,
    why is the sky blue, what's the phone number, which is the best laptop, what should I do,
    can I ask you something, what do you mean, are you sure, what do you think about it, what happened,
    is that true, why not, what is this, how are the shares doing, tell me about the history of Egypt
  orders: turn up the heating, turn down the lights, turn the television up, drive more slowly, move faster,
    go back, turn around, do that again, try again, come here, follow me, bring me a drink, play some music,
    set an alarm for seven, call my mother, send a message, order me a new charger, tell me a story,
    can you dance, can you swim, wave at me, tell Sam that I'm here, remind me later, open the window,
    forget it, forget the cup, forget what I said, don't forget me, did you forget me, delete the file,
    I forgot my password, remember me, will you forget me, change your name, do you want to play a game
  chatter: I went shopping yesterday, it's a nice day, it's raining, the meeting is at three, that's a good idea,
    I don't know, I think so, maybe later, we'll see, I'm waiting for someone, it's on the table,
    that's too expensive, I'll take this one, here you are, you're right, you're wrong, you're welcome,
    I'm not sure about that, it's getting late, this is my friend, I have an appointment, me too,
    would you like to come with us, have you been there before, did you see that, what would you like
