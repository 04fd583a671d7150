# Times, conditions and reminders in Spanish. config/times/en.yaml explains the lists.
version: 1
units: {1: "segundo, segundos", 60: "minuto, minutos", 3600: "hora, horas", 86400: "día, días",
  604800: "semana, semanas"}
amounts: {0.25: un cuarto de, 0.5: "media, medio", 1: "un, una, uno", 2: un par de}
hours: {1: una}
fixed_hours: {12: "[el] mediodía", 0: medianoche}
minutes: {15: cuarto, 30: media}
halves: {0: "(de la|por la|esta) mañana", 12: "(de la|por la|esta) tarde", 17: "(de la|por la|esta) noche"}
days: {today: hoy, tomorrow: mañana, monday: el lunes, tuesday: el martes, wednesday: el miércoles,
  thursday: el jueves, friday: el viernes, saturday: el sábado, sunday: el domingo}
states: {"on": "encendida, encendido, prendida, prendido", "off": "apagada, apagado",
  open: "abierta, abierto", closed: "cerrada, cerrado"}
changes: {open: (abra|abre), closed: (cierre|cierra)}
plain_order: ven aquí
phrases:
  about: unos, unas
  and_a_half: y (media|medio)
  and: y, luego, y luego, y después
  then: luego, después
  delay: en, dentro de
  pause: después de
  lasting: durante, por
  at: a las, a la, a
  on_the_hour: en punto
  clock: "{hour} y {minute}, {hour} menos {short}"
  part_of_day: (esta|por la) (mañana|tarde|noche)
  not_a_day: de, la, para, desde, hasta, cada, pasado
  dates: >-
    próximo, próxima, que viene, ayer, pasado, semana, mes, más tarde, enero, febrero, marzo, abril,
    mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
  now: ahora, ahora mismo, ya
  when: cuando, en cuanto
  if: si
  unless: a menos que, a no ser que
  until: hasta que, hasta
  otherwise: si no, de lo contrario
  asking: comprueba, mira, revisa, verifica, pregunta, pregúntale, dime, sabes, ver
  signal: "[yo] [te] diga {words}"
  any_signal: "[yo] te (lo diga|avise)"
  on_signal: a mi señal
  for_signal: "[a] mi señal"
  go_words: ya, ahora, adelante, hazlo, ve, vamos
  speaker_returns: "[yo] (vuelva|regrese)"
  is_back: "[ya] (he vuelto|estoy aquí|volví)"
  arrives: (llegue|venga|vuelva) {name}, {name} (llegue|venga|vuelva|está aquí)
  anyone: alguien
  state: "{thing} (está|están|esté|estén|sigue) {state}, (está|esté) {state} {thing}"
  change: "{thing} se {verb}, se {verb} {thing}"
  not_state: "{thing} no (está|están|esté) {state}"
  exists: (hay|haya|ves) {thing}, {thing} (está|están|esté) {place}
  not_exists: no (hay|haya|ves) {thing}, {thing} no (está|están|esté) {place}
  wait: (espera|quédate|espere) [aquí|ahí|allí]
  hesitation: un (segundo|minuto)
  returning: vuelve [aquí], regresa [aquí]
  before_order: antes de
  after_order: después de
  when_done: cuando (termines|acabes)
  remind: (recuérdame|recordarme|recuérdanos), (recuérdale|recordarle) a {name}, me recuerdas
  alarm: despiértame, avísame, pon (un temporizador|una alarma)
  remind_at: de, para
  reminder_that: que
  please: por favor, gracias
  repeating: cada (día|mañana|noche|hora), todos los días
  idle: por favor, robot, vale, bueno, y, gracias, puedes, podrías, no
  list: >-
    [a] qué (esperas|estás esperando), qué recordatorios tengo, tengo [algún] (recordatorios|recordatorio),
    (dime|cuáles son) (mis|los) recordatorios
  cancel_all: (cancela|cancélalo|anula) todo
  cancel_reminders: (cancela|borra|anula) [todos] (los|mis) recordatorios
  cancel_reminder: (cancela|borra|anula) (el|mi) recordatorio [{words}]
  cancel_order: (cancela|anula) la orden [{words}]
  cancel_named: (cancela|anula) {words}
  cancel_that: cancela [eso], cancélalo
  all: todos, todo, ambos
  resume: reanuda, continúa, sigue
  retime: mejor
