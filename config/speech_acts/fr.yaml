# French. en.yaml explains the format. Model-written and model-labelled.
version: 1

negation: ne, n, pas, jamais, rien, personne, aucun
listener: tu, t, te, toi, ton, ta, tes, vous, votre, robot, machine
speaker: je, j, me, m, moi, mon, ma
third: il, elle, ils, elles, est, était, sont, c, ça, ce, cet, cette, le, la, l, les

examples:
  alarm: aïe, aïe aïe aïe, ouille, hé ho, oh là là non, oh mon dieu, oh non, non non non, attention,
    fais gaffe, fais attention, attention au bébé, gare au chat, attention à l'escalier,
    regarde où tu vas, danger, c'est dangereux, doucement, ralentis, trop près, trop fort,
    il y a un enfant derrière toi, tu vas rentrer dans le mur, tu vas le casser, ça va tomber,
    tu renverses tout, vous me faites mal, ça fait mal, tu m'écrases les doigts,
    tu me marches sur le pied, tu me tires les cheveux, ma main, mon doigt, c'est ma jambe,
    j'ai la main coincée, ça brûle, tu me fais peur, j'ai peur, va-t'en, dégage, éloigne-toi,
    écartez-vous, recule, en arrière, pousse-toi, lâche-moi, lâche ça, lâchez mon bras, laisse-moi,
    laisse-moi tranquille, bas les pattes, ne me touche pas, touche pas à ça, ne fais pas ça,
    n'approche pas, ne bougez plus, n'y va pas, pas par là, surtout pas, ça suffit, assez, halte,
    arrêtez-le, attends attends, un instant, annule, laisse tomber, éteignez-le, reste où tu es,
    pas mon téléphone, le chien le chien, tu me serres trop, aïe j'ai mal, fous le camp,
    attention au vase, attention au miroir, éloigne ces ciseaux, enlève ça de là tout de suite,
    ne me pousse pas, ne tire pas dessus, sors d'ici
  help: au secours, à l'aide, aidez-moi, que quelqu'un m'aide, c'est une urgence,
    appelle une ambulance, appelez le SAMU, appelle la police, appelle les pompiers,
    il me faut un médecin tout de suite, va chercher de l'aide, je suis tombée,
    je suis tombé et je n'arrive pas à me relever, je n'arrive pas à respirer, j'étouffe,
    j'ai très mal à la poitrine, je fais une crise cardiaque, je vais m'évanouir,
    je fais un malaise, je saigne, je me suis cassé la jambe, mamie a perdu connaissance,
    mon mari ne respire plus, elle ne se réveille pas, j'ai pris trop de cachets, au feu,
    il y a un incendie, la cuisine est en feu, ça sent le gaz, il y a un voleur dans la maison,
    ma mère ne réagit plus, de la fumée sort du four
  insult: idiot, imbécile, crétin, abruti, connard, stupide robot, méchant robot, tas de ferraille,
    espèce de nul, tu es stupide, t'es nul, tu es inutile, t'es con, tu es bête, tu es moche,
    tu es lamentable, tu es un boulet, vous êtes incompétent, tu m'énerves, tu me dégoûtes,
    je te déteste, j'en ai marre de toi, va te faire voir, ta gueule, tais-toi, tu ne sers à rien,
    tu ne vaux rien, tu ne comprends rien, je ne t'aime pas, je ne te supporte pas
  praise: bravo, bien joué, bon travail, beau boulot, chapeau, gentil robot, tu es génial,
    t'es super, tu es un génie, tu es le meilleur, tu es très intelligent, tu es trop mignon,
    tu es adorable, tu es un amour, vous êtes très gentil, tu assures, tu te débrouilles très bien,
    tu as fait du bon travail, je t'aime, je t'adore, je suis fière de toi, tu ne me déçois jamais,
    tu es très malin
  apology: pardon, pardonne-moi, désolé, je suis vraiment désolée, excuse-moi, je te demande pardon,
    toutes mes excuses, c'est ma faute, je ne l'ai pas fait exprès,
    désolé je ne voulais pas te vexer, désolé d'avoir crié, je n'aurais pas dû dire ça,
    je retire ce que j'ai dit, pardon de t'avoir fait de la peine
  self_blame: je me sens tellement bête, je suis un idiot, que je suis bête, je suis nulle,
    je suis un raté, je suis inutile, je me déteste, je rate toujours tout, je suis un fardeau,
    je ne vaux rien, je ne suis bon à rien, qu'est-ce que je suis con
  thanks: merci, merci beaucoup, je te remercie, merci pour ton aide, mille mercis, merci bien,
    merci pour tout
  other: oui, d'accord, bien sûr, voilà, bon, euh, ah je vois, salut, bonjour, à plus tard, de rien,
    continue, vas-y, continue comme ça, allez tu peux le faire, tu y es presque, prends ton temps,
    ne t'inquiète pas, ne t'arrête pas, pas de problème, non la rouge, pas celui-là l'autre,
    pardon je voulais dire la tasse, celui de gauche, ensuite reviens ici, apporte-moi la bouteille,
    va dans la cuisine, prends le couteau, éteins la lumière, les clés sont dans le tiroir,
    le livre est sur le canapé, c'est ma tasse, il y a une assiette sur la table, le bébé dort,
    comment tu t'appelles, où vas-tu, qu'est-ce que tu fais, ça va, quelle heure est-il,
    tu es fatigué, tu aimes la musique, combien ça coûte, pardon tu peux répéter, pardon vous dites,
    excusez-moi où est la gare, je suis désolé pour lui, je ne suis pas désolé, non merci,
    je ne trouve pas ma tasse, je n'arrive pas à ouvrir le bocal, je ne me souviens pas,
    je ne sais pas, aide-moi à chercher mes clés, tu peux me donner un coup de main,
    je peux vous aider, appelle-le Bob, appelle-moi Anne, appelle un taxi, je vais bien,
    je ne suis pas blessé, pas besoin d'ambulance, il n'y a pas le feu, je n'ai pas besoin d'aide,
    demain je vais chez le médecin, il s'est cassé le bras l'an dernier, j'ai un petit rhume,
    je meurs de faim, je suis fatiguée, je suis en retard, je suis professeur, je ne suis pas bête,
    j'ai fait tomber mon stylo, tu n'es pas stupide, t'es pas nul, je ne te déteste pas,
    ce n'est pas ta faute, tu es un robot, tu as raison, tu es en retard, tu plaisantes,
    bonne journée, ton frère est un crétin, Paul est un idiot, quel temps affreux, ce film est nul,
    je déteste le lundi, quel dommage, elle est géniale, quelle belle journée,
    le gâteau est excellent, bonne idée, j'aime bien ta chemise, j'adore la pizza,
    il pleut aujourd'hui, hier on est allés à la plage, la réunion est à dix heures, j'attends ici,
    je voudrais réserver une chambre, oui celui-là, non le jaune, non la bleue, non la verte,
    non l'autre tasse, non la petite, les chaussures sont sous le lit, le sac est par terre,
    le thé est froid, ma tante a fait un AVC il y a des années, parfait, très bien, ah bon,
    aide-moi à nettoyer, aide-moi à mettre la table, aidez-moi à porter ce carton,
    je ne trouve pas le chargeur, c'est quoi ce son, qu'est-ce qui se passe,
    ma cousine habite au Canada, la pince est dans la boîte, non le rose, non la blanche,
    non le noir, non l'orange, je ne crois pas, je dois aller travailler
