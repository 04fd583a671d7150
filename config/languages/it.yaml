# Italian. en.yaml explains the keys that it shares with this file.
version: 1
name: Italian
wordnet: ita
head: first
commands: prendi, metti, portami, dammi, collega, scollega, vai, vieni qui, seguimi, cerca, guarda,
  gira, accendi, spegni, apri, chiudi, fermati, sì, no

splits: {al: a il, allo: a il, alla: a la, all: a il, ai: a i, agli: a i, alle: a le,
  del: di il, dello: di il, della: di la, dell: di il, dei: di i, degli: di i, delle: di le,
  dal: da il, dallo: da il, dalla: da la, dall: da il, dagli: da i, dalle: da le,
  nel: in il, nello: in il, nella: in la, nell: in il, nei: in i, negli: in i, nelle: in le,
  sul: su il, sullo: su il, sulla: su la, sull: su il, sui: su i, sugli: su i, sulle: su le,
  col: con il, d: di, ad: a, ed: e, c: ci, dov: dove, cos: cosa, quest: questo, quell: quello,
  dammi: dare mi, dammelo: dare mi lo, dammela: dare mi la, dimmi: dire mi, fammi: fare mi}
# Pronouns that may be joined to the end of a verb, or stand before it.
clitics: mi, me, ti, te, ci, ce, lo, la, li, le, ne, l, gli
# An ending, and what may replace it in the dictionary form; "-" is nothing.
endings:
  noun: {i: "o, e, a, io", e: a, chi: co, ghi: go, che: ca, ghe: ga, ino: o, ina: a, etto: o, etta: a}
  adjective: {a: o, i: "o, e, io", e: o, chi: co, che: co, ghi: go, ghe: go, issimo: "o, e", issima: "o, e"}
  verb: {a: are, i: "ere, ire, are, iare", chi: care, ghi: gare, r: re, ate: are, ete: ere, ite: ire,
    iamo: "are, ere, ire", isci: ire, eresti: "are, ere", iresti: ire}
# Irregular forms.
forms:
  andare: vai, va, vada, andiamo
  venire: vieni, venga
  dare: dai, dam, dia, daresti
  togliere: togli
  tenere: tieni
  raccogliere: raccogli
  porre: poni, riponi
  fare: fai, fa
  mantenere: mantieni
  uscire: esci
  spegnere: spengi, spenga
  grande: maggiore
  piccolo: minore
means:
  andare: travel.v.01
  andare a prendere: take.v.04
  muovere: travel.v.01
  spostare: travel.v.01
  allontanare: travel.v.01
  avvicinare: approach.v.01
  raggiungere: reach.v.01
  tornare: travel.v.01
  entrare: enter.v.01
  uscire: travel.v.01
  recare: travel.v.01
  girare: turn.v.01
  ruotare: turn.v.01
  seguire: follow.v.01
  cercare: search.v.01
  trovare: find.v.03
  guardare: look.v.01
  aprire: open.v.01
  chiudere: close.v.01
  mettere: put.v.01
  collocare: put.v.01
  raccogliere: take.v.04
  recuperare: take.v.04
  connettere: connect.v.01
  attaccare: connect.v.01
  disconnettere: unplug.v.01
  prendere: take.v.04
  togliere: take.v.04
  portare: bring.v.01
  passare: pass.v.05
  dare: pass.v.05
  lasciare: put.v.01
  lasciare cadere: drop.v.01
  rilasciare: let_go_of.v.01
  buttare: put.v.01
  controllare: check.v.01
  collegare: connect.v.01
  staccare: unplug.v.01
  scollegare: unplug.v.01
  accendere: switch_on.v.01
  attivare: switch_on.v.01
  avviare: switch_on.v.01
  riavviare: switch_on.v.01
  spegnere: switch_off.v.01
  disattivare: switch_off.v.01
  fermare: switch_off.v.01
  cellulare: cellphone
  telefonino: cellphone
  portatile: laptop
  telecomando: remote control
  tazza: cup
  tavolo: table
  scatola: box
  comodino: nightstand
  salotto: living room
  salone: living room
  bancone: counter
  presa: socket
  molletta: clip
  ugello: nozzle
