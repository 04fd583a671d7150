# Times, conditions and reminders. Each list has templates between commas, in which (a|b) is a
# choice, [a] may be left out, and {a} is a slot. Write numbers as digits.
version: 1

# Durations. A unit's key is its length in seconds.
units: {1: "second, seconds, sec, secs", 60: "minute, minutes, min, mins", 3600: "hour, hours, hr, hrs, h",
  86400: "day, days", 604800: "week, weeks"}
amounts: {0.25: "[a] quarter [of] (an|a), a quarter", 0.5: "half (an|a), [a] half", 1: "a, an, one",
  0.75: 3 quarters of an, 2: "a couple [of]", 3: a few}

# Clock times.
hours: {1: one}
fixed_hours: {12: "[12] (noon|midday)", 0: "[12] midnight"}
minutes: {1: one, 15: "[a] quarter", 30: half}
# The part of the day, by its first hour.
halves: {0: "am, a . m [.], a m, [in the|this] morning", 12: "pm, p . m [.], p m, [in the|this] afternoon",
  15: "[in the|this] evening", 17: "tonight, [at] night"}
days: {today: today, tomorrow: tomorrow, monday: "[on] monday", tuesday: "[on] tuesday",
  wednesday: "[on] wednesday", thursday: "[on] thursday", friday: "[on] friday",
  saturday: "[on] saturday", sunday: "[on] sunday"}

# What a condition may ask of a thing.
states: {"on": "[switched|turned] on, running, lit", "off": "[switched|turned] off", open: "open, opened",
  closed: "closed, shut", smoking: smoking, electrified: "electrified, live"}
changes: {open: opens, closed: "closes, shuts"}

# Any order with no doubt in it. It is read in place of a reminder or a routine, to judge the rest.
plain_order: come here

