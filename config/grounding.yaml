# How things are scored against a phrase. A candidate's score is the product of its axes, each
# from 0 to 1 and raised to its weight; an axis that the phrase says nothing about is 1.
version: 1
weights: {type: 1.5, wording: 1, colour: 1, size: 1, state: 1, facing: 1, location: 1,
  pointing: 1, role: 1, context: 1, confidence: 0.3, closeness: 0.03}

# What a plain contradiction scores. The lower, the more that kind of detail is trusted.
floors: {colour: 0.06, size: 0.2, state: 0.3, facing: 0.25, location: 0.15, pointing: 0.02}

rival_ratio: 0.7   # a candidate within this share of the best score is asked about
candidates: 10     # how many are reported with their axes

# A thing that is taught as "my cup" belongs to the speaker; with one of these, to everybody.
shared_possessives: [our]

pointing:
  cone: 0.2           # standard deviation where a pointing has no covariance, rad
  origin_error: 0.08  # m
  word_gap: 1.0       # how far from its word a pointing may be, s
  typed_gap: 2.0      # how long before typed text it may have ended, s
  typed_history: 10.0 # the same, where the text has several pointing words, s
