# Questions about the room and the past, by topic. Model-written. Commas part the patterns, and the
# first that fits a whole question wins. Write contractions out, and leave out the language's
# fillers, such as "just" and "now".
#   (a|b)     one of them           [a]       optional
#   <name>    one of that list      <name>*   any number of them
#   {thing}   a thing or a person
#   {person}  a name                {things}  all that fit the phrase
#   {place}   "in the kitchen"      {within}  all things at such a place
#   {room}    a room, as a place    {container}  a thing, for all that is in it
#   {other}   a name that the answer does not depend on   {someone}  a description of a person
# A `lead_in` may come before any question, a `tail` after it, and an `idle` word anywhere.
# The lists `robot` and `speaker` stand for those two, `today` and `yesterday` for those days, and `there` for the last place named.
version: 1

lists:
  lead_in: >-
    [(can|could|would|will) you] [please] (tell|show|remind) (me|us), do you (know|remember|recall),
    (can|would) you remember, (do|would) you happen to know, [(do you have|have you)] any idea,
    i (wonder|was wondering|am wondering), i (want|need|would like) to know, let me know,
    [(can|could) you] (say|explain|name|list|describe), may i ask, did you (see|notice)
  idle: exactly, precisely, roughly, actually, really, again, ever, abouts, currently, just, even, recently
  # What only links a question's words: "was it that", "has been". No modal, so nothing is for later.
  link: is, are, am, s, was, were, be, been, do, does, did, has, have, had, ve, d, it, that, got
  can: can, could, would, will, should, might, must, do, does, shall
  be: is, are, s, was, were
  one: i, we, one, you
  job: thing, job, task, order, errand, action, chore
  did: do, did, done, doing, finish, finished, complete, completed, get done, got done
  act: take, get, bring [me], fetch [me], give me, pick up, grab, reach, find, open, close, move, go to, get to
  home: flat, house, apartment, building, home, place
  tail: at the moment, at the minute, for me, by any chance, please, then, from here, at present, at all, anywhere, these days
  there: there
  if: if, whether
  what: what, which
  robot: you, the robot, your
  speaker: i, we, my, our, this [one]
  is: is, are, s
  was: was, were
  has: has, have, s
  anyone: anyone, anybody, someone, somebody, any (people|person|one), people
  everyone: everyone [else], everybody [else], the others, [all] [the] people, they all
  person: (the|that|this) (person|man|woman|lady|guy|girl|boy|child|visitor|guest|gentleman|one) [(who|that) is]
  being: standing, sitting, waiting, still
  anything: anything, something, any food
  things: things, objects, items, stuff, food, else
  colour: colour, color
  biggest: biggest, largest, bulkiest, bigger, larger
  smallest: smallest, tiniest, littlest, smaller
  tallest: tallest, taller
  weight: heaviest, lightest
  today: today, this (morning|afternoon|evening), all day, [so] far [today], earlier [today], lately,
    since this morning
  yesterday: yesterday, last night
  moment: a (moment|minute|second|while) ago, last, before [(this|that)], there, then
  earlier: before [(that|this|(it|they) (was|were|got) moved)], earlier [(today|on)], previously, originally,
    this (morning|afternoon), yesterday, last time, a (moment|while) ago, to begin with, at the start
  moved: moved, taken, took, touched, shifted, hid, hidden, stole, stolen, borrowed, removed, picked up,
    been (moving|touching|using)
  move: move, take, touch, shift, hide, steal, borrow, remove, pick up
  put: put, leave, left, place, placed, set, drop, dropped, take, took, taken, move, moved, bring, brought
  reach: get to, go to, reach, find, walk to, get into
  way: way, route, path
  trouble: problem, problems, trouble, difficulty, difficulties, issue, error

