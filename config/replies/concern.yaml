# What follows "Are you all right?" (`comfort`) and "Good news?" (`share_joy`). The words are the
# phrases of an answer. Those under `answer_aside` may come with one, and tell nothing.
en:
  lines:
    comfort_yes: ["Good. Sorry, my mistake.", "I'm glad to hear it."]
    comfort_no: ["I'm sorry to hear that. Tell me if I can do anything."]
    share_joy_yes: ["Wonderful! I'm glad for you."]
    share_joy_no: ["Ah, my mistake."]
    concern_heard: ["I see. I'm here if you need me."]
  words:
    answer_well: fine, good, great, very well, I'm well, I am well, okay, ok, all right, alright,
      not bad, not too bad, never better, no problem, no worries, don't worry, nothing, nothing's wrong,
      nothing is wrong, not sad, just thinking, just reading, just looking, just resting
    answer_unwell: not really, not fine, not good, not great, not well, not okay, not ok,
      not all right, not alright, not so good, not too good, not very good, not very well, not at all,
      not feeling good, not feeling great, not feeling okay, I'm not sure, could be better, so-so, bad,
      awful, terrible
    answer_yes: yes, yeah, yep, sure, of course, I think so
    answer_no: no, nope, nah, not
    answer_aside: I'm, I am, it's, everything's, everything is, all, feeling, doing, really, quite,
      very, oh, well, but, thanks, thank you, for asking, and you, leave me alone, robot
it:
  lines:
    comfort_yes: ["Meglio così. Scusa, ho capito male."]
    comfort_no: ["Mi dispiace. Dimmi se posso fare qualcosa."]
    share_joy_yes: ["Che bello! Mi fa piacere per te."]
    share_joy_no: ["Ah, ho capito male."]
    concern_heard: ["Capisco. Sono qui, se hai bisogno."]
  words:
    answer_well: bene, benissimo, a posto, ok, non c'è male, niente, nessun problema,
      non ti preoccupare, non preoccuparti, tranquillo
    answer_unwell: male, non bene, non sto bene, non va bene, non molto bene, non sto molto bene,
      non mi sento bene, non proprio, non tanto, non molto, per niente, insomma, così così
    answer_yes: sì, certo
    answer_no: no, non
    answer_aside: sto, va, tutto, molto, abbastanza, ma, grazie, mille, e tu, lasciami in pace, robot
es:
  lines:
    comfort_yes: ["Me alegro. Perdona, me he confundido."]
    comfort_no: ["Lo siento. Dime si puedo hacer algo."]
    share_joy_yes: ["¡Qué bien! Me alegro por ti."]
    share_joy_no: ["Ah, me he confundido."]
    concern_heard: ["Entiendo. Aquí estoy si me necesitas."]
  words:
    answer_well: bien, genial, perfectamente, no pasa nada, no es nada, no te preocupes, tranquilo
    answer_unwell: mal, fatal, regular, no estoy bien, no muy bien, no estoy muy bien,
      no me siento bien, no me encuentro bien, no mucho, no del todo, más o menos
    answer_yes: sí, claro, vale
    answer_no: no, la verdad es que no
    answer_aside: estoy, todo, va, muy, bastante, pues, pero, gracias, muchas, y tú, déjame en paz, robot
fr:
  lines:
    comfort_yes: ["Tant mieux. Pardon, j'ai mal compris."]
    comfort_no: ["Je le regrette. Dites-moi si je peux faire quelque chose."]
    share_joy_yes: ["Quelle joie ! Cela me fait plaisir pour vous."]
    share_joy_no: ["Ah, j'ai mal compris."]
    concern_heard: ["Je vois. Je suis là si vous avez besoin de moi."]
  words:
    answer_well: ça va, bien, ça ira, pas mal, ce n'est rien, c'est rien, pas de souci,
      ne t'inquiète pas, ne vous inquiétez pas
    answer_unwell: mal, ça va mal, ça va pas, ça ne va pas, ça va pas bien, ça ne va pas bien, pas bien,
      pas très bien, pas vraiment, pas trop, pas du tout, bof, comme ci comme ça
    answer_yes: oui, ouais, si, bien sûr
    answer_no: non, pas
    answer_aside: je vais, je ne vais, tout va, très, mais, merci, beaucoup, et toi, et vous,
      laisse-moi tranquille, robot
