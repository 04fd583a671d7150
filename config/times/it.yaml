# Times, conditions and reminders in Italian. config/times/en.yaml explains the lists.
version: 1
units: {1: "secondo, secondi", 60: "minuto, minuti", 3600: "ora, ore", 86400: "giorno, giorni",
  604800: "settimana, settimane"}
amounts: {0.25: un quarto di, 0.5: "mezz, mezza, mezzo", 1: "un, una, uno", 2: un paio di}
hours: {1: una}
fixed_hours: {12: mezzogiorno, 0: mezzanotte}
minutes: {15: un quarto, 30: "mezza, mezzo"}
halves: {0: "[di|della] mattina, del mattino, stamattina", 12: "[di|del] pomeriggio",
  15: "[di|della] sera, stasera", 17: "di notte, stanotte"}
days: {today: oggi, tomorrow: domani, monday: lunedì, tuesday: martedì, wednesday: mercoledì,
  thursday: giovedì, friday: venerdì, saturday: sabato, sunday: domenica}
states: {"on": "accesa, acceso, accese, accesi", "off": "spenta, spento, spente, spenti",
  open: "aperta, aperto", closed: "chiusa, chiuso"}
changes: {open: apre, closed: chiude}
plain_order: vieni qui
phrases:
  about: circa
  and_a_half: e (mezza|mezzo)
  and: e, poi, e poi
  then: poi
  delay: tra, fra
  pause: dopo
  lasting: per
  at: alle [ore], all, a
  on_the_hour: in punto
  clock: "{hour} e {minute}, {hour} meno {short}"
  part_of_day: stamattina, stasera, stanotte, (questo|nel) pomeriggio
  not_a_day: di, per, da, entro, ogni, dopo, prima di
  dates: >-
    prossimo, prossima, ieri, dopodomani, settimana, mese, più tardi, gennaio, febbraio, marzo, aprile,
    maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre
  now: ora, adesso, subito
  when: quando, appena, non appena
  if: se
  unless: a meno che [non]
  until: finché [non], fino a quando [non], fino a che [non]
  otherwise: altrimenti, se no, sennò
  asking: controlla, vedi, guarda, verifica, chiedi, dimmi, sai
  signal: "[ti] dico {words}"
  any_signal: te lo dico [io], lo dico io
  on_signal: al mio (segnale|via)
  for_signal: "il mio (segnale|via)"
  go_words: vai, via, ora, adesso, fallo, vai pure
  speaker_returns: torno, ritorno
  is_back: sono (tornato|tornata|qui), eccomi
  arrives: (arriva|torna|viene) {name}, {name} (arriva|torna|viene|è qui)
  anyone: qualcuno
  state: "{thing} (è|sono|sia) [ancora] {state}"
  change: "{thing} si {verb}, si {verb} {thing}"
  not_state: "{thing} non (è|sono) {state}"
  exists: (c'è|ci sono|vedi) {thing}, {thing} (è|sono) {place}
  not_exists: non (c'è|ci sono|vedi) {thing}, {thing} non (è|sono) {place}
  wait: (aspetta|resta|attendi|rimani) [qui|qua|lì|là]
  hesitation: un (secondo|minuto)
  returning: torna [qui|da me]
  before_order: prima di
  when_done: quando hai finito
  remind: (ricordami|ricordarmi|ricordaci), (ricorda|ricordare) a {name}, mi ricordi
  reminder_to: di
  alarm: svegliami, avvisami, (metti|imposta) (un timer|una sveglia|la sveglia)
  remind_at: di, per
  reminder_that: che
  please: per favore, per piacere, grazie
  repeating: ogni (giorno|mattina|sera|ora), tutti i giorni
  idle: per favore, per piacere, robot, ok, allora, e, grazie, puoi, potresti, no
  list: >-
    [che] cosa (aspetti|stai aspettando), (che|quali) promemoria ho, ho [dei] promemoria,
    (elenca|dimmi|quali sono) i [miei] promemoria
  cancel_all: (annulla|cancella) tutto
  cancel_reminders: (annulla|cancella) [tutti] i [miei] promemoria
  cancel_reminder: (annulla|cancella) il [mio] promemoria [{words}]
  cancel_order: annulla l'ordine [{words}]
  cancel_named: (annulla|cancella) {words}
  cancel_that: annulla, annullalo
  all: tutti, tutto, entrambi
  resume: riprendi, continua
  retime: anzi, facciamo