questions:
  # Before `room`, whose {thing} would take "where are the others" too.
  everyone: >-
    who <is> where, who <is> in <what> room, where <is> <everyone>, where <everyone> <is>,
    where <has> <everyone> (gone|got to), <what> (room|rooms) <is> <everyone> in,
    where <link>* <everyone> <link>* [(gone|go|went|at)]
  room: >-
    (where|whereabouts) (<is>|am) (<robot>|<speaker>) [(<being>|located)],
    (where|whereabouts) (<robot>|<speaker>) (<is>|am) [(<being>|located)],
    [in] <what> room (<is>|am) (<robot>|<speaker>|{thing}) [(<being>|located|kept)] [in],
    [in] <what> room (<robot>|<speaker>|{thing}) (<is>|am) [(<being>|located|kept)] [in],
    what is (<robot>|<speaker>) [current] (location|position),
    [in] <what> room (has|contains|did you see|can i find|will i find) {thing} [in],
    {thing} <is> in <what> room,
    [in] <what> room <link>* (<robot>|<speaker>) <link>* [<being>] [in],
    [in] <what> room <can> <one> (find|keep|store) {thing} [in], [in] <what> room <link>* {thing} <link>* [(kept|located)] [in],
    {thing} <link>* [in] <what> room <link>* [they] [in]
  way: >-
    how (do|can|would|could|should|does|might) (i|we|one|you) <reach> {thing}, how (to|i|we) [can] <reach> {thing},
    <what> (way|direction) (<is>|to|for|is it to) {thing}, [in] <what> (way|direction) {thing} <is>,
    [what is] the [(best|quickest|shortest|fastest|easiest)] <way> to [get to] {thing},
    [(can|could|would|may) (you|i)] [(give me|give us|have|get|i need|i would like)] [(the|some)] directions (to|for) {thing},
    (where|<what> way) (do|should|must) (i|we) (go|head|walk|turn) (for|to|to <reach>) {thing},
    is this the [right] way to {thing},
    (where|how|<what> way) <can> <one> [(have|need) to] [(go|walk|head)] [to] (<reach>|for) {thing}, {thing} <is> <what> (way|direction)
  colour: >-
    <what> <colour> <is> {thing}, <what> <colour> {thing} (<is>|has|have), <what> <colour> (does|do) {thing} have,
    [what is] the <colour> of {thing}, {thing} <is> <what> <colour>,
    <what> <colour> <link>* {thing} <link>*, {thing} <link>* <what> <colour> <link>* [they]
  biggest: >-
    [<what> [one] is] [the] <biggest> [of] {things}, <what> the <biggest> {things} is, <what> [one] is [the] <biggest> {within},
    <what> [of] {things} is [the] <biggest>, of {things} <what> [one] is [the] <biggest>,
    <what> (thing|object|item) is [the] <biggest> {within}
  smallest: >-
    [<what> [one] is] [the] <smallest> [of] {things}, <what> the <smallest> {things} is, <what> [one] is [the] <smallest> {within},
    <what> [of] {things} is [the] <smallest>, of {things} <what> [one] is [the] <smallest>,
    <what> (thing|object|item) is [the] <smallest> {within}
  tallest: >-
    [<what> is] [the] <tallest> [of] {things}, <what> the <tallest> {things} is, <what> [of] {things} is [the] <tallest>
  weight: >-
    [<what> is] [the] <weight> [of] {things}, <what> the <weight> {things} is, <what> [of] {things} is [the] <weight>
  who: >-
    who [else] <is> in (the|this|our|my) <home>, who [else] is <there>, who [else] <is> (around|about|home|at home|present|in|with (me|us|you)), who [else] <is> [<being>] {place},
    who [else] (do|can) you see [{place}], who <is> (that|<person>) [<being>] {place},
    <is> [there] <anyone> [else] (around|about|there|home|at home), [<is> [there]] <anyone> [else] [<being>] {place},
    <if> (there <is> <anyone>|<anyone> <is>) [<being>] {place}, (do|can) you see <anyone> [else] [{place}],
    [what is] the name of <person> [<being>] {place}, what is <person> [<being>] {place} called,
    [what are] the names of the people {place}, who <person> [<being>] {place} is,
    who <is> {someone}, [what is] the name of {someone}, what is {someone} called,
    is {room} (free|occupied|empty|in use|taken), am i alone,
    who [else] <is> (it|that) [that is] [<being>] {place}, <what> (people|person) <is> [<being>] {place},
    who (did|have) you (see|seen) {place}
  met: >-
    who [else] (have|did) you (see|seen|meet|met) [(<today>|<yesterday>)], who (was|has been|came) [(here|by|in)] (<today>|<yesterday>),
    who (has been|was) here, (has|did) <anyone> (been|come) (here|by|in) [(<today>|<yesterday>)]
  seen: >-
    what [<things>] <is> [there] [(left|kept|stored)] {within}, what [<things>] (do|have) (we|i) (have|got) [left] {within},
    (<is> there|do (we|i) have|have we got) <anything> [left] {within}, anything {within}, what (there is|we have) {within},
    what (does|do) {container} (contain|hold|have in it), [what <is>] the contents of {container}, what {container} contains,
    what <can> <one> find {within}, <is> {container} empty
  count: >-
    [what is] the number of {things}, do you know how many {things} [(there are|you see|we have)],
    how many {things} (have (we|you|i) got|do (we|you|i) have)
  deeds: >-
    what [else] (did|have) you (do|done|get done|got done|been doing|been up to|get up to|achieved|managed) (<today>|<yesterday>),
    what you (did|have done|have been doing) (<today>|<yesterday>), what have you been (doing|up to),
    (have|did) you (do|done) (anything|much) [(<today>|<yesterday>)],
    <what> (jobs|tasks|errands|work|orders) (have|did) you (do|done|finish|finished|complete|completed) [(<today>|<yesterday>)],
    [(give me|what is)] (a summary of|a report on) your day, what were you doing <yesterday>,
    (everything|all [the things]|the things) [that] you <link>* <did> [(<today>|<yesterday>)]
  last_deed: >-
    what (did|have) you (do|done) [<moment>], what you (did|have done) [<moment>], what were you doing [<moment>],
    [what was] the last thing [that] you did, [what was] your (last|previous|latest) (task|job|order|errand|action),
    what was (that|it) [that] you did, what did you last do, where did you go, where have you been,
    [what <be>] (the|your) (last|latest|previous|most recent) <job> [<link>* you <link>* <did>],
    what <link>* you <link>* (finish|finished|complete|completed) [<moment>]
  stop_reason: >-
    why (did|have|are|d) you (stop|stopped|halt|halted|pause|paused|freeze) [(moving|driving|working|there|here)],
    (why|how come) you [have] (stopped|halted), what made you (stop|halt), why (are not you|are you not) (moving|going),
    why are you standing (still|there),
    (why|how come) <link>* you <link>* (stop|stopped|halt|halted|pause|paused) [(moving|there|here)], what did you stop for
  trouble: >-
    what (went|has gone) wrong, what was the (<trouble>|matter), what was wrong, (did|has) (something|anything) (go|gone) wrong,
    why (did|have) you (fail|failed|give up|given up|refuse), why you (failed|gave up), what (stopped|prevented|blocked) you,
    why (could|did|can) (not you|you not) (do (it|that)|finish [(it|that)]|manage [(it|that)]),
    why (did not (it|that)|did (it|that) not) work, why did (it|that) fail, (was|were) there (a|an|any) <trouble>,
    did you (have|run into) (a|an|any) <trouble>,
    (what|<link> (something|anything)) <link>* (go|went|gone) wrong [(<moment>|<today>)],
    (why|how come) <link>* (you|it|that) <link>* (fail|failed|give up|gave up|given up),
    why (could|did|have) (not you|you not) <act> {thing}
  put_place: >-
    where (did|have|d) you <put> {thing} [(down|to)], where you [have] <put> {thing} [down],
    what (did|have) you (do|done) with {thing}, what you (did|have done) with {thing}, who did you give {thing} to
  mover: >-
    who [<has>] <moved> {thing}, who [<has>] (put|left|placed) {thing} (here|there), who [<has>] (put|placed) {thing},
    (did|<has>|<if>) (<anyone>|you) (<move>|<moved>) {thing}, was it you (who|that) <moved> {thing},
    did {other} <move> {thing}, [when] (<has>|<was>|did) {thing} [(been|get)] (moved|taken|touched|move),
    what [<has>] happened to {thing}, when did (you|<anyone>) <move> {thing}, who (has|has got) {thing},
    who <link>* (<moved>|been at) {thing} [<today>], <anyone> <link>* <moved> {thing} who <link>*
  last_seen: >-
    (when|where|how long ago|what time) (did|have) you [last] (see|seen|notice|spot|meet) {thing} [last],
    (when|where) you [last] saw {thing} [last], (when|where) (was|is) the last (time|place) [that] you saw {thing},
    how long (is it|has it been) since you [last] saw {thing}, (when|where) <was> {thing} last (seen|here|around),
    when was {person} here [last], when did {person} (leave|go), (was|has) {person} [been] (here|around|in|by) [(<today>|<yesterday>)],
    did {person} come [(in|by|here)] [(<today>|<yesterday>)], (have|did) you (see|seen) {thing} (<today>|<yesterday>), did you see {person},
    (when|where) <be> the last (time|place) <link>* you <link>* (saw|seen|see) {thing},
    how long <link>* {person} <link>* (gone|away|out), <link> {person} (left|leave|gone|go) [home] [(yet|already)]
  former_place: >-
    where <was> {thing} <earlier>, where [was it that] {thing} <was> <earlier>, where did {thing} (use|used) to be, where {thing} used to be,
    where did i (leave|put) {thing} <earlier>, where <has> {thing} been,
    where (had|<has>) {thing} been <earlier>
  where: >-
    where <is> {person}, [have you] seen {person}, is {person} [still] (here|around|about|in|home|at home), where <has> {thing} (gone|got to),
    where did {thing} go, where {person} is, where did i (leave|put) {thing},
    where {person} (went|<has> gone), any sign of {thing}
