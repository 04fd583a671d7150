# Italian. Model-written. en.yaml says what each key is for.
version: 1

function_words: il, lo, la, l, i, gli, le, un, uno, una, di, d, del, dello, della, dell, dei, degli, delle, a, al, allo,
  alla, all, ai, da, dal, dalla, in, nel, nella, con, su, sul, sulla, per, e, o, ma, se, non, che, cosa, chi, come, com,
  dove, dov, quanto dista, quando, quanto, quanti, quale, qual, quali, perché, io, tu, lei, mi, ti, si, ci, c, me, te, mio, mia,
  tuo, tua, è, sono, sei, ho, hai, ha, avete, posso, puoi, può, sai, sa, vorrei, voglio, devo, dimmi, dirmi, favore,
  trova, trovo, trovano, trovare, qui, oggi, ora, questo, questa, cerco
asking_for:
  place: dove, dov, a che piano
  time: quando, che ora, orari, orario
  price: costa, costano, prezzo
lead_ins: sai dirmi, puoi dirmi, mi puoi dire, mi sai dire, mi dici, ti ricordi, sai
listener: tu, ti, te, tuo, tua, tuoi, tue, sei, hai, stai, fai, vai, vuoi, puoi, vieni, abiti, vivi, parli, capisci,
  conosci, mangi, bevi, dormi, sogni, provi, senti, pensi, credi, preferisci, ami, tifi, eri, siamo, lei, robot,
  chiamarti, presentarti, sposarmi, va
speaker: io, mi, me, mio, mia, miei, mie, ho, sono, abito, vivo, vengo, dimenticami, cancellami
vocatives: ehi, alexa, siri
voice: volume, voce
negation: non, mai, hai dimenticato, hai cancellato, perché, se
erasing: dimentica, dimenticami, dimenticati, dimenticare, dimentichi, cancella, cancellami, cancellare, cancelli,
  elimina, eliminare, scordati

states:
  volume:
    up: parla più forte, alza la voce, alza il volume, non ti sento, più forte, parli troppo piano
    down: abbassa la voce, abbassa il volume, parli troppo forte, non gridare, parla a voce più bassa, parla più piano
    normal: torna al volume normale
  pace:
    up: parla più veloce, parli troppo lentamente, parla più in fretta
    down: parla più lentamente, parli troppo veloce, rallenta quando parli, non parlare così in fretta
    normal: parla a velocità normale

social:
  apology: scusa non volevo, mi dispiace per quello che ho detto, scusa se sono stato scortese
  greeting: ehilà, ciao a tutti
  farewell: devo andare, alla prossima, buona giornata, è stato un piacere parlare con te, ora vado
  thanks: sei stato di grande aiuto, molto gentile, ti sono grato

others:
  about_the_speaker: il mio colore preferito è il verde, abito a Milano, ho trent'anni, mi piace il tennis,
    non mi piace il formaggio, faccio l'infermiera, ho due figli, vengo dalla Spagna, ho fame, sto bene,
    qual è il mio piatto preferito, quanti anni ho, dove abito, cosa mi piace, quando è il mio compleanno
  about_others: quanti anni ha mio fratello, come si chiama quell'uomo, chi è lui, di dov'è il tuo capo,
    chi ha costruito questa casa, cosa ha detto Marco, come si chiama questo posto
  facts: a che ora comincia, a che ora parte il treno, quando apre la banca, dov'è la stazione, quanto costa,
    qual è la capitale del Perù, quanto è lontano, cosa vuol dire, sei sicuro
  orders: alza il riscaldamento, vai più piano, vieni qui, fallo di nuovo, metti della musica, dimentica la tazza,
    non dimenticarmi, lascia perdere, raccontami una storia
  chatter: ieri ho fatto la spesa, è una bella giornata, non lo so, hai ragione, ho un appuntamento, prego
