# What a listener says to show that they follow. An utterance made of these alone neither interrupts
# the robot nor gets a reply. Capitals, accents, hyphens and doubled letters do not count.
version: 1
languages:
  en:
    # These may also answer a question, once the robot has finished asking it.
    assents: uh huh, uhuh, mm hm, mhm, um hm, yeah, yes, yep, yup, yah, ok, okay, kay, right,
      alright, all right, sure, exactly, that's right, of course, true, indeed, got it, gotcha
    # These never do.
    others: i see, i know, i understand, understood, makes sense, that makes sense, fair enough,
      oh, ah, aha, uh, um, er, erm, mm, hm, wow, cool, really, interesting, ha, heh, lol, laughs,
      laughing, laughter, chuckles
  it:
    assents: mm hm, mhm, uh huh, sì, già, ok, okay, certo, esatto, giusto, va bene, vabbè,
      d'accordo, vero, è vero, infatti, chiaro
    others: ho capito, capisco, capito, ecco, lo so, ah, aha, oh, eh, ehm, mm, hm, mh, wow, davvero,
      ma dai, interessante, ha, lol, risata, risate, ride
  es:
    assents: mm hm, mhm, ajá, ujú, sí, ya, ok, okay, vale, claro, exacto, de acuerdo, cierto,
      eso es, es verdad, bueno
    others: ya veo, entiendo, entendido, lo sé, ah, aha, oh, em, mm, hm, vaya, guau, en serio,
      interesante, ja, lol, risa, risas
  fr:
    assents: mm hm, mhm, hum hum, oui, ouais, ok, okay, d'accord, bien sûr, exactement,
      tout à fait, c'est ça, c'est vrai, voilà, en effet
    others: je vois, je comprends, compris, je sais, ah, ah bon, aha, oh, euh, mm, hm, hum, waouh,
      cool, vraiment, intéressant, ha, lol, mdr, rire, rires
