# Everything that the robot can do, with one entry for each skill. The `skills` of your own
# configuration file add to it, as docs/extending.md shows. docs/reference/files.md has each key.
#
# People can order a skill that has a `verb`. The planner brings about its `needs`, and then sends the
# body a task (msg/Task.msg) with its name, or with that of the `skill` that it names. The comment on
# an entry says what the body does with such a task. A `look`, `attend` or `scan` with the `relation`
# head_only never moves the base: a robot that may not drive unasked is sent no other task unasked.

go:   # drives to within reach of `target`, or to the side of it that `relation` names
  verb:
    senses: travel.v.01, come.v.01, walk.v.01, drive.v.02, enter.v.01, approach.v.01, reach.v.01,
      proceed.v.02, navigate.v.03, advance.v.01, return.v.01, back.v.02, run.v.01, step.v.01
    with_person: follow
    with_object: bring
  roles: [target]
  by_direction: move
  stays: place
  protective: backing_off
  uses: wheels
  fallback: look
  languages:
    en:
      commands: go to, come here
      accept: ["I'm going to {target}.", "Heading for {target}."]
      done: [I'm there., Here I am.]
    it:
      commands: vai, vieni qui
      accept: ["Vado verso {target}."]
    es:
      commands: ve a, ven aquí
      accept: ["Voy hacia {target}."]
    fr:
      commands: va, viens ici
      accept: ["Je vais vers {target}."]

turn:   # faces `target`, or turns by `amount` to the `direction`: left, right or around
  verb: turn.v.01, revolve.v.01, spin.v.01, steer.v.01, pivot.v.01, turn.v.04, rotate.v.06
  roles: [target]
  by_direction: turn
  stays: heading
  uses: gaze
  languages:
    en:
      commands: turn
      accept: [All right., Will do.]
      ask_amount: ["By how many degrees?"]
    it:
      commands: gira
      ask_amount: ["Di quanti gradi?"]
    es:
      commands: gira
      ask_amount: ["¿Cuántos grados?"]
    fr:
      commands: tourne
      ask_amount: ["De combien de degrés ?"]

follow:
  verb: follow.v.01, accompany.v.02, chase.v.01
  roles: [object]
  skill: go
  stays: place
  lasts: true
  languages:
    en:
      commands: follow
      accept: [I'll follow., Lead the way.]
      done: [I'm with you., Right behind you.]
    it: {commands: seguimi}
    es: {commands: sígueme}
    fr: {commands: suis-moi}

find:
  verb: find.v.01, find.v.03, search.v.01, search.v.02, locate.v.01
  roles: [object]
  needs: [at_object]
  skill: look
  report: found
  languages:
    en:
      commands: find
      accept: ["I'll find {object}.", "Let me find {object}."]
    it: {commands: cerca}
    es: {commands: busca}
    fr: {commands: cherche}

look:   # aims the eyes at `target` and dwells, or looks in `direction`
  verb: look.v.01, watch.v.01, view.v.02, gaze.v.01, observe.v.04
  roles: [object]
  by_direction: look
  stays: heading
  uses: gaze
  languages:
    en:
      commands: look at
      accept: [All right., Let me see.]
    it: {commands: guarda}
    es:
      commands: mira
      accept: [De acuerdo., A ver.]
    fr:
      commands: regarde
      accept: [D'accord., Voyons.]

inspect:
  verb: inspect.v.01, check.v.01, check.v.02, examine.v.02, verify.v.01
  roles: [object]
  needs: [at_object]
  skill: look
  report: states
  languages:
    en:
      accept: ["I'll check {object}.", "Let me check {object}."]

# A hand that holds and cannot feel only closes, and tells the memory nothing. Once a person has said
# whether it has the thing, a second `take` follows: with the `state` held, the body reports the thing
# as held, and with the `state` empty it opens the hand.
take:   # picks up `object`
  verb:
    senses: take.v.04, pick_up.v.01, pick_up.v.02, catch.v.04, grasp.v.01, raise.v.02, hold.v.02,
      gather.v.01, collect.v.05, recover.v.01, choose.v.01, take_out.v.06, seize.v.01
    with_target: bring
    prefers: [movable, loose, not_held]
  roles: [object]
  needs: [free_hand, at_object]
  hand: grasps
  assisted: true
  languages:
    en:
      commands: take, pick up
      accept: ["I'll take {object}.", "Getting {object}.", "All right, {object}."]
      accept_cheerful: ["Gladly! I'll get {object}.", "I'll take {object}, with pleasure."]
      accept_gloomy: ["If I must. I'll get {object}.", "Oh, all right. I'll take {object}."]
      done: [I've got it., Got it.]
      help: ["I can't pick it up myself. Please put {object} in my hand."]
      help_unnamed: ["I can't pick it up myself. Please put it in my hand."]
    it:
      commands: prendi
      accept: ["Prendo {object}.", "Vado a prendere {object}."]
      help: ["Non ci riesco senza aiuto. Per favore, mettimi in mano {object}."]
      help_unnamed: ["Non ci riesco senza aiuto. Per favore, mettimi in mano l'oggetto."]
    es:
      commands: coge, toma
      accept: ["Tomo {object}.", "Voy a por {object}."]
      help: ["No puedo hacerlo sin ayuda. Por favor, ponme {object} en la mano."]
      help_unnamed: ["No puedo hacerlo sin ayuda. Por favor, pónmelo en la mano."]
    fr:
      commands: prends
      accept: ["Je prends {object}.", "Je vais chercher {object}."]
      help: ["Je n'y arrive pas sans aide. Mettez {object} dans ma main, s'il vous plaît."]
      help_unnamed: ["Je n'y arrive pas sans aide. Mettez l'objet dans ma main, s'il vous plaît."]

bring:
  verb:
    senses: bring.v.01, bring.v.04, transport.v.02, pass.v.05, deliver.v.02
    prefers: [movable, loose]
  roles: [object, target]
  needs: [holding, at_target]
  skill: put
  to_person: give
  default_target: speaker
  languages:
    en:
      commands: bring me, give
      accept: ["I'll bring {object}.", "Fetching {object}."]
    it:
      commands: portami, dammi
      accept: ["Porto {object}.", "Vado a prendere {object}."]
    es:
      commands: tráeme, dame
      accept: ["Llevo {object}.", "Voy a por {object}."]
    fr:
      commands: apporte-moi, donne-moi
      accept: ["J'apporte {object}.", "Je vais chercher {object}."]

put:   # sets `object` down: in `relation` to `target`, or nearby
  verb:
    senses: put.v.01, drop.v.01, let_go_of.v.01, set_down.v.04, lay.v.02, hang.v.02
    prefers: [movable, loose, held]
  roles: [object]
  needs: [holding, at_target]
  to_person: give
  protective: without_target
  hand: releases
  assisted: true
  languages:
    en:
      commands: put
      accept: ["I'll put {object} down.", "Setting {object} down."]
      help: ["I can't set it down myself. Please take it from my hand."]
    it:
      commands: metti
      accept: ["Poso {object}."]
      help: ["Non riesco a posare le cose. Per favore, prendi quello che ho in mano."]
    es:
      commands: pon
      accept: ["Dejo {object}."]
      help: ["No puedo dejarlo sin ayuda. Por favor, tómalo de mi mano."]
    fr:
      commands: mets
      accept: ["Je pose {object}."]
      help: ["Je ne peux pas poser les objets. Prenez ce que j'ai dans la main, s'il vous plaît."]

plug:   # fits `object` into `target`
  verb:
    senses: plug.v.01, plug.v.05, plug_in.v.01, connect.v.01, attach.v.01, insert.v.01
    prefers: [movable, loose, held]
  roles: [object, target]
  needs: [holding, at_target]
  hand: releases
  languages:
    en:
      commands: plug
      accept: ["I'll plug {object} into {target}.", "All right, {object} goes into {target}."]
      done: [It's plugged in., That's connected.]
      ask_target: ["Into what?", "What should it go into?"]
    it:
      commands: collega
      accept: ["Collego {object}."]
    es:
      commands: enchufa
      accept: ["Conecto {object}."]
    fr:
      commands: branche
      accept: ["Je branche {object}."]

unplug:   # pulls `object` out, and holds it
  verb:
    senses: unplug.v.01, disconnect.v.02, detach.v.01
    source_is_target: true
    prefers: [movable, attached]
  roles: [object]
  needs: [free_hand, at_object]
  protective: always
  hand: grasps
  languages:
    en:
      commands: unplug
      accept: ["I'll unplug {object}.", "Unplugging {object}."]
    it: {commands: scollega}
    es: {commands: desenchufa}
    fr: {commands: débranche}

switch:
  verb: throw.v.06, toggle.v.03, switch_over.v.01
  state_verbs: {on: switch_on.v.01, off: switch_off.v.01}
  roles: [object]
  needs: [at_object]
  skill: set
  protective: switching_off
  languages:
    en: {commands: switch}
    it:
      commands: accendi, spegni
    es:
      commands: enciende, apaga
    fr:
      commands: allume, éteins

open:
  verb: open.v.01
  roles: [object]
  needs: [at_object]
  skill: set
  state: open
  languages:
    en:
      commands: open
      accept: ["I'll open {object}.", "Opening {object}."]
    it: {commands: apri}
    es: {commands: abre}
    fr: {commands: ouvre}

close:
  verb: close.v.01
  roles: [object]
  needs: [at_object]
  skill: set
  state: closed
  languages:
    en:
      commands: close
      accept: ["I'll close {object}.", "Closing {object}."]
    it: {commands: chiudi}
    es: {commands: cierra}
    fr: {commands: ferme}

guide:   # leads `object`, a person, to `target`
  verb: lead.v.01, escort.v.01, usher.v.01
  roles: [object, target]
  skill: go
  stays: place
  languages:
    en: {commands: "guide, take me to", ability: guide people}
    it: {commands: "accompagna, accompagnami", ability: accompagnare le persone}
    es: {commands: "acompaña, llévame", ability: acompañar a la gente}
    fr: {commands: "accompagne, emmène-moi", ability: guider les gens}

say:   # goes to `target`, a person, and passes on a message
  verb: greet.v.01   # the words that begin a message are under `errands` in each language's file
  roles: [target]
  needs: [at_target]
  skill: attend
  languages:
    en: {commands: "tell, ask, greet", ability: pass on messages}
    it: {commands: "chiedi, saluta", ability: portare messaggi}
    es: {commands: "dile, pregunta, saluda", ability: llevar mensajes}
    fr: {commands: "dis, demande, salue", ability: transmettre des messages}

clear:   # takes each thing that is on a piece of furniture to `target`
  verb: clear.v.01, tidy.v.01
  roles: [object, target]
  needs: [holding, at_target]
  skill: put
  languages:
    en: {commands: clear, ability: clear a table}
    it: {commands: sgombra, ability: sgombrare un tavolo}
    es: {commands: despeja, ability: despejar una mesa}
    fr: {commands: débarrasse, ability: débarrasser une table}

point:   # faces `target`, and points at it; also by a robot that cannot handle it
  verb: indicate.v.02
  roles: [object]
  report: found
  uses: gaze
  languages:
    en: {commands: "point at, show me", ability: point things out}
    it: {commands: indica, ability: indicare le cose}
    es: {commands: señala, ability: señalar cosas}
    fr: {commands: montre-moi, ability: montrer des objets}

perform:   # makes the gesture that `state` names; config/motion/requests.yaml has its words
  verb: true
  uses: nothing
  languages:
    en:
      commands: wave, nod, shrug, take a bow
      ability: make gestures
      done: [There you go., How was that?]
    it: {ability: fare gesti}
    es: {ability: hacer gestos}
    fr: {ability: faire des gestes}

routine:   # the mind runs the character's routine that `state` names; the body is sent its steps
  verb: true
  uses: nothing

# The planner and the robot's own goals use the rest.

give:   # hands `object` to `target`, a person
  hand: releases
  assisted: true
  languages:
    en: {help: ["Here you are. Please take it from my hand."]}
    it: {help: ["Ecco qui. Prendi pure quello che ho in mano."]}
    es: {help: ["Aquí tienes. Tómalo de mi mano."]}
    fr: {help: ["Voilà. Prenez ce que j'ai dans la main."]}

set: {}   # touches `object`, and gives it `state`

move:   # drives `amount` in `direction`: forward, backward, left or right
  uses: wheels
  fallback: ""

retreat:   # gets `amount` away from `target`
  uses: wheels
  fallback: ""

attend:   # faces `target`, a person, as a listener does
  uses: gaze

scan:   # turns once round, looking high and low, or only level with the `state` people
  uses: gaze

charge:   # docks at `target`, and stays until the battery is full
  uses: gaze
