replies:
  lines:
    accept: [All right., On my way., Will do.]
    accept_go: ["I'm going to {target}.", "Heading for {target}."]
    accept_follow: [I'll follow., Lead the way.]
    accept_find: ["I'll find {object}.", "Let me find {object}."]
    accept_inspect: ["I'll check {object}.", "Let me check {object}."]
    accept_take: ["I'll take {object}.", "Getting {object}.", "All right, {object}."]
    accept_put: ["I'll put {object} down.", "Setting {object} down."]
    accept_bring: ["I'll bring {object}.", "Fetching {object}."]
    accept_plug: ["I'll plug {object} into {target}.", "All right, {object} goes into {target}."]
    accept_unplug: ["I'll unplug {object}.", "Unplugging {object}."]
    accept_open: ["I'll open {object}.", "Opening {object}."]
    accept_close: ["I'll close {object}.", "Closing {object}."]
    queued: [I'll do that next., That comes next.]
    wont: ["All right, I won't.", "Understood, I won't."]
    dropped: ["All right, I'll leave it.", Never mind then.]
    stopped: [Stopped., I've stopped.]
    accept_cheerful: [Gladly!, With pleasure!]
    accept_gloomy: [If I must., "Oh, all right."]
    accept_take_cheerful: ["Gladly! I'll get {object}.", "I'll take {object}, with pleasure."]
    accept_take_gloomy: ["If I must. I'll get {object}.", "Oh, all right. I'll take {object}."]
    done_cheerful: [All done!, "There, done!"]
    done_gloomy: [There. Done., "Done, I suppose."]
    on_greeting_gloomy: [Oh. Hello.]
    on_thanks_gloomy: [If you say so.]
    done: [Done., That's done., There we are.]
    done_go: [I'm there., Here I am.]
    done_follow: [I'm with you., Right behind you.]
    done_take: [I've got it., Got it.]
    done_plug: [It's plugged in., That's connected.]
    have_it: ["I already have {object}.", I'm holding it already.]
    looking: ["I don't see {words}. I'll look around.", "Let me look for {words}."]
    substitute: ["I can't find {words}, so I'll use {object} instead."]
    one_at_a_time: [I can only carry one thing at a time.]
    hurt: [Ouch!, "Ow, that hurt!"]
    no_reply: ["I heard no answer, so I'll leave it."]
    not_understood: ["Sorry, I didn't understand.", "I didn't understand that. Could you say it another way?"]
    no_skill: ["I understood, but I can't {verb}.", "I understand, but that's something I can't do."]
    too_many: [I have too much to do already.]
    missing: ["I understood, but I can't find {words}.", "I looked, but I can't find {words}."]
    not_found: ["I can't find {object} where it was."]
    not_held: ["I'm not holding {object}."]
    no_path: ["I can't find a way to {object}."]
    out_of_reach: ["I can't reach {object}."]
    too_heavy: ["I understood, but I can't lift {object}.", "I can't move {object}."]
    failed: ["I understood, but I can't do that.", "Sorry, I can't do that."]
    ask_object: ["Which thing do you mean?", "What do you mean? You can point at it."]
    ask_target: ["Where to?", "Where do you mean?"]
    ask_target_plug: ["Into what?", "What should it go into?"]
    ask_act: ["What shall I do with {object}?"]
    name_learnt: ["I'll remember that name: {name}."]
    name_unclear: ["Which thing is that? Please point at it and tell me again."]
    noted: [I see., All right., Noted.]
    hearsay: ["I was told that {object} is {place}. I haven't seen it."]
    doubted: [I'm not sure I believe that., "Hm. You've misled me before."]
    checking: ["I haven't seen {words} myself. I'll go and look."]
    claim_false: ["I can't find {words} here. What I was told isn't true!"]
    claim_disbelieved: ["I don't believe it's there, so I won't go."]
    substitute_lazily: ["I'll just use {object}. It's nearer."]
    accept_reluctantly: ["I'm a little scared, but all right.", "I don't like it much, but I'll try."]
    refuse_state: ["No. {object} is {states}, and that hurts.", "I won't. I've been hurt before, and {object} is {states}."]
    refuse_thing: ["No. I've had bad experiences with {object}.", "No, I'm afraid of that."]
    refuse_person: ["No. I don't feel like doing what you say.", "No, I don't want to help you just now."]
    refuse_excuse: ["Not now, I'm busy.", "Sorry, something has come up."]
    fulfilled: ["Just what I wanted: {goal}!"]
    need_company: ["It's very quiet. Is there anything I can do?"]
    need_rest: [I'm worn out. Let me rest for a minute first.]
    need_charge: [My battery is low. I'm going to charge.]
    need_charger: ["My battery is low, and I can't get to a charger."]
    feeling: ["I feel {emotion}."]
    mood: ["My mood is {mood}."]
    feeling_fine: [I'm fine.]
    feeling_nothing: [My feelings are switched off.]
    no_reason: [For no particular reason.]
    because_harm: ["Because {object} hurt me.", Because I got hurt.]
    because_your_harm: ["Because {object} hurt me, and that was your doing.", Because you made me get hurt.]
    because_harm_of_another: ["Because {name} got hurt."]
    because_success_of_another: ["Because {name} did well."]
    because_touch: [Because of that kind touch.]
    because_greeting: [Because I was greeted.]
    because_thanks: [Because I was thanked.]
    because_praise: [Because I was praised.]
    because_insult: [Because I was insulted.]
    because_apology: [Because I got an apology.]
    because_prospect: [Because I expect this to go well.]
    because_threat: [Because this might hurt.]
    because_success: [Because I managed my task.]
    because_failure: [Because I couldn't do my task.]
    because_progress: ["Because I'm nearer to what I want: {goal}."]
    because_setback: ["Because I'm further from what I want: {goal}."]
    because_fulfilled: ["Because I have what I wanted: {goal}."]
    because_claim_true: [Because what I was told was true.]
    because_claim_false: [Because I was lied to.]
    because_sight: ["Because of {object}.", Because of something I saw.]
    because_need: [Because there is something I need.]
    because_need_met: [Because I got what I needed.]
    whereabouts: ["{object} is {place}."]
    seen: ["I can see {object}."]
    unseen: ["I haven't seen {words}."]
    what_it_is: ["That's {object}.", "That is {object}."]
    states: ["{object} is {states}."]
    no_states: ["I see nothing unusual about {object}."]
    holding: ["I'm holding {object}.", "I have {object}."]
    holding_nothing: [My hands are empty., I'm not holding anything.]
    count: ["I know of {count}.", "I count {count}."]
    count_none: [I haven't seen any.]
    abilities: ["I can go places and follow you, and I can find, take, bring, put down, plug in, open, close and switch things."]
    why: ["You said {words}, and {object} fitted best by {reasons}."]
    why_only: ["You said {words}, and nothing fitted better than {object}."]
    why_nothing: [I haven't chosen anything yet.]
    no_answer: [I don't know., I can't tell you that.]
    on_greeting: [Hello!, Hi there!]
    on_farewell: [Goodbye!, See you!]
    on_thanks: [You're welcome., My pleasure.]
    on_praise: [Thank you!, That's kind of you.]
    on_insult: [I'm sorry you think so., I'm doing my best.]
    on_apology: [That's all right., No harm done.]
  words:
    that_one: that one
    emotion_admiration: admiration
    emotion_anger: angry
    emotion_disappointment: disappointed
    emotion_distress: upset
    emotion_fear: afraid
    emotion_fears_confirmed: that my fears came true
    emotion_gloating: a little smug
    emotion_gratification: pleased with myself
    emotion_gratitude: grateful
    emotion_happy_for: happy for someone
    emotion_hate: a strong dislike
    emotion_hope: hopeful
    emotion_joy: happy
    emotion_love: fond of something
    emotion_pity: sorry for someone
    emotion_pride: proud
    emotion_relief: relieved
    emotion_remorse: remorse
    emotion_reproach: wronged
    emotion_resentment: resentful
    emotion_satisfaction: satisfied
    emotion_shame: ashamed
    mood_exuberant: exuberant
    mood_dependent: eager to please
    mood_relaxed: relaxed
    mood_docile: gentle
    mood_hostile: hostile
    mood_anxious: anxious
    mood_disdainful: disdainful
    mood_bored: low
    mood_neutral: even
    axis_state: its state
    axis_facing: the way it faces
    axis_context: what we were talking about
    axis_type: its kind
    axis_size: its size
    axis_colour: its colour
    axis_location: its place
    axis_closeness: being near
    axis_confidence: how sure I am of it
    axis_pointing: your pointing
