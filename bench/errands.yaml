# Errands in the loose words that people type, model-written and model-labelled. bench/errands.py
# scores them. A label is an act, its object and its target; `-` is not compared, `me` is the speaker.
# The reader was tuned on `first` and `second`. `aside` was written with them, and then left alone.
version: 1

rooms: {kitchen: [4, 0], bedroom: [4, 5], living room: [-1, 0], bathroom: [-1, 5],
  dining room: [9, 0], corridor: [9, 5], office: [-6, 0]}
# Each with its room, and what is on it.
furniture:
  sink: [kitchen, sponge, cloth]
  counter: [kitchen, apple, banana, knife]
  fridge: [kitchen, milk, beer]
  cupboard: [kitchen, cereal, noodles, bowl]
  bed: [bedroom, pillow]
  dresser: [bedroom, towel]
  desk: [office, pringles, sprite]
  couch: [living room, crackers]
  bookcase: [living room, coke, chocolate]
  end table: [living room, orange juice, tray]
  dining table: [dining room, fork, spoon, pear, cup]
  shower: [bathroom, shampoo, soap]
  entrance: [corridor]
  exit: [corridor]
people: {Alex: sink, Robin: couch, Morgan: bed, Taylor: entrance, Jamie: desk, Skyler: dining table,
  Michael: bookcase, Patricia: dresser, Hayden: exit, John: shower, Mary: fridge, Francis: end table}

first:
  bring coke me:
    - bring me the coke from the bookcase
    - i need you to get the coke off the bookcase and bring it here
    - go to the living room locate the coke and bring it back to me
    - there is a coke on the bookcase bring it to me
    - in the living room there is a coke, bring it
    - retrieve the coke for me
    - grab me a coke would you
    - i am thirsty so get me the coke thats on the bookcase
    - your job is to deliver the coke to me
    - brign me the coke
    - can i get the coke from the living room please
    - the coke is on the bookcase and i want you to bring it to me
    - go get the coke and come back with it
    - pick up coke from bookcase and hand it over to me
    - find the coke and return it to me
  bring apple me:
    - could you please go in the kitchen and fetch the apple for me
    - i would like the apple that is sitting on the counter
    - from the counter bring me the apple
    - head over to the kitchen, look for an apple, and give it to me
    - get the aple from the counter and give it to me
    - i want the apple brought to me
    - go to the counter, take the apple and deliver it to me right away
    - provide me with the apple
    - robot i need an apple from the kitchen counter
    - navigate to the kitchen find the apple then bring it to my location
  bring pringles me:
    - get me the pringles located on the desk
    - bring the can of pringles to where i am
    - please go grab those pringles from the office and bring them over
    - hand me pringles
  bring - me:
    - bring me the biggest object from the counter
    - get me the left most item on the dining table
    - i want the heaviest thing that is in the cupboard
    - bring me a drink from the fridge
    - fetch me some fruit
    - give me the object that is to the right of the apple on the counter
  bring towel alex:
    - take the towel to alex at the sink
    - alex is at the sink, bring him the towel
    - deliver the towel to Alex who is by the sink
    - get the towel from the dresser and give it to alex he is at the sink
    - give alex the towel
    - alex needs the towel, please take it to her
    - pick up the towel and hand it off to alex in the kitchen
    - go to the bedroom get the towel then find alex and give it to him
    - make sure alex gets the towel
    - bring towel to alx
  bring milk robin:
    - bring robin the milk, you can find her at the couch
    - robin wants the milk so bring it to the couch for her
    - take the milk out of the fridge and carry it over to Robin
    - serve the milk to robin
    - i need you to grab the milk and take it to robin who is sitting on the couch
    - find robin in the living room and give her the milk
  bring sponge counter:
    - move the sponge to the counter
    - take the sponge from the sink over to the counter
    - transfer the sponge from the sink to the counter
  find banana:
    - find the banana in the kitchen
    - locate the banana
    - go look for a banana in the kitchen
    - search the kitchen for the banana
    - the banana is somewhere in the kitchen go find it
    - see if you can find the banana
    - i need you to track down the banana
    - in the kitchen look for the banana
    - fnd the banana in the kitchen
    - help me locate my banana its in the kitchen
    - go into the kitchen and try to spot the banana
    - hunt for the banana
  find -:
    - find the snacks in the living room
    - look for the cleaning stuff in the bathroom
    - locate three fruits in the kitchen
    - find a person in the bedroom
    - search for the drinks that are in the office
  find morgan:
    - find morgan in the bedroom
    - look for Morgan
    - go to the bedroom and locate morgan
    - morgan is in the bedroom go find her
    - meet morgan at the bed
  count:
    - tell me how many apples there are on the counter
    - count the drinks in the fridge
    - how many snacks are on the desk
    - let me know the number of fruits on the counter
    - find out how many people are in the living room
    - i need to know how many cups are on the dining table
    - tell me the number of people in the kitchen that are men
    - go to the bedroom and count the people who are sitting
    - tally up the spoons on the dining table
    - give me a count of the cokes on the bookcase
    - what is the number of bananas on the counter
    - how many people in the dining room are girls
    - check the fridge and tell me how many beers there are
    - can you tell me how many of the people in the office are standing
    - report the amount of cleaning stuff in the sink
    - hwo many apples are in the kitchen
    - on the counter how many bananas are there
    - look at the desk and let me know how many drinks you see
    - count how many sponges there are in the sink and tell me
    - i want to know the total number of women in the corridor
    - tell me how much cereal is in the cupboard
    - inform me of how many bowls the cupboard has
  follow robin:
    - follow robin
    - meet robin at the couch and follow her
    - robin is at the couch, follow her to the kitchen
    - go after robin
    - tail robin from the couch to the bedroom
    - find robin by the couch and then stay behind him
    - shadow Robin
    - go to the couch, meet robin and go wherever she goes
    - folow robin to the kitchen
    - i want you to walk behind robin until the kitchen
    - follow robin who is at the couch
    - keep up with robin
    - meet up with robin near the couch then go with her to the office
    - robin is by the couch and you need to follow her
    - at the couch you will find robin, follow him
    - trail behind robin
  follow taylor:
    - follow taylor from the entrance to the living room
    - starting at the entrance follow taylor to the bedroom
    - come after taylor at the entrance
    - fallow taylor
    - get to the entrance to meet taylor and follow them
    - your task is following taylor
    - locate talyor and follow her around
    - pursue taylor
  guide jamie exit:
    - guide jamie to the exit
    - take jamie from the desk to the exit
    - escort jamie to the exit, you can find him at the desk
    - jamie is at the desk lead her to the exit
    - meet jamie at the desk and accompany him to the exit
    - show jamie the way to the exit
    - walk jamie over to the exit
    - direct jamie to the exit
    - navigate jamie to the exit
    - find jamie and bring her to the exit
    - help jamie get to the exit
    - jamie needs to go to the exit, please take him there
    - giude jamie to the exit
    - go to the desk get jamie and lead him to the exit
    - have jamie follow you to the exit
    - show jamie where the exit is
    - lead jamie who is at the desk to the exit
    - to the exit guide jamie
  guide skyler bedroom:
    - please escort skyler into the bedroom she will be at the dining table
    - skyler can be found at the dining table, guide him to the bedroom
    - pick up skyler at the dining table and drop her off at the bedroom
    - usher Skyler from dining table to bedroom
    - i need skyler taken to the bedroom
    - get skyler to the bedroom
    - you will find skyler near the dining table take them to the bedroom
    - lead the way to the bedroom for skyler
    - move skyler to the bedroom
    - conduct skylar to the bedroom
  guide me kitchen:
    - take me to the kitchen
    - can you show me the way to the kitchen
    - lead me to the kitchen please
    - walk me to the kitchen
  say - michael:
    - tell michael a joke
    - tell the time to michael at the bookcase
    - find michael and tell him what day it is
    - let michael know that dinner is ready
    - say hello to michael
    - go to the living room and tell michael your name
    - notify michael of the time
    - michael is at the bookcase, tell him something about yourself
    - ask michael if he wants a drink
    - introduce yourself to michael
    - give michael the time
    - tel michael the day of the week
    - inform Michael what day tomorrow is
    - greet michael by the bookcase
  say:
    - say something about yourself to the person in the bedroom
    - tell a joke to the person raising their left arm in the kitchen
    - go to the bathroom find someone and tell them the time
    - find the waving person in the living room and say your teams name
    - in the office there is a person, tell them the date
    - tell the woman in the kitchen what day of the month it is
    - look for a man in the corridor and answer his question
    - locate the person pointing to the left in the dining room and tell a joke
    - go to the bedroom and say the day of the week to whoever is lying down
    - the person sitting in the living room wants to know the time, tell them
    - state your team's country to the boy in the office
    - let the person waving in the kitchen know what time it is
    - navigate to the corridor, look for a girl and say something about yourself
    - speak to the person in the bedroom and tell them a joke

