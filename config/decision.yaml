version: 1

# How much each goal counts at most. The highest score runs, if it reaches `least_score`.
goals: {listen: 1.0, flee: 0.9, charge: 0.85, rest: 0.8, obey: 0.7, follow: 0.5, company: 0.4,
  attend: 0.35, inspect: 0.34}
least_score: 0.2

answer_within: 60.0       # s that a question stays open
least_heard: 0.5          # an order that is heard with less confidence is checked first
talking_distance: 1.6     # m from which the camera sees a whole person
fleeing_distance: 1.5     # m
wary_distance: 3.0        # m that it keeps from a person who frightens it

# What feelings and traits do. docs/expression.md gives the formulas.
temperament:
  tolerance: 0.43             # the dislike that it puts up with, before obedience adds to it
  obedient_tolerance: 0.15
  least_willingness: 0.25     # below this it refuses a person's orders
  liking_sway: 0.6
  mood_sway: 0.2
  least_trust: 0.15           # below this it does not go to check a claim
  lazy_closeness: 12.0        # the weight of closeness at a laziness of 1
  marked_trait: 0.6           # from here a trait changes what the robot will do at all
  cheerful_above: 0.45        # the mood's pleasure at which the wording changes
  gloomy_below: -0.1

needs:
  lonely_after: 900.0         # s without a word until the need for company is full
  tired_after: 1200.0         # s of work until it is worn out; sooner if it is lazy
  rested_after: 120.0         # s of stillness that undo that
  low_battery: [0.4, 0.1]     # the charge at which the need begins, and at which it is full
  chargers: [charger, charging station, dock]   # types of object
