# Italian. en.yaml explains the format. Model-written and model-labelled.
version: 1

negation: non, mai, niente, nulla, nessuno, mica
listener: tu, ti, te, tuo, tua, sei, siete, hai, fai, sai, stai, servi, vali, capisci, sembri, piaci, puzzi,
  sopporto, robot, macchina, vaffanculo
speaker: io, mi, me, sono, ho, mio, mia
third: lui, lei, loro, è, era, ha, il, la, lo, l, gli, le, questo, questa, quello, quella, quel

examples:
  alarm: ahi, ahia, ahi ahi che male, ohi, ehi ehi, oddio, oh no, no no no, mamma mia no, attento,
    stai attenta, occhio, occhio al gatto, attento al bambino, attenzione alle scale,
    guarda dove vai, pericolo, è pericoloso, piano piano, rallenta, troppo vicino, troppo forte,
    c'è un bambino dietro di te, stai per sbattere, così lo rompi, sta cadendo, lo stai rovesciando,
    mi fai male, fa male, mi stai schiacciando le dita, mi hai pestato il piede, sei sul mio piede,
    mi tiri i capelli, mi vieni addosso, la mia mano, il mio dito, quella è la mia gamba,
    ho la mano incastrata, scotta, mi fai paura, ho paura, vattene, via di qui, allontanati,
    si allontani, stai lontano da me, indietro, stai indietro, levati, togliti di mezzo, lasciami,
    lasciami andare, lascia stare, lasciami in pace, mollami, molla il braccio, giù le mani,
    non toccarmi, non toccare, non farlo, non ti avvicinare, non ti muovere, non andare lì,
    non ci provare, smettila, piantala, finiscila, basta così, fermo lì, fermatelo, alt,
    aspetta aspetta, un attimo, annulla, lascia perdere, spegnetelo, resta dove sei,
    non il mio telefono, il cane il cane, mi stringi troppo forte, ahi che dolore, fuori dai piedi,
    attento al vaso, attenzione allo specchio, allontana quelle forbici, non spingermi,
    non strattonare, spostati, esci subito da qui
  help: aiutatemi, aiuto aiuto, qualcuno mi aiuti, è un'emergenza, chiama un'ambulanza,
    chiamate il 118, chiama la polizia, chiama i pompieri, mi serve subito un medico,
    vai a chiamare aiuto, sono caduta, sono caduto e non riesco ad alzarmi, non riesco a respirare,
    mi manca il respiro, sto soffocando, ho un dolore al petto, sto avendo un infarto,
    mi sento svenire, sto malissimo, sto sanguinando, mi sono rotto una gamba, la nonna è svenuta,
    mio marito non respira, non si sveglia, ho preso troppe pastiglie, al fuoco, c'è un incendio,
    la cucina va a fuoco, sento odore di gas, c'è un ladro in casa, al ladro,
    mia madre non reagisce, esce fumo dal forno
  insult: idiota, cretino, scemo, imbecille, stupido robot, robot cattivo, rottame,
    pezzo di ferraglia, sei stupido, sei inutile, sei un deficiente, sei un disastro,
    sei un incapace, sei brutto, sei una frana, sei insopportabile, quanto sei lento, ma sei scemo,
    fai schifo, fai pena, ti odio, mi hai stufato, vaffanculo, vai al diavolo, stai zitto,
    non servi a niente, non capisci niente, non vali nulla, non ti sopporto, non mi piaci,
    non sai fare niente
  praise: bravo, bravissima, ben fatto, ottimo lavoro, complimenti, bravo robot, sei bravissimo,
    sei fantastico, sei un genio, sei il migliore, sei intelligente, come sei carino, sei adorabile,
    sei un tesoro, sei molto gentile, sei simpatico, sei un mito, stai andando benissimo,
    hai fatto un bel lavoro, ti voglio bene, mi piaci, sono fiero di te, non mi deludi mai,
    sei davvero in gamba, sei forte
  apology: scusa, scusami, scusami tanto, mi dispiace, ti chiedo scusa, perdonami, colpa mia,
    non volevo, scusa non volevo offenderti, mi dispiace di aver urlato, non dovevo dirlo,
    ritiro quello che ho detto
  self_blame: mi sento così stupido, sono un idiota, che stupida che sono, sono inutile,
    sono un fallimento, sono un disastro, mi odio, sbaglio sempre tutto, sono solo un peso,
    non valgo niente, non ne faccio una giusta
  thanks: grazie, grazie mille, ti ringrazio, grazie dell'aiuto, tante grazie, ti sono grato,
    grazie di tutto
  other: sì, va bene, certo, d'accordo, ecco, boh, ah ho capito, ciao, buongiorno, a dopo, prego,
    continua, vai pure, avanti così, dai che ce la fai, ci sei quasi, con calma non c'è fretta,
    non ti preoccupare, non fermarti, nessun problema, no quella rossa, non quello l'altro,
    scusa intendevo la tazza, quello a sinistra, poi torna qui, portami la bottiglia, vai in cucina,
    prendi il coltello, spegni la luce, le chiavi sono nel cassetto, il libro è sul divano,
    questa è la mia tazza, c'è un piatto sul tavolo, il bambino dorme, come ti chiami, dove vai,
    cosa stai facendo, come stai, che ore sono, sei stanco, ti piace la musica, quanto costa,
    scusa puoi ripetere, come scusa, scusi dov'è la stazione, mi dispiace per lui, non mi dispiace,
    no grazie, non trovo la tazza, non riesco ad aprire il barattolo, non mi ricordo, non lo so,
    non vedo l'ora, aiutami a cercare le chiavi, mi dai una mano, posso aiutarla, chiamalo Bob,
    chiamami Anna, chiama un taxi, sto bene, non mi sono fatto male, non serve l'ambulanza,
    non c'è nessun incendio, non ho bisogno di aiuto, domani vado dal medico,
    l'anno scorso si è rotto un braccio, ho un po' di raffreddore, muoio di fame, sono stanca,
    sono in ritardo, sono un insegnante, non sono stupido, mi è caduta la penna, non sei stupido,
    non sei inutile, non ti odio, non è colpa tua, sei un robot, hai ragione, sei in ritardo,
    stai scherzando, buona giornata, tuo fratello è un cretino, Marco è un idiota,
    che tempo orribile, questo film fa schifo, odio il lunedì, che peccato, lei è bravissima,
    che bella giornata, la torta è ottima, buona idea, mi piace la tua maglia, adoro la pizza,
    oggi piove, ieri siamo andati al mare, la riunione è alle dieci, aspetto qui,
    vorrei prenotare una camera, sì quello, no quello giallo, no la blu, no l'altra tazza,
    no quella piccola, le scarpe sono sotto il letto, la borsa è per terra, il tè è freddo,
    mia zia ha avuto un ictus anni fa, perfetto, benissimo, davvero, aiutami a pulire,
    aiutami ad apparecchiare, non trovo il caricatore, cos'è questo suono, che succede,
    mia cugina vive in Canada, le pinze sono nella cassetta, no quello rosa, no quella bianca,
    no quello nero, no l'arancione, non credo, devo andare al lavoro