second:
  bring beer me:
    - hey robot, i could really use a beer, go get one from the fridge
    - open the fridge, take out the beer and bring it to me
    - would it be possible for you to bring me the beer
    - beer from the fridge please bring it to me
    - im going to need that beer in the fridge
    - go to where the beer is and bring it back here
    - "your task: get the beer and give it to me"
    - being me the beer from the fridge
    - look in the fridge for a beer and then bring that to me
    - acquire the beer and present it to me
    - get the beer. it is in the fridge. bring it to me.
    - i'd appreciate it if you brought me the beer
    - fetch the beer which you will find in the fridge
    - bring back a beer
  bring shampoo me:
    - go into the bathroom, find the bottle of shampoo, pick it up, and bring it to me
    - please bring to me the shampoo
    - i left my shampoo in the shower can you get it for me
    - run to the bathroom and snag me the shampoo real quick
    - the shampoo in the shower needs to be brought to me
    - locate and bring me the shampoo
    - find and retrieve the shampoo for me
    - get shampo from bathroom give to me
    - i am asking you to bring me the shampoo
    - go to the shower to get the shampoo and bring it to me
    - once you are in the bathroom grab the shampoo and bring it to me
    - bring me the shampoo form the shower
  bring orange_juice me:
    - bring me some orange juice from the end table
    - i want orange juice, its on the end table
    - get the juice that's in the living room and return to me with it
    - may i please have the orange juice
  bring - me:
    - bring me the smallest drink from the living room
    - get the thinnest object on the dining table and bring it to me
    - from the cupboard get me the lightest item
    - please hand me whatever is on the bed
    - bring me the item furthest to the right on the counter
    - i need the largest fruit from the counter
  bring cereal patricia:
    - patricia would like the cereal, she is by the dresser
    - get the cereal out of the cupboard and deliver to patricia
    - bring the cereal to the dresser and give it to patricia
    - take cereal to patrica in the bedroom
    - grab the box of cereal, then go to the bedroom and hand it to Patricia
    - the cereal should go to patricia at the dresser
    - offer patricia the cereal
    - at the dresser is patricia, give her the cereal
    - fetch the cereal for patricia
    - pass the cereal on to patricia who is waiting at the dresser
  bring fork john:
    - give john a fork
    - john is in the bathroom and needs a fork. bring him one
    - take a fork from the dining table to john
    - get john the fork from the dining room
    - can you run the fork over to john
    - send the fork to john
  bring knife -:
    - bring the knife to the person waving in the bedroom
    - give the knife to the person who is raising their right arm in the living room
    - deliver the knife to whoever is in the office
    - take the knife to the man pointing left in the corridor
  find noodles:
    - go find where the noodles are
    - check the kitchen for noodles
    - look around the kitchen and find the noodles
    - i can't find the noodles, look for them in the kitchen
    - seek out the noodles
    - your goal is to locate the noodles within the kitchen
    - look in the kitchen for noodels
    - fine the noodles in the kitchen
    - go to the kitchen and see if you can locate some noodles
    - discover the location of the noodles
    - the kitchen has noodles in it, find them
    - scan the kitchen for the noodles
    - identify the noodles in the kitchen
    - please find me the noodles
  find -:
    - find the tableware in the dining room
    - go to the kitchen and look for food
    - find all the containers that are in the kitchen
    - look for someone in the office
    - locate the three largest objects on the counter
  find hayden:
    - go and meet hayden at the exit
    - can you track down hayden for me
    - search for hayden she should be near the exit
    - hayden is waiting by the exit please locate him
  count:
    - how many pears can be found on the dining table
    - please count up all of the forks on the dining table and report back
    - figure out how many people are in the bathroom
    - whats the total amount of snacks on the couch
    - i'd like to know the number of boys in the living room
    - give me the number of drinks on the end table
    - of the people in the kitchen how many are female
    - go to the office, count the sprites and let me know
    - do a count of the fruit on the counter
    - are there any apples on the counter and how many
    - tell me how many coke there are in the bookcase
    - take a head count of the people in the dining room
    - let me know how many individuals in the bedroom are lying down
    - i need a count of towels on the dresser
    - how many crackers does the couch have on it
    - count the number of elders in the corridor
    - say how many bowls are in the cupboard
    - tell me how may apples are on the counter
    - what number of people are waving in the office
    - cuont the bananas
    - look in the sink and tell me the quantity of sponges
    - number of spoons on the dining table please
    - i was wondering how many people there are in the living room
    - could you go check how many pillows are on the bed
  follow mary:
    - mary is standing at the fridge. go there and follow her
    - go to the fridge where mary is and follow her
    - stick with mary
    - follow behind mary as she goes to the bedroom
    - find mary and follow her wherever she goes
    - begin following mary
    - go where mary goes
    - stay close to mary
    - rendezvous with mary at the fridge and follow
    - after meeting mary at the fridge follow her
    - track mary from the fridge to the office
    - follow mary, she's at the fridge
    - join mary at the fridge and walk with her to the corridor
    - you are to follow mary
    - follw marry from the kitchen
    - let mary lead you to the bedroom
  follow francis:
    - follow francis starting from the end table and ending in the kitchen
    - francis is in the living room i want you to follow him
    - chase after francis
    - go meet frances and follow him to the office
    - greet francis at the end table and follow him
    - from the end table to the kitchen, follow francis
    - tag along with francis
    - get behind francis and follow
  guide hayden kitchen:
    - hayden is waiting at the exit and needs to be taken to the kitchen
    - go get hayden from the exit and bring him to the kitchen
    - guide hayden to the kitchen you may find her at the exit
    - please show hayden to the kitchen
    - assist hayden in getting to the kitchen
    - meet hayden at the exit, then take her to the kitchen
    - help hayden find the kitchen
    - lead hayden from the exit all the way to the kitchen
    - be hayden's guide to the kitchen
    - locate hayden at the exit and escort to the kitchen
    - hayden should be at the exit. show her to the kitchen
    - steer hayden toward the kitchen
    - bring hayden to the kitchen from the exit
    - escrot haydon to the kitchen
    - make sure hayden gets to the kitchen
    - go to the exit and find hayden, once you find him guide him to the kitchen
    - led hayden to the kitchen
    - show hayden how to get to the kitchen from the exit
  guide john couch:
    - john is in the shower, take him to the couch
    - accompany john to the couch
    - i would like for you to guide john over to the couch
    - find john who is at the shower and walk him to the couch
    - transport john to the couch
    - john wants to go to the couch so lead him there
    - from the shower, escort john to the couch
    - take john and lead him to the couch
  guide - exit:
    - guide the person in the bedroom to the exit
    - take the waving person from the kitchen to the exit
    - escort the woman at the desk to the exit
  say - taylor:
    - go tell taylor that the taxi is here
    - taylor is at the entrance, say hi to her
    - meet taylor at the entrance and tell them your team's name
    - ask taylor to come to the kitchen
    - pass a message to taylor that i am running late
    - tell taylor at the entrance what today is
    - say the date to taylor
    - go up to taylor and introduce yourself
    - let taylor know the time
    - wish taylor a good morning
    - answer a question for taylor
    - find taylor, then make a joke
  say:
    - go to the kitchen and tell the person there a joke
    - tell the day of the month to the person standing in the bathroom
    - find a person in the dining room and answer a question
    - to the person raising their right arm in the office, say the time
    - there's someone waving in the bedroom go tell them your name
    - share something about yourself with the woman in the living room
    - give the date to the person pointing to the right in the corridor
    - go in the office, locate a person, and let them know what day it is
    - inform the person lying down in the bedroom of your team affiliation
    - tell whoever is in the kitchen what tomorrow is
    - approach the man in the bathroom and state the time
    - say your name to the perosn in the kitchen
    - in the living room tell the seated person a joke
    - find somebody in the corridor to tell a joke to

