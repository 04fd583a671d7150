# What each kind of incident means to the robot. No rule names an emotion: those follow from how
# desirable the incident is, for whom, and who is responsible. docs/reference/files.md explains every key.
# To add or replace kinds, give a file like this one as the emotion node's `appraisal` parameter.
version: 1

# Never blamed for a harm.
harmless_states: ["on", "off", open, closed, clean, dirty, empty, full, new, old, repaired, plugged]

kinds:
  # The world
  state: {sets_states: true}
  sight: {attends: true}
  harm:
    desirability: -0.8
    praiseworthiness: -0.7
    fear: confirmed
    # The object's own limit stays short of a refusal, so that it is accepted once it is safe.
    object: {by: -0.3, limit: 0.42}
    states: -0.8
    lasts: 900
    liking: -0.25
    trust: -0.2

  # What people do. The limits keep cheap words from buying a friendship.
  politeness: {liking: {by: 0.03, limit: 0.3}}
  greeting: {desirability: 0.2, liking: {by: 0.04, limit: 0.3}}
  touch: {desirability: 0.35, praiseworthiness: 0.2, liking: {by: 0.08, limit: 0.7}}
  thanks: {desirability: 0.4, praiseworthiness: 0.3, liking: {by: 0.08, limit: 0.7}}
  praise: {desirability: 0.6, praiseworthiness: 0.5, liking: 0.15}
  insult: {desirability: -0.55, praiseworthiness: -0.65, liking: -0.29, trust: -0.05}
  apology: {forgives: 0.5}
  claim_true: {desirability: 0.5, hope: confirmed, liking: {by: 0.05, limit: 0.7}, trust: 0.3}
  claim_false:
    {desirability: -0.5, praiseworthiness: -0.7, hope: disconfirmed, liking: -0.15, trust: -0.5}

  # How others carry themselves
  dejection: {desirability: -0.9}
  self_blame: {desirability: -0.6}
  bad_news: {desirability: -0.6}
  good_news: {desirability: 0.6}
  elation: {desirability: 0.9}
  menace: {desirability: -0.9, prospective: true, liking: {by: -0.05, limit: 0.3}}
  menace_over: {fear: disconfirmed}

  # Its own goals
  prospect: {desirability: 0.5, prospective: true}
  threat: {desirability: -0.9, prospective: true}
  abandoned: {hope: dropped, fear: dropped}
  success:
    desirability: 0.5
    praiseworthiness: 0.4
    hope: confirmed
    fear: disconfirmed
    object: {by: 0.06, limit: 0.15}
    clears_states: true
  failure: {desirability: -0.5, praiseworthiness: -0.4, hope: disconfirmed, fear: dropped}

  # Wants and needs. A liking stays too small to outweigh a dangerous state.
  progress: {desirability: 0.8, object: {by: 0.22, limit: 0.25}, lasts: 1200, softens: 0.25}
  setback: {desirability: -0.8, object: {by: -0.22, limit: 0.25}}
  fulfilled: {desirability: 1.0, hope: confirmed}
  need: {desirability: -0.25}
  need_met: {desirability: 0.25}
