# A lab's own skills, and routines.
en:
  lines:
    lacks_tool: ["I need the {words} for that, and I don't know of one that I can take."]
    lacks_state: ["I can't: as far as I know, {object} isn't {states}."]
    has_state: ["I can't while {object} is {states}."]
    cannot_interrupt: ["I can't interrupt what I've already started, but I'll go no further."]
    routine_running: ["I'm in the middle of something. Say cancel if you want me to end it."]
    routine_failed: ["I'll have to end here. I couldn't do step {count}: {words}."]
it:
  lines:
    lacks_tool: ["Mi serve questo, e non so dove prenderlo: {words}."]
    lacks_state: ["Non posso: per quanto ne so, {object} non è {states}."]
    has_state: ["Non posso finché {object} è {states}."]
    cannot_interrupt: ["Non posso interrompere ciò che ho già avviato, ma non andrò oltre."]
    routine_running: ["Sto già facendo una cosa. Di' annulla se vuoi che smetta."]
    routine_failed: ["Devo fermarmi qui. Il passo {count} non è riuscito: {words}."]
es:
  lines:
    lacks_tool: ["Necesito esto, y no sé dónde cogerlo: {words}."]
    lacks_state: ["No puedo: que yo sepa, {object} no está {states}."]
    has_state: ["No puedo mientras {object} esté {states}."]
    cannot_interrupt: ["No puedo interrumpir lo que ya he empezado, pero no seguiré."]
    routine_running: ["Estoy en medio de algo. Di cancela si quieres que lo deje."]
    routine_failed: ["Tengo que terminar aquí. No he podido hacer el paso {count}: {words}."]
fr:
  lines:
    lacks_tool: ["Il me faut ceci, et je ne sais pas où le prendre : {words}."]
    lacks_state: ["Je ne peux pas : à ma connaissance, {object} n'est pas {states}."]
    has_state: ["Je ne peux pas tant que {object} est {states}."]
    cannot_interrupt: ["Je ne peux pas interrompre ce que j'ai lancé, mais je n'irai pas plus loin."]
    routine_running: ["Je suis déjà en train de faire quelque chose. Dites annule pour que j'arrête."]
    routine_failed: ["Je dois m'arrêter ici. Je n'ai pas pu faire l'étape {count} : {words}."]