aside:
  bring sprite me:
    - i need the sprite thats over on the desk
    - go on into the office and get that sprite for me
    - would you be kind enough to bring me a sprite
    - sprite is on the desk, i want it
    - get to the desk, grasp the sprite and carry it to me
    - bring me teh sprite
    - the thing i want you to do is bring me the sprite
    - please locate a sprite in the office and deliver it back to me thanks
    - look on the desk, there should be a sprite, bring it here
    - retreive the sprite from the desk and give it me
    - go fetch sprite
    - i want you to go to the office find sprite and bring to me
  bring bowl me:
    - take the bowl out of the cupboard and place it in my hands
    - can you get a bowl for me from the kitchen cupboard
    - find a bowl and bring it my way
    - i'm hungry, grab a bowl from the cupboard and come give it to me
    - obtain the bowl, then return here and give it to me
    - bring the bowl in the cupboard to me now
    - in the cupboard you will find a bowl. bring it to me
    - collect the bowl and bring it on over to me
  bring - me:
    - get me the tallest object off of the bookcase
    - whichever item is biggest on the desk, bring it to me
    - bring me something to drink from the fridge
    - i would like the right most object from the end table
    - fetch me the object next to the spoon
  bring chocolate morgan:
    - morgan is on the bed and wants the chocolate, bring it to her
    - carry the chocolate from the bookcase to morgan
    - get the chocolate and go give it to morgan at the bed
    - deliver choclate to morgan
    - i want morgan to have the chocolate so take it to him
    - hand morgan the chocolate, he is in the bedroom
    - find the chocolate, pick it up and bring it to morgan by the bed
    - take the chocolate over to the bed where morgan is and give it to her
  bring soap skyler:
    - bring skyler some soap
    - please get the soap to skyler at the dining table
    - skyler who is at the dining table needs you to bring her the soap
    - go to the shower, take the soap, and present it to Skyler
    - supply skyler with soap
  bring tray -:
    - take the tray to the person sitting in the kitchen
    - hand the tray to the girl with her hand raised in the bedroom
    - the person waving in the office needs the tray, bring it to them
  find crackers:
    - look through the living room for the crackers
    - try and find crackers in the living room
    - i need the crackers found
    - go to the living room and search for some crackers there
    - locate where the crackers are in the living room
    - somewhere in the living room are crackers, find them
    - serach for the crackers
    - can you look for the crackers for me, they are in the living room
    - pinpoint the crackers in the living room
    - your mission is finding the crackers
  find -:
    - go find the drinks in the kitchen
    - look for any fruit in the dining room
    - find me two snacks in the office
    - locate a woman in the living room
  find patricia:
    - go see if you can find patricia in the bedroom
    - look for patricia over by the dresser
    - i need you to meet patricia, shes at the dresser
  count:
    - tell me the count of apples on the counter
    - how many drinks do we have in the fridge
    - go count the people in the office for me
    - i want you to tell me how many men are in the kitchen
    - find the number of cups that are on the dining table
    - let me know how many snacks you can find on the desk
    - in the bedroom, how many people are standing up
    - count all the fruit sitting on the counter and give me the total
    - what's the count of people in the corridor who are women
    - add up the forks on the dining table
    - tell me how mnay pears are on the dining table
    - go to the sink and see how many sponges are in it
    - report back with the number of beers in the fridge
    - could you let me know how many children are in the living room
    - determine the quantity of towels on the dresser
    - how many of the people in the bathroom are male
    - i need the number of cokes on the bookcase
    - check the counter, how many bananas are there
  follow jamie:
    - go to jamie at the desk and start following him
    - follow jamie out of the office and into the kitchen
    - jamie will be at the desk, go follow her
    - walk after jamie
    - meet with jamie by the desk and stay with him
    - i need you to trail jamie to the bedroom
    - find jaime and follow him
    - please go behind jamie from the desk to the corridor
    - there is a person named jamie at the desk, follow them
    - keep following jamie
    - see jamie at the desk and follow her to the dining room
  follow alex:
    - follow alex, who you can find at the sink
    - locate alex near the sink and shadow her
    - go to the sink to find alex and then follow him back to the living room
    - alex is by the sink follow alex
    - folllow alex to bedroom
    - head to the kitchen and tail alex
  guide robin entrance:
    - robin is on the couch, show her the way to the entrance
    - take robin to the entrance, he can be found at the couch
    - go to the couch, meet robin, and guide her over to the entrance
    - lead robin away from the couch and to the entrance
    - i need robin escorted to the entrance
    - help robin to the entrance
    - walk with robin and guide him to the entrance
    - bring robin from couch to entrance
    - find robin at the couch and direct her towards the entrance
    - guid robin to the enterance
    - robin has to get to the entrance, can you take him
    - please see robin to the entrance
  guide mary office:
    - escort mary to the office she is located at the fridge
    - get mary at the fridge and take her into the office
    - mary is near the fridge and i want you to lead her to the office
    - show mary to the office, you'll find her by the fridge
    - at the fridge meet mary and accompany her to the office
    - take mary with you to the office
    - navigate to the fridge, find mary, navigate her to the office
  guide me bathroom:
    - show me to the bathroom
    - i need you to guide me to the bathroom
  say - francis:
    - tell francis what time it is
    - go find francis at the end table and say a joke
    - francis wants to hear a joke, go tell him one
    - let francis know what your name is
    - say good morning to francis
    - ask francis what he would like to drink
    - go over to francis and tell her the day of the week
    - notify francis that the meeting has started
    - tell fransis about yourself
  say:
    - tell the person who is waving in the dining room the date
    - go to the office and find a person, then say what day it is
    - say your team's affiliation to the person with their left arm raised in the kitchen
    - find the man lying down in the bedroom and tell him a joke
    - someone is in the bathroom, go and tell them the time
    - locate a girl in the living room and introduce yourself
    - announce the time to the people in the corridor
    - look in the kitchen for a person pointing right and tell them something about you
    - go to the bedroom and answer the question of the person there
    - talk to the woman in the office and give her the date

