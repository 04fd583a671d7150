# Loose questions about the room and the past, by what the answer must say in support/lived_in.py's
# `lived_in`. Model-written and model-labelled. The `fresh` ones were written after the tuning.
tuned:
- has: living room
  asked: [where are you, "Robot, where are you right now?", which room are you in, "where am I?", what room is this,
    what room am I in, where are we, "where's the robot?", "do you know which room we're in?", tell me where you are,
    whereabouts are you at the moment, "can you tell me what room I'm standing in", what's your current location,
    which room is this one, in which room are we]
- has: kitchen
  asked: [which room is the fridge in, what room is the milk in, "in which room is the sink?", "where's Kim?",
    which room is Kim in, do you know where Kim is, "where can I find Kim?", "what room did you see the apple in",
    "any idea where Kim is?", "is Kim in the kitchen?", tell me which room has the fridge, "where has Kim got to?"]
- has: box
  asked: [what's the biggest thing on the table, which object on the table is the largest, "tell me the largest item on the table",
    what is the biggest object on the table, "of the things on the table, which is biggest?", name the biggest thing on the table,
    "which is the bigest thing on the table", could you tell me what the largest object on the table is, what's biggest on the table]
- has: pen
  asked: [what's the smallest thing on the table, which item on the table is smallest, tell me the tiniest object on the table,
    "what is the smallest object that's on the table?", I'd like to know the smallest thing on the table, which thing is the smallest on the table]
- has: milk.*shut
  asked: [what's in the fridge, what is inside the fridge, "what have we got in the fridge?", is there anything in the fridge,
    tell me what's in the fridge, what does the fridge contain, "do you know what's in the refrigerator?", what do we have in the fridge,
    "anything in the fridge?", list the contents of the fridge, what things are in the fridge, whats left in the fridge]
- has: green
  asked: [what colour is the apple, "what color's the apple?", what's the colour of the apple, tell me the colour of the apple,
    which colour is the apple, do you know what colour the apple is, "the apple is what colour?", what colour does the apple have,
    can you tell me the color of the apple in the kitchen]
- has: Kim
  asked: [who is in the kitchen, "who's in the kitchen right now?", is anyone in the kitchen, is there anybody in the kitchen,
    "is someone in the kitchen?", what is the name of the person by the sink, who is the person next to the sink, "who's that by the sink?",
    tell me the name of the person in the kitchen, who is standing near the sink, who else is here, "who's around?", who is at home,
    "what's the person at the sink called?", do you know who's in the kitchen, who have you seen today, "anybody in the kitchen?",
    tell me who is at the sink]
- has: Kim.*kitchen
  asked: [who is where, where is everyone, "where's everybody?", tell me who is where, who is in which room, where are the others,
    say where everyone is, "where are all the people?", can you tell me where everybody is]
- has: (nobody|anyone).*bathroom
  asked: [is anyone in the bathroom, "who's in the bathroom?", is there someone in the bathroom, "is the bathroom free?",
    is the bathroom occupied, are there any people in the bathroom]
- has: 2 cups on the table
  asked: [how many cups are on the table, how many cups are there on the table, "how many cups on the table?",
    tell me how many cups there are on the table, do you know how many cups are on the table, what's the number of cups on the table]
- has: (1|one).*kitchen
  asked: [how many people are in the kitchen, how many persons are there in the kitchen, tell me how many people there are in the kitchen]
- has: kitchen.*metres
  asked: [how do I get to the kitchen, which way is the kitchen, tell me the way to the kitchen, "how can I get to the kitchen from here?",
    what's the way to the kitchen, "which way to the kitchen?", can you give me directions to the kitchen, how do I find the kitchen,
    "excuse me, how would I get to the kitchen?", which direction is the kitchen, where do I go for the kitchen, directions to the kitchen please,
    do you know the way to the kitchen, what's the quickest way to the kitchen, how does one reach the kitchen, could you tell me how to get to the kitchen,
    which way should I go for the kitchen, explain how to get to the kitchen]
- has: put the book
  asked: [what did you just do, "what have you just done?", what was the last thing you did, what did you do just now,
    tell me what you just did, what were you doing a moment ago, what did you do last, "what was your last task?", "what was that you just did?",
    what have you done today, what did you do today, "what have you been up to?", what have you been doing all day, tell me what you have done so far,
    "what did you get done this morning?", give me a summary of your day, "have you done anything today?", what jobs have you done]
- has: reach
  asked: [what went wrong, "what was the problem?", why did you fail, "why couldn't you do it?", did something go wrong,
    "why didn't that work?", why did you give up, tell me what went wrong, "was there a problem?", "why didn't you finish?",
    what stopped you, "did you have any trouble?"]
- has: finished
  asked: [why did you stop, "why have you stopped?", how come you stopped, "why aren't you moving?", what made you stop, why did you stop moving]
- has: didn't see who.*shelf.*sofa
  asked: [who moved my keys, who took my keys, "who's moved the keys?", did someone move my keys, did you move my keys,
    has anyone touched my keys, who put the keys on the sofa, do you know who moved the keys, "did you see who took my keys?",
    have my keys been moved, "did Kim move my keys?", what happened to my keys, who has been moving my keys, when were the keys moved,
    "was it you who moved the keys?"]
- has: shelf
  asked: [where were the keys before, where were my keys earlier, "where did the keys use to be?", where were the keys before they were moved,
    "where was it that the keys were before?", where were the keys originally, do you remember where the keys were before, where did I leave my keys earlier today,
    where were the keys this morning]
- has: I put the book on the bed
  asked: [where did you put the book, where did you leave the book, "where have you put the book?", what did you do with the book,
    where'd you put my book, tell me where you put the book, "what have you done with the book?", who moved the book, where did you take the book]
- has: Sam.*minutes ago
  asked: [when did you last see Sam, have you seen Sam, "have you seen Sam today?", when was the last time you saw Sam, did you see Sam,
    where did you last see Sam, "when was Sam last here?", has Sam been here, "where is Sam?", how long ago did you see Sam,
    "has Sam been around lately?", "is Sam here?", when did Sam leave, "seen Sam anywhere?", "was Sam here earlier?"]
- has: keys.*(ago|now)
  asked: [when did you last see the keys, when did you see my keys last, when was the last time you saw my keys, where did you last see my keys,
    how long is it since you saw the keys, when were the keys last seen]
- has: living room
  asked: ["hey, which room is it that you're in?", what room are you in right now, "sorry, where exactly am I?", "is this the living room?",
    what do you call this room, "where abouts are we?", "I'm lost, what room is this?"]
- has: kitchen
  asked: [which room do we keep the milk in, "the fridge, which room is that in?", what room would I find the sink in, "wheres kim at",
    do you happen to know where Kim went, "what room's Kim in?", which room is the apple in again]
- has: (biggest|largest) is the box
  asked: [which of the things on the table is the biggest, "what's the largest thing you can see on the table?", tell me which object on the table is biggest,
    what is the largest object sitting on the table, "biggest item on the table?", whats the bigest object on the table]
- has: smallest is the keys
  asked: [what is the smallest thing on the sofa, "which is smaller, the keys or the box?", can you name the smallest item on the sofa]
- has: milk
  asked: [what have we got in the fridge today, "what's inside the refrigerator?", what food is in the fridge, "is there any milk in the fridge?",
    remind me what is in the fridge, what can I find in the fridge, "whats in teh fridge", "is the fridge empty?"]
- has: green
  asked: [what colour's that apple, "is the apple red or green?", which color is the apple by the sink, "the apple, what colour is it?",
    could you tell me what colour the apple is, what colour was the apple]
- has: Kim
  asked: ["is there anyone in the kitchen at the moment?", who's that in the kitchen, "who is it standing at the sink?", is anybody near the sink,
    "who's home?", can you tell me who is in the kitchen, who did you see in the kitchen, "do you know if anyone is in the kitchen?",
    which people are in the kitchen, who else is in the flat]
- has: Kim.*kitchen
  asked: ["where's everyone gone?", where is everybody at, "do you know where the others are?", tell me where each person is, where did everyone go]
- has: (2|two) cups
  asked: [how many cups have we got, how many cups can you see on the table, "the table has how many cups on it?", how many cups do you know of,
    what number of cups is on the table, any idea how many cups are on the table]
- has: (1|one) person in the kitchen
  asked: [how many people are there in the kitchen right now, "how many folks are in the kitchen?", do you know how many people are in the kitchen,
    "number of people in the kitchen?"]
- has: bathroom.*metres
  asked: ["which way's the bathroom?", how do you get to the bathroom from here, can you tell me the way to the bathroom, "I need directions to the bathroom",
    how can I find the bathroom, "what's the best way to get to the bathroom?", "sorry, how do I reach the bathroom?", where do I have to go to get to the bathroom,
    "could you direct me to the bathroom?", "the bathroom is which way?"]
- has: put the book on the bed
  asked: ["what did you do a second ago?", "so what have you done?", what was the last job you did, remind me what you did last,
    "what's the last thing you did?", what have you been doing this morning, what did you get up to today, tell me everything you did today,
    what tasks did you complete today, what did you just finish]
- has: reach
  asked: ["what went wrong there?", "why did that not work?", "why couldn't you take the vase?", "what was the issue?", "how come you failed?",
    "did anything go wrong earlier?", "why didn't you get the vase?"]
- has: finished
  asked: ["why'd you stop?", why did you stop just now, "how come you've stopped?", "why are you just standing there?", what did you stop for]
- has: didn't see who
  asked: ["who's been at my keys?", did anybody take my keys, "has someone moved the keys?", who was it that moved my keys,
    "any idea who took the keys?", "who shifted my keys?", "somebody moved my keys, who was it?", did Sam take my keys]
- has: keys on the shelf
  asked: [where were my keys before this, where had the keys been before, "where did my keys used to be?", where were the keys a while ago]
- has: I put the book on the bed
  asked: ["where did you just put the book?", "the book, where did you put it?", where did you set the book down, "where did you put it?",
    "do you remember where you left the book?", where did you move the book to]
- has: Sam.*minutes ago
  asked: ["when did you see Sam last?", "have you seen Sam around?", "did Sam come by today?", "when's the last time you saw Sam?",
    "where was Sam when you last saw him?", how long has Sam been gone, "any sign of Sam?", "has Sam left?"]

fresh:
- has: living room
  asked: [which room are we in just now, so where are you at, can you say which room you are in, do you know where I am,
    what room do you think this is, where are you standing, which part of the flat am I in, tell me what room this is please,
    what's this room called, where are you now robot]
- has: kitchen
  asked: [which room is the sink located in, in what room do I find the milk, what room's the fridge in, where is Kim right now,
    "Kim is where?", can you tell me which room Kim is in, where might Kim be, which room did you last see the milk in,
    where has Kim gone, whereabouts is Kim]
- has: biggest is the box
  asked: [what is the largest thing lying on the table, which one on the table is the biggest,
    I wonder what the biggest object on the table is, tell me the biggest of the objects on the table,
    what's the largest item that is on the table, "which is larger, the pen or the box?", identify the biggest thing on the table,
    "on the table, what is the biggest thing?"]
- has: smallest is the pen
  asked: [which is the tiniest thing on the table, what object on the table is the smallest one,
    do you know the smallest item on the table, smallest thing on the table please, "which is smaller, the box or the pen?"]
- has: milk
  asked: [what's in our fridge, what is there in the fridge, have we got anything in the fridge, what's kept in the fridge,
    can you list what is in the fridge, what did you see in the fridge, is there something inside the fridge,
    what items does the fridge hold, what have I got in my fridge, do you remember what was in the fridge]
- has: green
  asked: [what's the apple's colour, which colour does the apple have, what color is that apple on the sink,
    do you remember the colour of the apple, what colour would the apple be, say what colour the apple is, "apple colour?",
    and what colour is the apple then]
- has: Kim
  asked: [who's in the kitchen then, is somebody standing by the sink, who have we got in the kitchen,
    who is that over by the sink, are there people in the kitchen, "anyone in the kitchen right now?", who was in the kitchen,
    do you see anybody in the kitchen, what's the name of the one in the kitchen, who is next to the sink at the moment,
    is anybody else home, tell me who's at home]
- has: Kim.*kitchen
  asked: [where is everybody right now, who's in what room, where have the others gone, can you tell me where the others are,
    where are all the others, where is everyone hiding]
- has: 2 cups
  asked: [how many cups are sitting on the table, how many cups does the table have, do you know how many cups there are,
    what is the total number of cups, how many cups did you see on the table, how many cups are left on the table,
    how many cups are in the living room, can you say how many cups are on the table]
- has: 1 person in the kitchen
  asked: [how many people have you seen in the kitchen, "how many are in the kitchen, people I mean",
    how many persons in the kitchen, what's the number of people in the kitchen, how many people are currently in the kitchen]
- has: kitchen.*metres
  asked: [how would I find the kitchen, which way do I go to the kitchen, can you explain the way to the kitchen,
    what is the route to the kitchen, how do we get into the kitchen, I'd like directions to the kitchen,
    which way would the kitchen be, how am I supposed to get to the kitchen, do you know how I get to the kitchen,
    what way is the kitchen from here, could I have directions to the kitchen, "how to get to the kitchen?",
    where should I head for the kitchen, "is the kitchen this way?"]
- has: put the book on the bed
  asked: [what have you just been doing, what was it you did just now, what's the most recent thing you did,
    can you tell me what you did a minute ago, what did you do before this, what was your previous job,
    what have you got done today, what work did you do today, list the things you did today, what did you do this afternoon,
    did you do anything today, what all have you done, recap what you did today, what were you just doing]
- has: reach
  asked: [what has gone wrong, so what was the trouble, why did it not work, why did that fail, did you have a problem,
    why couldn't you reach the vase, why didn't you pick up the vase, what kept you from doing it, was anything wrong,
    why were you unable to do it]
- has: finished
  asked: [why did you halt, why did you suddenly stop, tell me why you stopped, why've you stopped, what's the reason you stopped,
    why did you stop there, why aren't you doing anything]
- has: didn't see who
  asked: [who has taken my keys, who moved the keys from the shelf, did someone touch my keys, do you know who's moved my keys,
    who picked up my keys, has anybody moved my keys today, who could have moved my keys, did you touch the keys,
    were my keys moved, who was the last person to move my keys, who hid my keys, tell me who took the keys]
- has: keys on the shelf
  asked: [where were the keys previously, where was the last place the keys were before the sofa,
    where did I put my keys this morning, where were my keys to begin with, can you remember where my keys were earlier,
    where have the keys been]
- has: I put the book on the bed
  asked: [where have you left the book, where did you drop the book, what did you do with my book,
    where is it that you put the book, where did you place it, can you tell me where you put the book down,
    where did you end up putting the book, did you move the book]
- has: Sam.*minutes ago
  asked: [when did you last meet Sam, have you seen Sam recently, was Sam here today, when was Sam here,
    where did you see Sam last, has Sam been in today, do you know when Sam left, is Sam still around, how long since you saw Sam,
    did you happen to see Sam, when was it that you last saw Sam]
- has: keys.*(ago|now)
  asked: [when did you last spot my keys, when have you last seen the keys, where did you see the keys last time,
    how long ago did you see my keys]
