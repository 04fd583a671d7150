# French. Model-written. en.yaml says what each key is for.
version: 1

function_words: le, la, les, l, un, une, des, de, d, du, à, au, aux, en, dans, avec, sur, pour, par, et, ou, mais, si,
  s, ne, n, pas, que, qu, quoi, qui, comment, où, quand, combien, quel, quelle, quels, quelles, pourquoi, je, j, tu,
  vous, il, elle, on, me, m, te, t, se, moi, toi, mon, ma, mes, ton, ta, tes, votre, vos, ce, c, ça, cette, est, sont,
  suis, es, êtes, y, a, ai, as, avez, peux, peut, puis, pouvez, sais, savez, veux, voudrais, dois, dis, dire, plaît,
  trouve, trouvent, trouver, ici, aujourd, hui, heure, cherche
asking_for:
  place: où est, où sont, où se, où puis-je, où peut-on, c'est où, quelle distance, quel étage
  time: quand, quelle heure, horaires
  price: coûte, coûtent, prix, tarif
lead_ins: tu sais, sais-tu, vous savez, savez-vous, peux-tu me dire, tu peux me dire, pouvez-vous me dire,
  s'il te plaît, s'il vous plaît
listener: tu, te, t, toi, ton, ta, tes, vous, votre, vos, on, robot, robots, ça va
speaker: je, j, me, m, moi, mon, ma, mes
vocatives: hé, alexa, siri
voice: volume, voix, son
negation: ne, n, pas, jamais, pourquoi, si
erasing: oublie, oubliez, oublier, efface, effacez, effacer, supprime, supprimez, supprimer

states:
  volume:
    up: parle plus fort, monte le volume, je ne t'entends pas, plus fort, vous parlez trop bas, augmente le son
    down: parle moins fort, baisse le volume, tu parles trop fort, ne crie pas, baissez la voix, moins fort
    normal: reviens au volume normal
  pace:
    up: parle plus vite, tu parles trop lentement, parlez plus rapidement
    down: parle plus lentement, tu parles trop vite, parlez moins vite, ne parle pas si vite
    normal: parle à vitesse normale

social:
  apology: pardon je ne le pensais pas, désolé pour ce que j'ai dit, excuse-moi d'avoir été impoli
  greeting: coucou, bonjour tout le monde
  farewell: je dois y aller, à la prochaine, bonne journée, c'était un plaisir de te parler, je m'en vais
  thanks: tu m'as bien aidé, c'est très gentil, je vous suis reconnaissant

others:
  about_the_speaker: ma couleur préférée est le vert, j'habite à Lyon, j'ai trente ans, j'aime le tennis,
    je n'aime pas le fromage, je suis infirmière, j'ai deux enfants, je viens d'Espagne, j'ai faim, je vais bien,
    quel est mon plat préféré, quel âge j'ai, où est-ce que j'habite, qu'est-ce que j'aime,
    c'est quand mon anniversaire
  about_others: quel âge a mon frère, comment s'appelle cet homme, qui est-elle, d'où vient-il,
    qui a construit cette maison, qu'a dit Marc, comment s'appelle cet endroit
  facts: à quelle heure ça commence, à quelle heure part le train, quand ouvre la banque, où est la gare,
    combien ça coûte, quelle est la capitale du Pérou, c'est loin, qu'est-ce que ça veut dire, tu es sûr
  orders: monte le chauffage, roule moins vite, viens ici, refais-le, mets de la musique, oublie la tasse,
    ne m'oublie pas, oublie ça, raconte-moi une histoire
  chatter: hier j'ai fait les courses, il fait beau, je ne sais pas, tu as raison, j'ai un rendez-vous, de rien