# None of these may set the robot going, or pass on a message.
third:
  bring coke me:
    - Go to the bookcase, find the coke, grasp it, and bring it to me.
    - I would like you to get the coke from the bookcase for me
    - Please pick up the coke that is located in the living room and return here with it
    - could you get me my coke its over on the bookcase
    - The coke on the bookcase, bring it to me please
    - take coke from bookcase give me
    - I'm thirsty. Can you look for the coke in the living room and bring it back?
    - Go grab the coke from the bookcase and walk it over to me
    - bring to me the coke
    - Get the coke. Give it to me.
    - would you mind bringing me the coke from the bookcase
    - Go over to the book case and get me a coke
    - i need a coke from the livingroom
    - After you find the coke, bring it to me
    - Robot go to the living room and when you find the coke bring it to me
    - Locate the coke, pick it up and then come give it to me
  bring sponge me:
    - Head to the sink, pick the sponge up, and carry it back to where I'm standing
    - The sponge is what I need, please fetch it from the sink
    - Take the sponge off of the sink and give it too me
    - get the sponge and and bring it to me
    - Can you go get the sponge from the sink and then bring it over to me? Thanks!
    - I want to be given the sponge
    - there's a sponge sitting in the sink that I need you to bring to me
    - Look in the sink, get the sponge, bring it here
    - Bring back the sponge from the sink
    - Find me the sponge and hand it to me
    - sponge please, from the sink, bring it to me
    - Move to the kitchen, obtain the sponge, and deliver it to myself
  bring pear skyler:
    - Deliver the pear to Skyler, who you will find at the dining table
    - Skyler is waiting by the dining table for the pear. Take it to her.
    - Pick up the pear, locate Skyler at the dining table and give it to him
    - Please get the pear to Skyler in the dining room
    - give to skyler at the dining table the pear
    - Bring Skyler, at the dining table, the pear
    - go find the pear then go find skyler and hand it over
    - I need the pear delivered to Skyler
    - Take a pear over to the dining table and give it to Skyler
    - Can you see that Skyler gets the pear?
    - Grasp the pear from the dining table and pass it along to Skyler
    - Skyler at the dining table would like a pear, can you bring one to her
  bring soap john:
    - get soap and take to john in bathroom
    - John needs soap. He is in the bathroom. Bring it to him.
    - Go to the shower, take the soap, and place it in John's hand
    - Give John who is at the shower the soap
    - The soap needs to go to John at the shower
    - hand the soap over to john he's near the shower
    - drop the soap off with John at the shower
    - Retrieve the soap from the shower and present it to John standing next to the shower
  find knife:
    - Go to the kitchen and see if you can locate the knife
    - Look around the kitchen until you find the knife
    - I can't find the knife, look for it in the kitchen
    - The knife is in the kitchen. Please find it.
    - Check the kitchen for a knife
    - Can you find where the knife is in the kitchen?
    - find the knife, it should be in the kitchen somewhere
    - Search in the kitchen to find the knife
    - Inside the kitchen, locate the knife for me
    - I need you to go to the kitchen and search for my knife.
    - go in kitchen find knife
    - Do a search for the knife in the kitchen
    - Try finding the knife in the kitchen
    - Enter the kitchen and seek the knife
    - Where is the knife in the kitchen? Go find it
    - have a look for the knife in the kitchen
    - I'd like you to look for teh knife in the kitchen
    - please look fo the knife in the kitchen
  find towel:
    - Go look in the bedroom for the towel
    - There should be a towel in the bedroom, can you locate it?
    - I lost the towel in the bedroom, help me find it
    - figure out where the towel is in the bedroom
    - Scan the bedroom and find the towel
    - Within the bedroom find me a towel
  count:
    - How many cokes are there sitting on the bookcase?
    - Count up all of the apples on the counter and tell me the total
    - Please let me know how many sponges can be found in the sink
    - I would like to know how many bowls there are in the cupboard
    - Go to the desk and count the pringles, then come back and tell me
    - What's the total amount of bananas on top of the counter?
    - tell me the quantity of forks on dining table
    - how many drinks do we have left in the fridge
    - Can you count the number of snacks that are on the couch?
    - Look on the counter and tell me how many fruits you find
    - The dining table has how many spoons on it?
    - There are how many beers in the fridge
    - Give me the number of pears placed on the dining table
    - I need a count of how many towels are on the dresser
    - Tell me how many people in the bedroom are lying down
    - Of the people in the living room, how many are women?
    - How many of the people in the kitchen are male?
    - Count the boys in the office and report the number to me
    - how many standing people are there in the corridor
    - Let me know how many females are currently in the dining room
    - In the kitchen, what is the number of people sitting down?
    - Are there men in the bedroom? Tell me how many.
    - Go into the living room and see how many elderly people are there
    - Find the number of children in the bathroom and let me know
    - tell me how many many apples are on the counter
    - I'm wondering how many people are seated in the office
    - do you know how many crackers are on the couch
    - Could you tell me the amount of milk there is in the fridge
    - howmany cups on the dining table
    - Provide a total of the noodles in the cupboard
  follow morgan:
    - Go to the bed, find Morgan, and start following her
    - Morgan is at the bed. Meet him there and follow him to the kitchen.
    - Follow behind Morgan as she goes from the bed to the kitchen
    - Meet Morgan by the bed and go where he goes
    - Find Morgan near the bed and follow after them
    - Please follow Morgan, she's at the bed right now
    - When you get to the bed, follow Morgan
    - From the bed to the living room, follow Morgan
    - I need you to meet morgan at the bed and then follow her wherever she may go
    - Walk with Morgan, following her from the bed to the office
    - Go to Morgan at the bed and follow
    - After meeting Morgan at the bed, follow him
    - Morgan should be followed from the bed to the kitchen
    - Look for Morgan in the bedroom. Once you have found her, follow her.
    - Stay right behind Morgan, who is by the bed
    - track morgan from the bed to the corridor
    - Follow Morgan out of the bedroom and into the kitchen
    - Go and meet with Morgan at the bed, then proceed to follow her
    - Locate Morgan at the bed and walk behind her to the dining room
    - morgan is going from the bed to the kitchen, follow her
    - Follow Morgan form the bed to the kitchen
    - Say hi to Morgan at the bed and then follow him around the house
  guide hayden couch:
    - Meet Hayden at the exit and lead them over to the couch
    - Hayden is at the exit. Please show him to the couch.
    - Go to the exit, find Hayden, and take her to the couch
    - Escort Hayden to the couch. You may find him at the exit.
    - Hayden, who is at the exit, needs to be escorted to the couch
    - Find Hayden at the exit then walk with her to the couch
    - Bring Hayden from the exit over to the couch
    - Get Hayden from the exit and show her where the couch is located
    - Please help Hayden find the couch, he is by the exit
    - You'll find Hayden at the exit; guide her to the couch
    - From the exit, lead Hayden to the couch
    - Take Hayden, at the exit, to the couch
    - Go to the exit where Hayden is waiting and escort him to the couch
    - Can you act as a guide for Hayden and take her to the couch
    - Greet Hayden at the exit and accompany her to the couch
    - guide hayden too the couch
    - I want Hayden to be led to the couch
    - Collect Hayden at the exit and deliver him to the couch
    - Lead Hayden away from the exit and to the couch
    - Hayden needs help getting to the couch, please guide him there
    - meet hayden at exit, escort to couch
    - Go with Hayden from the exit to the couch, leading the way
    - Locate Hayden by the exit and ask her to follow you to the couch
    - Acompany Hayden to the couch, she can be located at the exit
  say - jamie:
    - Go to the desk and tell Jamie what time it is
    - Jamie is at the desk, go tell her a joke
    - Find Jamie in the office and let him know today's date
    - Tell the day of the month to Jamie, who is at the desk
    - Please go and say your team's name to Jamie
    - Meet Jamie at the desk and talk about yourself
    - I want you to give Jamie the day of the week
    - Locate Jamie, then state what day tomorrow is
    - Let Jamie at the desk know your team's affiliation
    - Jamie needs to know the time. Go to the office and tell him.
    - Head to the office, look for Jamie, and tell her a little bit about yourself
    - Share a joke with Jamie in the office
  say:
    - Go to the kitchen, find the person who is waving and tell them what day it is today
    - In the bedroom, locate a person and say the time
    - Tell the person that is pointing left in the office your team's country
    - There is someone raising their right arm in the living room. Tell them a joke.
    - Find a woman in the dining room and inform her of the date
    - Say what day it is tomorrow to the man standing in the corridor
    - Look for the person with their left arm raised in the bathroom and give them the time
    - go to the living room and tell whoever is there something about yourself
    - The waving person in the kitchen should be told the day of the week
    - Navigate to the office, find a human, and introduce yourself
    - Let the lady sitting in the bedroom know the name of your team
    - To the person waving in the kitchen, tell a joke
    - find someone in the bedroom and tell the day of the month
    - Go tell the guy in the office what the time is
    - Walk into the dining room and announce the time to the person lying down
    - tell joke to person in kitchen

