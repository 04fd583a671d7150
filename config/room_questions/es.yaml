# en.yaml explains the patterns. Write "al" as "a el", as the language's `splits` do. Model-written.
version: 1

lists:
  lead_in: dime, di me, (puedes|podrías) (decirme|decir me), me (dices|puedes decir), sabes, recuerdas, quiero saber
  tail: ahora, ahora mismo, en este momento, desde aquí, por favor
  robot: estás [tú], te encuentras, está el robot
  speaker: estoy [yo], estamos, me encuentro
  is: está, están, se encuentra, queda
  room: habitación, cuarto, sala
  thing: el objeto, la cosa, lo
  today: hoy, esta mañana, hasta ahora
  yesterday: ayer
  last: por última vez, la última vez

questions:
  everyone: quién está dónde, dónde (están todos|está todo el mundo|están los demás)
  room: >-
    dónde (<robot>|<speaker>), en qué <room> (<robot>|<speaker>), en qué <room> <is> {thing}, qué <room> es (esta|este)
  way: >-
    cómo (llego|voy|se llega|se va|puedo llegar|puedo ir|llegar) (a|hasta) {thing}, por dónde (se va|voy) a {thing},
    (por|hacia) dónde <is> {thing}, [cuál es] el camino (a|hacia|hasta) {thing}
  colour: de qué color (es|son) {thing}, cuál es el color de {thing}, qué color (tiene|tienen) {thing}
  biggest: (cuál|qué) es <thing> más grande [que hay] {within}
  smallest: (cuál|qué) es <thing> más (pequeño|pequeña) [que hay] {within}
  who: >-
    quién [más] (está|hay) {place}, hay alguien [más] [{place}], cómo se llama la persona [que está] {place},
    quién es la persona [que está] {place}
  met: a quién (has visto|viste) [(<today>|<yesterday>)]
  seen: >-
    qué hay {within}, hay algo {within}, qué contiene {container}
  deeds: qué (has hecho|hiciste) (<today>|<yesterday>)
  last_deed: qué (acabas de hacer|has hecho|hiciste)
  stop_reason: por qué [te] (has parado|paraste|has detenido|detuviste)
  trouble: qué (ha salido|salió) mal, cuál (fue|era) el problema, por qué no (pudiste|has podido) [(hacerlo|hacer lo)]
  put_place: dónde (has puesto|pusiste|has dejado|dejaste) {thing}
  mover: >-
    (quién|alguien) (ha movido|movió|ha cogido|cogió|tomó|ha tocado|tocó|se llevó) {thing}, (has movido|moviste) {thing}
  last_seen: >-
    (cuándo|dónde) (viste|has visto) [<last>] [a] {thing} [<last>], cuándo fue la última vez que viste [a] {thing}
  former_place: dónde (estaba|estaban) [antes] {thing} [antes]
  where: (has visto|viste) [a] {thing} [<today>]
