# Model-written and model-labelled, for bench/answers.py. Commas part the sentences.
# `none` gets no topic. The cases under `aside` played no part in choosing any setting.
answers:
  - {topic: wifi, asked_as: [what's the wifi password, how do I get online], say: It is openday.}
  - {topic: shop_hours, asked_as: [when does the shop open, what time does the shop close], say: Ten to five.}
  - {topic: cafe_hours, asked_as: [when does the cafe open, what are the cafe's opening hours], say: Nine to four.}
  - {topic: cafe_place, asked_as: [where is the cafe, where can I get a coffee], say: Upstairs.}
  - {topic: toilets, asked_as: [where are the toilets], say: Past the stairs.}
  - {topic: lift, asked_as: [where is the lift, is there an elevator], say: Behind me.}
  - {topic: tickets, asked_as: [how much is a ticket, what does it cost to get in], say: Eight euros.}
  - {topic: parking, asked_as: [where can I park, is there a car park], say: Behind the building.}
  - {topic: photos, asked_as: [can I take photos, is photography allowed], say: "Yes, without flash."}
  - {topic: dogs, asked_as: [are dogs allowed], say: Only guide dogs.}
  - {topic: lost_property, asked_as: [I lost my umbrella, where is lost property], say: Ask at the desk.}
  - {topic: tours, asked_as: [when is the next guided tour, do you have tours], say: Every hour.}
  - {topic: cloakroom, asked_as: [dove posso lasciare il cappotto, c'è un guardaroba], say: On your left.}
tuning:
  en:
    wifi: which password does the wireless have, is there internet here, wifi password please, how do I connect to the wi-fi
    shop_hours: is the shop open yet, until when is the gift shop open, when does the store shut
    cafe_hours: what time does the cafe close, is the café still open, when does the coffee shop open
    cafe_place: how do I get to the cafe, I'm looking for the cafeteria, I'd like a coffee
    toilets: where's the bathroom, I need the loo, is there a restroom, excuse me where is the toilet, take me to the toilets
    lift: I can't find the lift, which way to the elevator
    tickets: what's the entrance fee, how much are tickets for children
    parking: where do I leave my car, do you have parking
    photos: may I use my camera in here, am I allowed to take pictures
    dogs: can I bring my dog, are pets welcome
    lost_property: I've lost my wallet, has anyone handed in a scarf
    tours: what time does the tour start, can I join a guided visit
    cloakroom: where can I leave my coat, is there a cloakroom
    name: and what might you be called, hi there what's your name
    age: how many years old are you
    volume down: you're a bit too loud, quieter please
    volume up: I can't hear you very well, speak louder
    pace down: slow down a bit when you talk, you speak too fast
    pace up: can you talk a bit faster
    repeat: sorry can you say that again, say again
    likes_me: do you even like me
    forget_me: erase all you know about me
    bad_news: I had a terrible day, my cat is very ill
    good_news: I just passed my driving test
    compliment: you look lovely
    unwell: my head hurts a bit today
    privacy: is that camera recording
    farewell: I must be going
    none: when does the library open, what time does the pool close, when does the pharmacy open, where is the shop,
      where is the exit, where is the garden, how much is a sandwich, are bicycles allowed, can I smoke here,
      when is the next bus, what's the door code, is there a cash machine, my favourite colour is yellow,
      I live in Turin, I am 12 years old, I like football, which colour is my favourite, how old am I, how old is Maria,
      what's your sister's friend called, what is the director's name, who built the pyramids, where is Tom from,
      how old is the queen, I forgot my bag, don't forget about me, forget the book, where is the cup,
      what colour is the book, bring me the cup, don't touch the phone, stop, yes, I'm Sam, go a bit slower,
      what is the square root of nine, I love dogs, my dog is called Rex, I took a photo yesterday, I like coffee,
      my name is Anna, the cup is on the book, you are stupid, well done, what do you see, who is the manager
  it:
    wifi: qual è la password del wifi
    shop_hours: a che ora apre il negozio
    cafe_hours: quando apre la caffetteria
    toilets: dov'è il bagno, dove sono i servizi igienici
    tickets: quanto costa il biglietto
    dogs: posso entrare con il cane
    cloakroom: dove lascio la giacca
    name: e tu come ti chiami
    age: ma quanti anni hai tu
    volume up: puoi parlare più forte
    pace down: puoi parlare più lentamente
    joke: mi racconti una barzelletta
    bad_news: oggi è stata una brutta giornata
    none: quando apre la farmacia, dov'è l'uscita, abito a Torino, ho dodici anni, mi piace il calcio,
      quanti anni ha Maria, qual è il mio colore preferito, come si chiama il direttore, prendi la tazza
  es:
    wifi: cuál es la contraseña del wifi
    shop_hours: a qué hora abre la tienda
    cafe_place: dónde está la cafetería
    toilets: dónde está el baño
    parking: dónde puedo aparcar
    photos: se pueden hacer fotos
    origin: tú de dónde eres
    volume down: puedes hablar más bajo
    repeat: me lo repites
    time: qué hora tienes
    none: cuándo abre la biblioteca, dónde está la salida, vivo en Madrid, tengo doce años, me gusta el fútbol,
      cuántos años tiene Pedro, cuál es mi color favorito, cómo se llama tu jefe
  fr:
    wifi: quel est le mot de passe du wifi
    cafe_hours: à quelle heure ouvre le café
    toilets: où sont les toilettes
    lift: où est l'ascenseur
    tickets: combien coûte l'entrée
    maker: qui est-ce qui t'a fabriqué
    pace down: pouvez-vous parler plus lentement
    nature: est-ce que tu es un vrai humain
    none: quand ouvre la piscine, où est la sortie, j'habite à Paris, j'ai douze ans, j'aime le foot,
      quel âge a Marie, quelle est ma couleur préférée, comment s'appelle le directeur
aside:
  en:
    wifi: can I use your wifi, what's the network key, how can I get on the internet
    shop_hours: what are the shop's hours, how late is the shop open
    cafe_hours: until what time is the cafe serving, when does the cafeteria shut
    cafe_place: which floor is the cafe on, is there somewhere to get a coffee
    toilets: which way is the ladies' room, are there toilets on this floor, I'm looking for the WC
    lift: is there a lift to the top floor, where can I find an elevator
    tickets: what's the price of admission, are tickets expensive
    parking: is parking free, where's the nearest car park
    photos: is it okay to take a picture, can we photograph the paintings
    dogs: may my dog come in
    lost_property: I left my gloves here yesterday, do you have a lost and found
    tours: are there any tours today
    cloakroom: can I hang up my jacket somewhere
    name: what's your name then
    maker: which lab put you together
    origin: whereabouts do you come from
    hobbies: what do you like to do on your days off
    date: do you know what day it is
    volume down: that's much too loud
    volume up: a little louder
    pace down: could you speak a little slower
    repeat: what did you say just now
    trusts_me: don't you trust me
    about_me: what have you found out about me
    doing: what are you busy with
    bad_news: I've just been fired
    good_news: my daughter had a baby
    weather: will it snow tonight
    danger: do robots want to kill us
    none: when does the gym open, what time does the theatre close, where is the library, where are the stairs,
      how much is a postcard, are drones allowed, when is the next train, is there a playground, what's the alarm code,
      my favourite animal is the fox, I come from Wales, I'm forty two, I like jazz, where did I grow up,
      what's my favourite song, how old is your boss, what's that girl's name, who made this table, where does Kim live,
      I'll never forget you, forget about the phone, where is the book, take the phone, no, help me I have fallen,
      what's the tallest tree, I have a cat, how do planes fly, who is your manager's wife
  it:
    wifi: come mi collego a internet
    shop_hours: quando chiude il negozio
    cafe_place: dove posso prendere un caffè
    lift: c'è un ascensore
    parking: dove si parcheggia
    photos: si possono fare foto
    maker: chi è che ti ha fatto
    volume down: abbassa un po' la voce
    repeat: me lo ripeti
    date: sai che giorno è
    none: quando apre la palestra, dov'è la biblioteca, vivo a Napoli, mi piace la musica, quanti anni ha il tuo capo,
      dove sono nato
  es:
    wifi: hay internet aquí
    cafe_hours: a qué hora cierra la cafetería
    lift: dónde está el ascensor
    tickets: cuánto vale la entrada
    dogs: se admiten perros
    name: y tú cómo te llamas
    pace down: puedes hablar un poco más lento
    joke: sabes algún chiste bueno
    unwell: me duele la garganta
    none: a qué hora abre el gimnasio, dónde está la farmacia, soy de Chile, me gusta la música, quién es ese señor,
      qué edad tengo
  fr:
    wifi: comment se connecter à internet
    shop_hours: quand ferme la boutique
    cafe_place: où se trouve le café
    parking: où puis-je me garer
    tours: à quelle heure est la visite guidée
    age: tu as quel âge
    volume up: parlez un peu plus fort
    hobbies: quels sont tes hobbies
    good_news: j'ai eu mon permis
    none: à quelle heure ouvre la pharmacie, où est la bibliothèque, je viens de Belgique, j'aime la musique,
      qui a peint ce tableau, où suis-je né