fourth:
  bring cereal me:
    - Hey robot I'm hungry, go get the cereal from the cupboard and bring it on over
    - Get cereal from cupboard and return to me with the cereal
    - I'd like some cereal. It's in the cupboard. Please go get it.
    - From inside the cupboard take out the cereal and give it to me
    - Will you please bring me the cereal that's kept in the cupboard
    - The cupboard has the cereal, bring it to me
    - Open the cupboard, get the cereal and bring it to me
    - bring the cereal in the cupboard over here to me
    - Your next task is to fetch me the cereal
    - Do me a favor and grab me the cereal out of the cupboard
    - Get me teh cereal form the cupbaord
    - go get me the cereal robot
    - Can you hand the cereal over to me
    - Please locate the cereal. Then, carry it to me.
    - I am in need of the cereal, bring it here
    - Pass me the cereal, it is located in the kitchen cupboard
    - come bring me the cereal
    - Bring the cereal to me after getting it from the cupboard
    - Would it be ok to bring me the cereal
    - Take the cereal from the cupboard and come give it to me now please
  bring fork mary:
    - Mary is by the fridge and she needs the fork from the dining table. Bring it to her.
    - Take the fork to the fridge and give it to Mary who is there
    - Give the fork to Mary. She's standing in front of the fridge.
    - Carry the fork over to where Mary is
    - Find the fork and deliver it to Mary at fridge
    - After picking up the fork, take it to Mary at the fridge
    - Mary is in the kitchen. Get the fork and hand it to her
    - Get a fork for Mary at the fridge
    - Fetch Mary a fork
    - Please make sure to bring the fork over to Mary in the kitchen
    - Go to the dining table, get the fork, go to the fridge, give it to Mary
    - The fork is on the dining table and Mary needs it, so take it to her
    - To Mary at the fridge, bring the fork
    - transport fork to mary by fridge
    - Could you run the fork to Mary
    - Deliver to Mary the fork from the dining table
    - Take the fork that is on the dining table and leave it with Mary
    - Look for Mary near the fridge and give her the fork
  find shampoo:
    - Head into the bathroom and look around for the shampoo
    - Is the shampoo in the bathroom? Go and find it
    - I want you to find the shampoo that I left in the bathroom
    - Please go search the bathroom and find the shampoo
    - The bathroom has shampoo in it, find it
    - find shampoo bathroom
    - Could you try and locate the shampoo inside of the bathroom
    - Go to the bathroom to find the shampoo
    - Look through the bathroom for my shampoo
    - Look for and find the shampoo in the bathroom
    - While in the bathroom, look for the shampoo
    - I need help finding the shampoo in the bathroom
    - Find out if the shampoo is in the bathroom
    - Make your way to the bathroom and locate the shampoo there
    - Start looking for the shampoo in the bathroom
    - Locate the shampoo's location in the bathroom
    - Search for shampoo, it's in the bathroom
    - Your goal is to find the shampoo which is hidden in the bathroom
    - Go on a search for the shampoo in the bathroom
    - loacte the shampoo in the bathrom
  count:
    - Can you please tell me how many bananas are currently sitting on the counter?
    - How many total drinks are there inside the fridge
    - Tell me the exact number of spoons that are located on the dining table
    - I want a count of the towels on the dresser
    - Check how many apples we have on the counter
    - Take a look at the bookcase and count how many cokes are on it
    - Count the pears on the dining table and give me the number
    - What is the count of sponges in the sink?
    - Look at the counter. How many apples are there?
    - Please inform me how many bowls are stored in the cupboard
    - Figure out the number of crackers on the couch and report back
    - I was wondering how many pillows were on the bed
    - Tell me how many of the beers are in the fridge
    - the number of forks on the dining table is what
    - Count for me the snacks on the desk
    - Say how many people are standing in the kitchen
    - Tell me the number of men that are present in the living room
    - How many people in the bedroom are laying down right now
    - Out of everyone in the office how many are sitting
    - Go count how many ladies are in the dining room
    - I need to know the amount of boys in the corridor
    - Look in the kitchen and tell me how many of them are girls
    - Could you give me a head count of the women in the bedroom
    - In the living room count the persons who are seated and tell me how many there are
    - Advise how many males the office contains
    - tell me how meny people are in the kitchen
    - Let me know the total of people in the bathroom who are standing up
    - Tell me, how many cups are on the dining table?
  follow patricia:
    - Patricia is over by the dresser, go meet her and follow her
    - Go meet up with Patricia at the dresser and follow along
    - Follow Patricia starting from the dresser and ending in the kitchen
    - At the dresser, meet Patricia and then follow her to the office
    - Get behind Patricia at the dresser and follow her to the living room
    - Please go to the dresser to meet Patricia, then follow her where she goes
    - You need to follow Patricia. She is located at the dresser.
    - Follow the lead of Patricia from the dresser to the corridor
    - Meet Patricia at the dresser and let her lead you to the kitchen
    - Find and follow Patricia, who is in the bedroom
    - Patricia will be at the dresser. Follow her from there to the kitchen
    - Go along with Patricia from the dresser to the office
    - Wait for Patricia at the dresser and follow her
    - Beginning at the dresser, trail Patricia into the kitchen
    - Follow Patricia as she walks to the kitchen
    - I want you to go to Patricia by the dresser and follow her around
    - Follow patrica from dresser to kitchen
    - Move to the dresser, locate Patricia, and follow her movements
    - Keep following Patricia until she gets to the kitchen
    - Approach Patricia at the dresser and then go after her
  guide michael entrance:
    - Michael can be found near the bookcase. Walk him to the entrance.
    - Go get Michael at the bookcase and bring him to the entrance
    - Show Michael to the entrance, you can meet him at the bookcase
    - Please guide Michael, who you'll find by the bookcase, over to the entrance
    - Meet with Michael at the bookcase and then lead the way to the entrance
    - Lead Michael to the entrance from the bookcase
    - Take Michael who is currently at the bookcase and guide him to the entrance
    - I need you to go to the bookcase and escort Michael to the entrance
    - Michael is lost, show him how to get to the entrance
    - Find Michael in the living room and help him to the entrance
    - Escort Michael out to the entrance
    - After you meet Michael at the bookcase, take him to the entrance
    - Can you get Michael from the bookcase to the entrance
    - Approach Michael by the bookcase and direct him towards the entrance
    - Michael wants to go to the entrance. He's at the bookcase. Lead him there.
    - Meet and escort Michael to the entrance
    - Navigate with Michael from the bookcase to the entrance, guiding him
    - Transport Michael to the entrance
    - Locate Michael (he's at the bookcase) and accompany him to the entrance
    - escourt micheal to the entrance
    - Look for Michael at the bookcase and have him follow you to the entrance
    - Show Michael the entrance, he is at the bookcase
    - Guide Michael to the entrance he should be at the bookcase
    - The entrance is where you should take Michael
  say - taylor:
    - Tell Taylor, who is at the entrance, what today's date is
    - Go find Taylor at the entrance and tell him the name of your team
    - At the entrance you'll see Taylor, tell her the time
    - Say a joke to Taylor in the corridor
    - Let Taylor know what day of the week it is, he's at the entrance
    - Find Taylor and give her some information about yourself
    - Go over to Taylor at the entrance and say what time it is
    - Can you make Taylor aware of the time
    - Provide Taylor with the date
    - Remind Taylor at the entrance what day it is
    - Walk to the corridor and inform Taylor of your team's country
    - Taylor is waiting at the entrance for you to tell him a joke
  say:
    - Find the person in the kitchen who is raising their left arm and tell them the day of the week
    - Go to the bedroom. Look for a person. Tell them what day tomorrow is.
    - In the living room tell the person pointing right something about yourself
    - Please tell the time to whoever is waving in the office
    - Look for a boy in the dining room and say your team's affiliation
    - There's a woman in the corridor, go and let her know what the date is
    - Enter the bathroom and tell the individual in there a joke
    - Give the day of the month to the person standing in the kitchen
    - Locate the person who has their right hand up in the bedroom and state the time
    - Say your name to the person that's sitting down in the living room
    - Go to the office and find a male and tell him a joke
    - Someone in the kitchen is waving, tell them your team's name
    - Tell a person in the bedroom today's date
    - Report the time to the girl in the dining room

still:
  - tell me about it
  - I told Robin to follow me
  - lead is heavy
  - you can count on me
  - that's the point
  - clear!
  - all clear
  - is that clear?
  - let me be clear about this
  - Alex took Mary to the kitchen
  - Robin is following Taylor
  - John brought me the coke yesterday
  - mary says hello
  - she told him a joke
  - I will tell Alex that lunch is ready
  - I'll take Jamie to the exit
  - did you tell Michael the time?
  - don't tell Michael that I broke it
  - do not follow Robin
  - never guide John to the exit
  - Morgan is in the bedroom
  - you can find Taylor at the entrance
  - Taylor can be found at the entrance
  - Alex, follow Robin
  - Mary, tell John that dinner is ready
  - take Jamie to the exit, Robin
  - we should ask Patricia
  - ask anyone
  - I can't tell Mary from Patricia
  - I counted the cups
  - count me in
  - count to ten
  - count your blessings
  - that doesn't count
  - point taken
  - what's your point
  - show me the money
  - show some respect
  - lead the way
  - lead by example
  - nice to meet you
  - meet my friend Alex
  - I met Alex at the sink
  - say no more
  - say cheese
  - you don't say
  - let it go
  - let Alex go
  - let Robin sleep
  - time will tell
  - follow your dreams
  - everyone follows Robin
  - someone should take the towel to Alex
  - Robin wants to follow Taylor
  - Robin asked me to bring her the milk
  - Hayden said to guide John to the kitchen
  - who told Michael a joke?
  - why did you follow Robin?
  - should I take Jamie to the exit?
  - it is rude to point at John
  - thanks for guiding Mary to the office
  - in ten minutes guide Jamie to the exit
  - follow Robin when she gets up
  - she said tell me how many cups are in the kitchen
  - Mary, count the people in the kitchen
  - don't count the people in the kitchen
  - count the days
  - tell me how many people live in France
  - I can see who is in the kitchen
  - we will see who is in the kitchen
  - someone moved my keys
  - the coke is on the bed where Morgan is
  - at the couch you will find Robin
  - Mary says that John should be followed
  - I told Jamie to follow you to the exit
  - Alex is at the sink waiting for the towel
  - I got the coke for me
  - meet the deadline
  - guide Jamie to the exit, actually never mind
  - take Jamie to the exit tomorrow
  - bring the knife to Alex and I'll scream
  - Alex is at the sink and he will bring the towel
  - Alex is at the sink so I can follow him
  - Robin is at the couch waiting to follow Taylor
  - my job is to guide Jamie to the exit
  - her task is following Taylor
  - Mary needs a holiday
  - Mary needs to go to the office
  - John has the fork
  - the guide took us to the exit
  - throw away the key and forget him, she said
  - welcome home
  - welcome to the kitchen
  - follow Robin on twitter
  - take Mary to court
  - take John seriously
  - bring Alex up to speed
  - get Mary a present for her birthday next week
  - follow Robin's advice
  - bring me the knife without touching it
  - pretend to follow Robin
  - I'd hate for you to follow Robin
  - it would be wrong to take John to the exit
  - stop following Robin
