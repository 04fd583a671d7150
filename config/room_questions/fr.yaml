# en.yaml explains the patterns. Write "qu'" as "que", as the language's `splits` do. Model-written.
version: 1

lists:
  lead_in: (dis|dites) moi, (peux tu|pouvez vous|tu peux) me dire, sais tu, tu sais, savez vous
  tail: maintenant, en ce moment, de ici
  have_you: as tu, avez vous, [est ce que] (tu as|vous avez)
  robot: es tu, êtes vous, [est ce que] tu es, est le robot
  speaker: suis je, sommes nous, [est ce que] (je suis|on est)
  is: est, sont, se trouve, se trouvent
  there_is: y a te il, [est ce que] il y a
  thing: le objet, la chose, objet, chose
  today: aujourd hui, ce matin
  yesterday: hier
  last: pour la dernière fois, la dernière fois

questions:
  everyone: qui est où, où (est tout le monde|sont les autres)
  room: >-
    où (<robot>|<speaker>), dans quelle (pièce|salle) (<robot>|<speaker>), dans quelle (pièce|salle) <is> {thing}
  way: >-
    comment (aller|je vais|on va|arriver|se rendre|me rendre|puis je aller) (à|dans|jusque à) {thing},
    (par où|de quel côté) <is> {thing}, [quel est] le chemin (pour|vers|de|pour aller à) {thing}
  colour: de quelle couleur (est|sont) {thing}, quelle est la couleur de {thing}
  biggest: >-
    (quel|quelle) est (<thing> (le|la) plus (grand|grande|gros|grosse)|(le|la) plus (grand|grande|gros|grosse) <thing>) {within}
  smallest: (quel|quelle) est (<thing> (le|la) plus (petit|petite)|(le|la) plus (petit|petite) <thing>) {within}
  who: >-
    qui (est|se trouve) {place}, qui est là, <there_is> quelque un [{place}], <there_is> quelqu un [{place}],
    comment s appelle la personne {place}, qui est la personne {place}
  met: qui <have_you> (vu|rencontré) [(<today>|<yesterday>)]
  seen: >-
    que <there_is> {within}, il y a quoi {within}, que contient {container}
  deeds: que <have_you> fait (<today>|<yesterday>), tu as fait quoi (<today>|<yesterday>)
  last_deed: que <have_you> fait, que (viens tu|est ce que tu viens) de faire, tu as fait quoi
  stop_reason: pourquoi (te es tu|tu te es|vous êtes vous) (arrêté|arrêtée)
  trouble: >-
    que est ce qui (ne a pas marché|s est mal passé), quel était le problème, pourquoi (as tu|tu as) échoué
  put_place: où <have_you> (mis|posé|laissé|rangé) {thing}
  mover: >-
    (qui a|<have_you>) (déplacé|pris|bougé|touché) {thing}
  last_seen: >-
    (quand|où) <have_you> vu {thing} [<last>]
  former_place: où (était|étaient) {thing} [avant]
  where: <have_you> vu {thing} [<today>]