phrases:
  about: about, around, exactly, roughly, another
  and_a_half: and a half
  and: and, then, and then, after that, and after that, afterwards
  then: then, after that, afterwards
  delay: in
  delay_end: from now, time, or so
  pause: after
  pause_end: later
  lasting: for, for the next
  at: at
  on_the_hour: oclock, o clock, sharp, hours
  clock: >-
    {hour} (oh|o|0) {minute}, {hour} {minute}, {minute} [minutes] (past|after) {hour},
    {short} [minutes] (to|before) {hour}, half {hour30}
  part_of_day: (in the|this) (morning|afternoon|evening), tonight
  not_a_day: of, for, from, by, next, last, every, each, before, after, until, till, since, about, the
  dates: >-
    next, last, yesterday, week, month, year, weekend, after, before, later, soon, sometime, january,
    february, march, april, may, june, july, august, september, october, november, december
  aiming: look, looking, point, pointing, aim, stare, glance
  now: now, right now, right away, at once, immediately
  when: when, once, as soon as, the moment, after
  if: "[only] if, provided [that], should"
  unless: unless, except if
  until: until, till, til
  otherwise: otherwise, or else, else, if not, if it is not, if there is not
  asking: check, see, look, know, ask, tell, wonder, wondering, find out, inspect, verify
  signal: i say [the word] {words}, i shout {words}
  any_signal: >-
    i say so, i tell you [to|so], i give [you] (the|a) (word|signal|sign), i say the word, i say when
  on_signal: on my (signal|word|command|mark|go)
  for_signal: for my (signal|word|command|go)
  go_words: go, go ahead, go on, go now, now, do it [now], start, you can go [now], off you go, so
  speaker_returns: i (come|get|am) back, i return
  is_back: i am back, i am here, here i am, i have returned
  arrives: >-
    {name} (comes|gets|is) (back|here|home|in|there), {name} (comes|arrives|returns|shows up|turns up),
    {name} has (arrived|come), you see {name}
  anyone: someone, somebody, anyone, anybody
  state: "{thing} (is|s|are|be|gets|comes|goes|turns|has been) [still|already] {state}"
  change: "{thing} {verb}"
  not_state: "{thing} (is|s|are) (not|no longer) {state}"
  exists: >-
    there (is|are) [still] {thing}, you [can] see {thing}, {thing} (is|are) [still] {place}
  not_exists: >-
    there (is|are) (no|not) {thing}, you (do|can) not see {thing}, {thing} (is|are) not {place}
  wait: (wait|stay) [right] [here|there|where you are|put], hold on, hang on, do not move, stand still
  wait_for: for {name} [to (come|arrive)]
  hesitation: a (second|sec|minute)
  returning: come back [here|to me], return [here|to me]
  before_order: before [you]
  after_order: after [you], but first
  when_done: >-
    (when|once|after|as soon as) (you are|you have|that is) (done|finished) [with] [that],
    (when|once|after) you finish
  remind: >-
    remind {name}, (set|make|add) [me] a reminder [for me], (give me|i need|i want) a reminder,
    do not let me forget
  # These are reminders only with a time.
  alarm: (set|start) [me] (a timer|an alarm|the alarm), wake me [up], let me know, tell me
  remind_at: for
  me: me, us
  reminder_to: to
  reminder_that: that
  reminder_about: about
  reminder_of: of
  abbreviations: dr, mr, mrs, ms, prof, st
  please: please, thanks, thank you
  repeating: (every|each) (day|morning|evening|night|week|hour), daily, hourly, weekly
  idle: >-
    please, robot, ok, okay, all right, alright, so, and, well, oh, hey, just, thanks, thank you,
    (can|could|would|will) you, actually, no
  list: >-
    (what|who|whom) are you waiting (for|on), are you waiting for (anything|something),
    (what|which) (reminders|timers) (do (i|we|you) have|have (i|you) got|are (there|set)) [for me] [today],
    (do (i|we|you) have|are there|have i got) any reminders [set] [for me] [today],
    (what are|list|tell me|read [me]|show [me]) [all] [my|the|your] reminders,
    what (is|do you have|have you got) (waiting|scheduled|planned|pending) [for later],
    [is there|do (i|we|you) have] anything (waiting|scheduled|pending) [for later],
    what is on your (schedule|list), (when|what) is my [next] reminder [for],
    what (will you|are you going to) do later, what did i ask you to remind me [of|about|to do]
  cancel_all: >-
    (cancel|drop|scrap) (everything|it all|all [of (it|them|that)]|them all|both [of them]) [that is waiting]
  cancel_reminders: (cancel|delete|remove|clear|forget|drop) [all] [of] [the|my] reminders
  cancel_reminder: >-
    (cancel|delete|remove|clear|forget [about]|drop|scrap) (the|my|that|this) reminder [{words}],
    (cancel|delete|remove|forget) (the|my) {words} reminder, do not remind me [{words}],
    i do not need (the|that) reminder [any more|anymore]
  cancel_order: >-
    cancel (the|my|that) (order|errand|task|job) [{words}], cancel (the|my) {words} (order|errand|one),
    cancel the one {words}
  cancel_named: (cancel|scrap|forget about) {words}
  cancel_that: cancel [that|it|this]
  all: all [of them], both [of them], everything
  resume: resume, continue, carry on, resume (everything|waiting), you can (resume|continue|carry on)
  retime: make (it|that), i (mean|meant), rather, instead

# A reminder in the listener's terms: one's own, and one that another has sent.
own_words: {i: you, i am: you are, i'm: you're, i was: you were, i've: you've, i'll: you'll, i'd: you'd,
  my: your, me: you, mine: yours, myself: yourself, we: you, us: you, our: your, you are: I am,
  you see: I see, you can: I can, you do: I do, you: me, your: my, yourself: myself}
sent_words: {i: they, i am: they are, i'm: they're, i was: they were, i've: they've, i'll: they'll,
  my: their, me: them, mine: theirs, his: your, her: your, their: your, himself: yourself,
  herself: yourself, he is: you are, she is: you are, he has: you have, she has: you have,
  he needs: you need, she needs: you need, he must: you must, she must: you must,
  he should: you should, she should: you should}
