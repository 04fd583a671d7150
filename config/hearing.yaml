# What Whisper is led to expect, beside the names of known things and each language's `commands`.
# A language that is not here gets its `commands` as the examples.
version: 1
languages:
  en:
    # Whisper takes these for what was said just before, and goes on in their manner. So write
    # sentences: after a list of words it hears lists.
    examples: Take this and put it there. Pick up that one and bring me it. Plug it in. What's that?
      Don't take that. Go to the door, come here, follow me. Find it and look at it. Turn left.
      Turn right. Switch it on. Open it. Close it. Yes. No. Go. Stop.
    # Whole utterances. Each is tried against a doubtful one of as many words.
    short: yes, go, left, right, go there, come here, turn left, turn right, well done, never mind
    # The same, for stops, cries and negations. A text that holds one is kept on less evidence.
    urgent: stop, wait, no, don't, do not, ouch, ow, help, careful, let go
  it:
    examples: Prendi questo e mettilo lì. Portami quello. Non prendere quello. Vieni qui. Seguimi.
      Cerca la cosa e guarda là. Accendi la luce. Spegni il resto. Apri la mano. Chiudi la mano.
      Sì. No. Fermati.
    short: sì, vai, vieni qui, seguimi, grazie
    urgent: fermati, fermo, stop, aspetta, basta, no, non, ahi, aiuto, attento
  es:
    examples: Coge esto y ponlo allí. Tráeme eso. No cojas eso. Ven aquí. Sígueme. Busca la cosa
      y mira allá. Enciende la luz. Apaga el resto. Abre la mano. Cierra la mano. Sí. No. Para.
    short: sí, ven aquí, sígueme, gracias
    urgent: para, alto, stop, espera, basta, no, ay, socorro, cuidado
  fr:
    examples: Prends ça et mets-le là. Apporte-moi ça. Ne prends pas ça. Viens ici. Suis-moi.
      Cherche la chose et regarde là-bas. Allume la lumière. Éteins le reste. Ouvre la main.
      Ferme la main. Oui. Non. Arrête.
    short: oui, viens ici, suis-moi, merci
    urgent: arrête, stop, attends, non, pas, aïe, au secours, attention
