# en.yaml explains the patterns. Write "nel" as "in il", as the language's `splits` do. Model-written.
version: 1

lists:
  lead_in: dire mi, (sai|puoi) dirmi, (sai|puoi) dire mi, mi (dici|sai dire|puoi dire), sai, ti ricordi, vorrei sapere
  tail: adesso, ora, in questo momento, da qui, per favore
  what: cosa, che cosa, che
  which: che, quale, qual, quali
  robot: sei, ti trovi, è il robot
  speaker: sono [io], siamo, mi trovo, ci troviamo
  is: è, sono, si trova, si trovano, sta
  thing: (l|il) oggetto, la cosa
  today: oggi, stamattina, finora
  yesterday: ieri
  last: l ultima volta, per l ultima volta

questions:
  everyone: chi è dove, dove sono (tutti|gli altri)
  room: >-
    dove (<robot>|<speaker>), in <which> stanza (<robot>|<speaker>), in <which> stanza <is> {thing}, che stanza è questa
  way: >-
    come (arrivo|si arriva|vado|si va|faccio a arrivare|posso arrivare) (a|in) {thing}, come raggiungo {thing},
    da che parte <is> {thing}, [<which> è] la strada per {thing}
  colour: >-
    di <which> colore <is> {thing}, <which> è il colore di {thing}, che colore (ha|hanno) {thing}
  biggest: >-
    [<which> è] <thing> più (grande|grosso|grossa) {within}
  smallest: >-
    [<which> è] <thing> più (piccolo|piccola) {within}
  who: >-
    chi (ci è|è|sta|si trova) {place}, chi ci è, ci è qualcuno [{place}], come si chiama la persona {place},
    chi è la persona {place}
  met: chi hai (visto|incontrato) [(<today>|<yesterday>)]
  seen: >-
    <what> ci è {within}, ci è qualcosa {within}, <what> contiene {container}
  deeds: <what> hai fatto (<today>|<yesterday>)
  last_deed: <what> hai [appena] fatto [(poco fa|prima)]
  stop_reason: perché ti sei (fermato|fermata)
  trouble: <what> è andato storto, <which> era il problema, perché non ci sei (riuscito|riuscita)
  put_place: dove hai (messo|lasciato|posato|portato) {thing}
  mover: >-
    (chi ha|hai|qualcuno ha) (spostato|preso|toccato|mosso) {thing}
  last_seen: >-
    (quando|dove) hai visto [<last>] {thing} [<last>]
  former_place: dove (era|erano|stava|stavano) [prima] {thing} [prima]
  where: hai visto {thing} [<today>]