sounds: {ch: k, qu: k, c: k, h: ""}

words:
  filler: ehm, eh, beh, allora, dunque, ehi, hey, ora, adesso, subito, anche, pure, forse, magari,
    lentamente, velocemente, piano, rapidamente, gentilmente, di nuovo, eventuali
  please: per favore, per piacere, per cortesia, cortesemente, ti prego, per me
  address: robot, rapport
  request: puoi, potresti, può, potrebbe, potete, riesci a, riusciresti a, devi, dovresti, vuoi,
    ti dispiace, ti dispiacerebbe, perché non, voglio che, voglio che tu, vorrei che, vorrei che tu,
    prova a, aiutami a, possiamo, ho bisogno che
  wish: vorrei, voglio, ho bisogno di, mi serve, mi servono, mi servirebbe, posso avere, desidero,
    mi piacerebbe
  subject: io, noi, ho, abbiamo, sto, devo
  stop: fermati, ferma, fermo, ferma ti, stop, alt, basta, aspetta, smettila, non muoverti, fermi
  and: e, poi, e poi, quindi, ma, dopo, infine
  or: o, oppure
  not: non, tranne, eccetto, invece di
  correction: invece, anzi, piuttosto, cioè, volevo dire, intendo
  restart: anzi, cioè, no, volevo dire, scusa
  copula: è, sono, sta, stanno, era, si trova, si trovano, dovrebbe essere, dovrebbero essere,
    deve essere, sia, siano
  relative: che, dove, cui
  exists: c'è, ci sono, c'era, ci sia, ci siano, ecco, vedo
  whether: se, che
  naming: chiama, chiamato, chiamata
  of: di
  mine: mio, mia, miei, mie, il mio, la mia, i miei, le mie
  more: più
  most: estrema, estremo, tutto a
  least: meno
  generic: cosa, cose, oggetto, oggetti, coso, roba, uno, una, qualcosa
  part: pezzo, fetta, fette, paio, po
  scene: scena, schermo, immagine, gruppo, griglia
  side: lato, parte, angolo
  facing: rivolto, rivolta, rivolti, girato, girata, orientato, orientata
  aside: colore, di colore, molto, posto, posta, situato, situata, appoggiato, appoggiata, proprio,
    solo, un po, si

