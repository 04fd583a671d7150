# Times, conditions and reminders in French. config/times/en.yaml explains the lists.
version: 1
units: {1: "seconde, secondes", 60: "minute, minutes, min", 3600: "heure, heures, h", 86400: "jour, jours",
  604800: "semaine, semaines"}
amounts: {0.25: un quart de, 0.5: une demi, 1: "un, une"}
hours: {1: une}
fixed_hours: {12: midi, 0: minuit}
minutes: {15: "[le] quart", 30: demie}
halves: {0: "[du|ce] matin", 12: "[de l'|cet] après-midi", 15: "[du|ce] soir", 17: cette nuit}
days: {today: "aujourd'hui", tomorrow: demain, monday: lundi, tuesday: mardi, wednesday: mercredi,
  thursday: jeudi, friday: vendredi, saturday: samedi, sunday: dimanche}
states: {"on": "allumée, allumé", "off": "éteinte, éteint", open: "ouverte, ouvert", closed: "fermée, fermé"}
changes: {open: (ouvre|ouvrira), closed: (ferme|fermera)}
plain_order: viens ici
phrases:
  about: environ
  and_a_half: et (demie|demi)
  and: et, puis, et puis, ensuite
  then: puis, ensuite
  delay: dans, d'ici
  pause: après, au bout de
  lasting: pendant
  at: à
  on_the_hour: (heures|heure|h) [pile]
  clock: "{hour} (heures|heure|h) [et] {minute}, {hour} (heures|heure|h) moins {short}"
  part_of_day: ce (matin|soir), cet après-midi, cette nuit
  not_a_day: de, du, le, pour, chaque, après, avant
  dates: >-
    prochain, prochaine, hier, après, semaine, mois, plus tard, janvier, février, mars, avril, mai,
    juin, juillet, août, septembre, octobre, novembre, décembre
  now: maintenant, tout de suite
  when: quand, lorsque, dès que
  if: si, s
  unless: sauf si, à moins que
  until: jusqu'à ce que, jusque, que
  otherwise: sinon
  asking: vérifie, regarde, vois, voir, demande, dis, sais
  signal: je [te] (dis|dirai|dise) {words}
  any_signal: je te le (dis|dirai|dise)
  on_signal: à mon signal
  for_signal: "mon signal"
  go_words: vas-y, go, maintenant, allez, allez-y, fais-le
  speaker_returns: je (reviens|reviendrai|revienne)
  is_back: je suis (de retour|là|revenu|revenue), me revoilà
  arrives: "{name} (arrive|arrivera|vient|viendra|revient|revienne|est là)"
  state: "{thing} (est|sont|sera|soit) [encore] {state}"
  change: "{thing} (se|s|si) {verb}"
  not_state: "{thing} [ne] (est|sont) pas {state}"
  exists: (il y a|tu vois) {thing}, {thing} (est|sont|sera) {place}
  not_exists: il [ne] y a pas [de] {thing}, {thing} [ne] (est|sont) pas {place}
  wait: (attends|attendez|reste|restez) [ici|là]
  hesitation: une (seconde|minute)
  returning: reviens [ici], revenez [ici]
  before_order: avant de
  when_done: quand tu (as|auras) (fini|terminé)
  remind: (rappelle|rappelez) (moi|nous), (rappelle|rappelez|rappeler) à {name}, me rappeler
  reminder_to: de
  alarm: (réveille|réveillez|préviens|prévenez) moi, mets (un minuteur|une alarme|un réveil)
  remind_at: de, pour
  reminder_that: que
  please: s'il te plaît, s'il vous plaît, merci
  repeating: chaque (jour|matin|soir), tous les (jours|matins|soirs)
  idle: s'il te plaît, s'il vous plaît, robot, ok, alors, et, merci, peux-tu, tu peux, pouvez-vous, non
  list: >-
    qu'est-ce que tu attends, qu'attends-tu, tu attends quoi, quels sont mes rappels,
    (ai-je|j'ai) des rappels, (liste|dis-moi) mes rappels
  cancel_all: (annule|annulez) tout
  cancel_reminders: (annule|annulez|supprime) [tous] (les|mes) rappels
  cancel_reminder: (annule|annulez|supprime) (le|mon) rappel [{words}]
  cancel_order: (annule|annulez) l'ordre [{words}]
  cancel_named: (annule|annulez) {words}
  cancel_that: annule [ça], annulez
  all: tous, tout, les 2
  resume: reprends, reprenez, continue, continuez
  retime: plutôt
