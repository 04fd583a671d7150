# The presets. Each gives only the traits, 0 to 1, in which it differs from the default.
# docs/expression.md lists the traits and the default.
version: 1
presets:
  friendly: {}
  lazy: {laziness: 0.9, curiosity: 0.1, obedience: 0.6,
         openness: 0.35, conscientiousness: 0.15, extraversion: 0.35, agreeableness: 0.6, neuroticism: 0.25}
  curious: {curiosity: 0.95, shyness: 0.05,
            openness: 0.95, extraversion: 0.7, neuroticism: 0.45}
  shy: {shyness: 0.9, curiosity: 0.15, obedience: 0.9,
        extraversion: 0.15, agreeableness: 0.8, neuroticism: 0.65}
  grumpy: {laziness: 0.4, curiosity: 0.1, obedience: 0.4,
           openness: 0.35, extraversion: 0.45, agreeableness: 0.15, neuroticism: 0.6}
  # No affect at all: the control condition of an experiment.
  neutral: {enabled: false, laziness: 0.1, curiosity: 0, shyness: 0, obedience: 1,
            openness: 0.5, conscientiousness: 0.5, extraversion: 0.5, agreeableness: 0.5, neuroticism: 0.5}