values:
  determiner:
    definite: il, lo, la, l, i, gli, le, mio, mia, miei, mie, il mio, la mia, i miei, le mie, tuo, tua,
      suo, sua, nostro, nostra
    indefinite: un, uno, una, qualche, alcuni, alcune, un po di, qualsiasi, qualunque, parecchi,
      parecchie, qualcosa
    deictic: questo, questa, questi, queste, quel, quello, quella, quelli, quelle, quei, quegli
    all: tutti, tutte, ogni, entrambi, entrambe, tutto
    other: altro, altra, altri, altre
    another: un altro, un altra
  pronoun: {one: "lo, la, l, ne, esso, essa", many: "li, le"}
  person: {speaker: "mi, me, ci, ce", self: "ti, te, tu", other: "lui, lei, gli, loro"}
  spot: {here: "qui, qua", there: "lì, là, laggiù, lassù"}
  number: {0.5: mezzo, 2: due, 3: tre, 4: quattro, 5: cinque, 6: sei, 7: sette, 8: otto, 9: nove,
    10: dieci, 20: venti, 30: trenta, 45: quarantacinque, 90: novanta, 180: centottanta}
  ordinal: {1: "primo, prima", 2: "secondo, seconda", 3: "terzo, terza", 4: "quarto, quarta",
    5: "quinto, quinta", -1: "ultimo, ultima", -2: "penultimo, penultima"}
  unit: {1: "metro, metri", 0.01: "centimetro, centimetri", 0.5: "passo, passi",
    0.0174533: "grado, gradi, °"}
  relation:
    to: a, verso, fino a
    on: su, sopra, sopra a, sopra di, in cima a
    in: in, dentro, dentro a, all interno di
    under: sotto, sotto a, sotto di
    near: vicino, vicino a, vicina a, accanto, accanto a, presso, di fianco a, a fianco di, contro
    nearest: più vicino a, più vicina a
    away_from: lontano da, lontana da, via da, più lontano da, più lontana da
    behind: dietro, dietro a, dietro di
    in_front_of: davanti, davanti a, di fronte a
    between: tra, fra
    from: da, fuori da
    with: con, insieme a
    for: per
    via: attraverso, lungo
  place:
    left: sinistra, sinistro
    right: destra, destro
    top: alto, superiore, sopra
    bottom: basso, inferiore, sotto
    front: davanti, anteriore, vicino, vicina
    back: dietro, fondo, posteriore, lontano, lontana
    middle: centro, centrale, mezzo
    corner: angolo
  utmost: {left: più a sinistra, right: più a destra, top: più in alto, bottom: più in basso,
    front: "più vicino, più vicina", back: "più lontano, più lontana"}
  line: {row: "fila, riga", column: colonna}
  orientation: {towards: "di fronte, frontale", away: di spalle, side: "di lato, di profilo"}
  direction: {forward: "avanti, dritto, diritto", backward: indietro, left: sinistra, right: destra,
    around: "intorno, in giro", up: su, down: giù}
  particle: {down: giù, up: su, away: via, out: fuori}
  question:
    where: dove, sai dove, dimmi dove
    what: cosa, che cosa, quale
    holding: cosa hai in mano, che cosa hai in mano, cosa tieni, cosa stai tenendo
    abilities: cosa sai fare, che cosa sai fare, cosa puoi fare, che cosa puoi fare
    why: perché, come mai
    feeling: come stai, come ti senti, stai bene
    why_feeling: perché sei triste, perché sei felice, perché sei arrabbiato, che succede
    count: quanti, quante
    exists: c'è, ci sono, vedi
    other: come, quando, chi
  social:
    greeting: ciao, salve, buongiorno, buonasera
    farewell: arrivederci, addio, buonanotte, a presto
    thanks: grazie, grazie mille, ti ringrazio
    praise: bravo, brava, bravissimo, ben fatto, ottimo, ottimo lavoro, perfetto, bene
    insult: stupido, stupida, inutile, idiota, scemo, cretino, ti odio
    apology: scusa, scusami, mi dispiace, perdonami
    yes: sì, certo, va bene, ok, d'accordo, esatto
    no: no, sbagliato, no grazie
    never_mind: lascia stare, lascia perdere, non importa, annulla, fa niente

# Pairs are masculine, then feminine. The first noun under `means` for a type is its name.
naming:
  article: il, la
  elided_article: l'
  feminine_endings: a, ione, trice
  other_gender: chiave, luce, mano, carne, torre, radio, foto, parete, pigiama
  nounless: quello {adjective}, quella {adjective}
  adjectives: {big: grande, small: "piccolo, piccola", red: "rosso, rossa", orange: arancione,
    yellow: "giallo, gialla", green: verde, blue: blu, purple: viola, pink: rosa, brown: marrone,
    black: "nero, nera", white: "bianco, bianca", grey: "grigio, grigia"}
  places: {left: alla tua sinistra, right: alla tua destra, middle: al centro, front: più vicino a te,
    back: più lontano da te, top: in alto, bottom: in basso, ahead: davanti a te,
    behind: dietro di te, held: nella mia mano}
  relations: {on: "su {}", in: "in {}", near: "accanto a {}"}
  contractions: {su il: sul, su la: sulla, su l': sull', in il: nel, in la: nella, in l': nell',
    a il: al, a la: alla, a l': all'}
  either: "{} o {}?"
  which: ["Quale {}? Puoi indicarlo?", "Quale {}? Puoi indicarla?"]
  anything: oggetto
  speaker: te
  robot: me
  spot: quel punto
