# How people ask for a gesture. A lab's own gestures bring their words with them, as `asked_as`.
#
# verbs     orders that are complete: "wave"
# nouns     what follows a frame and any articles: "give me a little wave"
# called    with one of these, any gesture's name will do: "do the either or gesture"
# tails     what may follow, and changes nothing: "at me"
# towards   leads in to whom it is for: "wave at Kim"
# giving    frames that the person may follow at once: "give Kim a wave"
en:
  frames: do, perform, make, take, give, give me, give us, give everyone, give everybody, show me, show us,
    let me see, let's see, show me how you, show us how you, let me see you, let's see you, how about, strike
  articles: a, an, the, your, another, one more, little, big, quick, nice, small, deep, best, friendly
  called: gesture, pose, move, sign
  tails: at me, to me, for me, at us, to us, for us, at everyone, to everyone, at everybody, to everybody,
    back, a bit, a little, once, one more time, for the camera, for the photo, for everyone, for everybody,
    for the audience, to the audience
  towards: at, to, for
  giving: give, show
  verbs:
    wave: wave, wave your hand, wave your arm, wave your hands, wave hello, wave hi, wave goodbye, wave bye,
      wave bye bye
    nod: nod, nod your head, nod yes
    shake_head: shake your head, shake your head no
    tilt_head: tilt your head, cock your head
    shrug: shrug, shrug your shoulders
    bow: bow, bow down, bow your head
    clap: clap, clap your hands, applaud, put your hands together
    cheer: cheer, celebrate, raise your arms, put your hands up, throw your hands up
    sigh: sigh
    flinch: flinch, act scared, look scared
    slump: slump, act sad, look sad
    surprise: act surprised, look surprised
    think: look thoughtful, pretend to think
    come_here: beckon
    welcome: open your arms, spread your arms
    fist: clench your fist, shake your fist
    hands_on_hips: put your hands on your hips
    hand_on_heart: put your hand on your heart
    point_self: point at yourself, point to yourself
  nouns:
    wave: wave
    nod: nod
    shake_head: head shake, shake of the head
    tilt_head: head tilt
    shrug: shrug
    bow: bow
    clap: clap, round of applause, applause
    cheer: cheer
    sigh: sigh
    fist: fist
it:
  frames: fai, fa, fare, fammi, facci, farmi, farci, faresti, faccia, esegui, eseguire, mostrami, mostraci,
    mostrarmi, fammi vedere
  articles: un, uno, una, il, lo, la, l, tuo, bel, piccolo, altro
  called: gesto, gesto del, gesto della, gesto di
  tails: per me, per noi, a me, a noi, a tutti, un po
  towards: a, verso
  verbs:
    wave: saluta con la mano, salutare con la mano, salutami con la mano, salutarmi con la mano,
      agita la mano, agitare la mano, fai ciao, fare ciao, fai ciao con la mano, fare ciao con la mano,
      fammi ciao, fammi ciao con la mano
    nod: annuisci, annuire, fai sì con la testa, fare sì con la testa, fai di sì con la testa
    shake_head: scuoti la testa, scuotere la testa, fai no con la testa, fai di no con la testa
    tilt_head: inclina la testa, inclinare la testa
    shrug: alza le spalle, alzare le spalle, fai spallucce, fare spallucce, scrolla le spalle
    bow: inchinati, inchinarti
    clap: applaudi, applaudire, batti le mani, battere le mani
    cheer: esulta, esultare, alza le braccia, alzare le braccia
    sigh: sospira, sospirare
  nouns: {wave: "saluto, saluto con la mano", nod: "cenno, cenno del capo", bow: inchino, clap: applauso,
    sigh: sospiro, fist: pugno}
es:
  frames: haz, hacer, haga, hazme, haznos, hacerme, haces, harías, muéstrame, enséñame, dame
  articles: un, una, el, la, tu, pequeño, pequeña, otro, otra
  called: gesto, gesto de, gesto del
  tails: para mí, para nosotros, a todos, un poco
  towards: a, hacia
  verbs:
    wave: saluda con la mano, saludar con la mano, salúdame con la mano, saludarme con la mano,
      agita la mano, agitar la mano, di adiós con la mano
    nod: asiente, asentir, asiente con la cabeza, asentir con la cabeza, di que sí con la cabeza
    shake_head: niega con la cabeza, negar con la cabeza, sacude la cabeza, di que no con la cabeza
    tilt_head: inclina la cabeza, inclinar la cabeza, ladea la cabeza
    shrug: encógete de hombros, encogerte de hombros, encoge los hombros, encoger los hombros
    bow: inclínate, inclinarte
    clap: aplaude, aplaudir, da palmas, dar palmas
    cheer: celebra, levanta los brazos, levantar los brazos
    sigh: suspira, suspirar
  nouns: {wave: "saludo, saludo con la mano", bow: reverencia, clap: aplauso, sigh: suspiro, fist: puño}
fr:
  frames: fais, faire, faites, fais-moi, faites-moi, fais-nous, montre-moi, montrez-moi, exécute
  articles: un, une, le, la, l, ton, ta, petit, petite, autre
  called: geste, geste de, geste du
  tails: pour moi, pour nous, un peu
  towards: à, vers
  verbs:
    wave: fais coucou, faire coucou, faites coucou, fais-moi coucou, salue de la main, saluer de la main,
      agite la main, agiter la main, fais signe de la main, faire signe de la main
    nod: hoche la tête, hocher la tête, hochez la tête, acquiesce, fais oui de la tête
    shake_head: secoue la tête, secouer la tête, secouez la tête, fais non de la tête
    tilt_head: penche la tête, pencher la tête
    shrug: hausse les épaules, hausser les épaules, haussez les épaules
    bow: incline-toi, inclinez-vous, t'incliner
    clap: applaudis, applaudir, applaudissez, tape dans tes mains, tape des mains
    cheer: lève les bras, lever les bras
    sigh: soupire, soupirer
  nouns: {wave: "signe de la main, coucou", nod: signe de tête, bow: révérence, sigh: soupir, fist: poing}
