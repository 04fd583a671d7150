# A configuration file of your own: `rapport --config examples/lab.yaml chat`.
skills:
  dust:
    verb: dust.v.01
    roles: [object]
    needs: [at_object]
    skill: set
    state: dusted
    languages:
      en: {ability: dust things, accept: "I'll dust {object}.", done: Spotless.}
decision:
  talking_distance: 1.8
languages:
  en:
    words: {stop: avast}
    replies: {lines: {on_greeting: [Welcome to the lab!]}}
