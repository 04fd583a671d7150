# What is known of gestures without learning. docs/expression.md explains it.
version: 1

# By the kind of line. A score of 1 is always shown; a lower one competes with the model's guesses.
# `points` is the share of such lines that point at what they mention.
kinds:
  accept: {gesture: nod, score: 0.6, points: 0.4, never: [point_away, point_listener, point_self, wave, go_away, come_here]}
  report: {points: 0.5, never: [wave]}
  answer: {never: [wave]}
  question: {gesture: ask, score: 0.8, never: [point_away, nod, wave]}
  refusal: {gesture: shake_head, score: 1, points: 0.5, never: [nod, cheer, clap, bow, welcome, offer, point_away, wave],
            faces: [afraid, angry, sad, disgusted]}
  cannot: {gesture: shake_head, score: 0.7, points: 0.5, never: [nod, cheer, clap, point_away, point_self, wave],
           expression: sad, faces: [sad, thinking]}
  not_understood: {gesture: shrug, score: 0.95, never: [nod, cheer, clap, wave], expression: thinking, faces: [thinking]}

# These show what their word means, so they are not made on a word that is denied.
literal: [big, small, tall, low, long, round, flat, up, down, everything, together, apart, rolling,
          come_here, go_away, cheer, clap, nod, welcome, fist, surprise, flinch, slump]

# These pass unnoticed where they do not quite fit. Any other needs a surer guess.
plain: [ask, beat, beat_both, nod, shake_head, point_self, point_listener, point_away]

# These leave the arms free, so an arm's stroke may come on the very next word.
head: [nod, shake_head, tilt_head]

# What may stand in for a gesture that has just been used.
alike:
  ask: [tilt_head, offer]
  nod: [beat]
  beat: [beat_both, chop]
  beat_both: [beat]
  point_self: [beat]
  point_listener: [offer, beat]
  point_away: [beat, offer]
  shrug: [tilt_head]
  think: [tilt_head]
  bow: [hand_on_heart]
  cheer: [clap]

# `pointers` take the stroke of point_at where a thing's label is not in the line.
# `gestures` and `expressions` serve a language that the model was not trained on.
languages:
  en:
    negations: [not, no, never, cannot, neither, nor, nothing, nobody, none, hardly, barely, scarcely, without,
                dont, cant, wont, isnt]
    pointers: [this, these, that, those, there, here, that's, there's, here's, it, it's]
    greetings: [hello, hi, hiya, howdy, greetings, goodbye, bye, bye-bye, farewell, good morning, good afternoon,
                good evening, good night, goodnight]
  it:
    negations: [non, no, mai, né, niente, nessuno, senza]
    pointers: [questo, questa, questi, queste, quello, quella, quelli, quelle, qui, qua, lì, là, ecco]
    greetings: [ciao, salve, buongiorno, buonasera, buonanotte, arrivederci, a presto, addio]
    gestures:
      nod: [sì, certo, va bene, d'accordo, fatto, capisco, volentieri, prego, di niente, esatto]
      shake_head: [no, non, mai, niente]
      shrug: [non lo so, non so, forse, chissà, boh]
      point_self: [io, mio, mia, mi sento, sto]
      point_listener: [tu, te, tuo, tua, voi]
      point_away: [laggiù, lassù, là, fuori]
      bow: [grazie]
      hand_on_heart: [mi dispiace, scusa, scusami, prometto]
      big: [grande, grosso, grossa, enorme]
      small: [piccolo, piccola, minuscolo]
      tall: [alto, alta]
      long: [lungo, lunga]
      round: [rotondo, rotonda]
      everything: [tutto, tutti, tutte]
      either_or: [oppure]
      come_here: [vieni, seguimi]
      halt: [fermo, fermati, aspetta]
      look_around: [cerco, cercare, intorno]
      cheer: [evviva, fantastico]
      flinch: [ahi, ahia]
    expressions:
      happy: [ciao, grazie, volentieri, piacere, felice, evviva]
      sad: [mi dispiace, triste, purtroppo]
      afraid: [paura, ahi, ahia]
      angry: [rabbia, arrabbiato]
      thinking: [forse, non so, non lo so]
  es:
    negations: [no, nunca, jamás, ni, nada, nadie, sin]
    pointers: [este, esta, esto, estos, estas, ese, esa, eso, aquel, aquella, aquí, ahí, allí, allá]
    greetings: [hola, adiós, buenos días, buenas tardes, buenas noches, hasta luego, hasta pronto]
    gestures:
      nod: [sí, claro, vale, de acuerdo, hecho, listo, entiendo, de nada, con gusto]
      shake_head: [no, nunca, jamás]
      shrug: [no lo sé, no sé, quizá, quizás, tal vez]
      point_self: [yo, mi, mí, me siento, estoy]
      point_listener: [tú, ti, tu, usted, ustedes]
      point_away: [allí, allá, fuera]
      bow: [gracias]
      hand_on_heart: [lo siento, perdón, perdona, prometo]
      big: [grande, enorme, gigante]
      small: [pequeño, pequeña, diminuto]
      tall: [alto, alta]
      long: [largo, larga]
      round: [redondo, redonda]
      everything: [todo, todos, todas]
      either_or: [o]
      come_here: [ven, sígueme]
      halt: [espera, detente]
      look_around: [busco, buscar, buscaré, alrededor]
      cheer: [hurra, genial]
      flinch: [ay]
    expressions:
      happy: [hola, gracias, gusto, placer, feliz, genial]
      sad: [lo siento, triste]
      afraid: [miedo, ay]
      angry: [enfadado, enojado]
      thinking: [quizá, quizás, no sé, no lo sé]
  fr:
    negations: [ne, pas, non, jamais, ni, rien, sans]
    pointers: [celui-ci, celle-ci, celui-là, celle-là, ceci, cela, ça, ce, cet, cette, ici, là, là-bas, voici, voilà]
    greetings: [bonjour, bonsoir, salut, coucou, au revoir, à bientôt, bonne nuit]
    gestures:
      nod: [oui, d'accord, bien sûr, entendu, c'est fait, voilà, je vois, volontiers, avec plaisir, de rien, très bien]
      shake_head: [non, pas, jamais]
      shrug: [ne sais pas, peut-être, aucune idée]
      point_self: [moi, mon, ma, me sens, je suis]
      point_listener: [toi, tu, vous, votre]
      point_away: [là-bas, dehors]
      bow: [merci]
      hand_on_heart: [désolé, désolée, pardon, promis]
      big: [grand, grande, gros, grosse, énorme]
      small: [petit, petite, minuscule]
      tall: [haut, haute]
      long: [long, longue]
      round: [rond, ronde]
      everything: [tout, tous, toutes]
      either_or: [ou]
      come_here: [viens, venez, suis-moi]
      halt: [attends, attendez, arrête]
      look_around: [cherche, chercher, autour]
      cheer: [hourra, génial]
      flinch: [aïe]
    expressions:
      happy: [bonjour, salut, merci, volontiers, plaisir, heureux, content, génial]
      sad: [désolé, désolée, triste]
      afraid: [peur, aïe]
      angry: [colère, fâché]
      thinking: [peut-être, ne sais pas]
