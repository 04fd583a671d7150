# How each mood stands, idles and moves. docs/expression.md describes the format.
# Angles are in degrees. Directions are [forward, out, up] from the chest, for either arm.
version: 1

# The eight corners of pleasure, arousal and dominance, and the centre. What a stand leaves out is
# as in the neutral one. The other numbers say what the mood does to every gesture:
#   tempo and size are factors; spread takes the elbows out, lift raises the forearms, and open
#   opens the hands.
moods:
  neutral:
    stand: {arms: {upper: [0.05, 0.14, -1], fore: [0.42, 0.02, -0.9], palm: in, open: 0.6}}
  exuberant:  # + + +  chest out, head up, arms lifted and open
    stand:
      {lean: -7, rise: 0.35, head_pitch: -16,
       arms: {upper: [0.35, 0.65, -0.65], fore: [0.8, 0.45, 0.45], palm: up in, open: 1}}
    tempo: 1.3
    size: 1.15
    spread: 0.18
    lift: 0.15
    open: 0.2
  dependent:  # + + -  eager: towards the other, looking up, hands raised and close
    stand:
      {lean: 5, rise: 0.5, head_pitch: -17,
       arms: {upper: [0.35, 0.1, -1], fore: [0.8, -0.3, 0.5], palm: in, open: 0.85}}
    tempo: 1.2
    size: 0.92
    spread: -0.05
    lift: 0.2
    open: 0.1
  relaxed:  # + - +  leaning back, arms loose and away from the body
    stand:
      {lean: -8, rise: -0.3, head_pitch: -3,
       arms: {upper: [-0.2, 0.32, -1], fore: [0.2, 0.25, -1], palm: forward in, open: 0.8}}
    tempo: 0.82
    size: 1.02
    spread: 0.12
    lift: -0.08
  docile:  # + - -  a slight bow, hands low and together
    stand:
      {lean: 4, rise: -0.15, head_pitch: 9,
       arms: {upper: [0.35, 0.1, -1], fore: [0.7, -0.36, -0.55], palm: in back, open: 0.65}}
    tempo: 0.82
    size: 0.78
    spread: -0.08
    lift: -0.05
  hostile:  # - + +  leaning in with a level stare, elbows wide, fists up
    stand:
      {lean: 13, rise: 0.45, head_pitch: -8,
       arms: {upper: [0.25, 0.6, -0.75], fore: [0.9, -0.2, 0.4], palm: in, open: 0}}
    tempo: 1.4
    size: 1.08
    spread: 0.25
    open: -0.3
  anxious:  # - + -  drawn back and in, shoulders up, forearms guarding the chest
    stand:
      {lean: -6, rise: 1, head_pitch: 20,
       arms: {upper: [0.45, 0.06, -0.9], fore: [0.6, -0.29, 0.73], palm: in back, open: 0.3}}
    tempo: 1.25
    size: 0.7
    spread: -0.15
    lift: 0.12
    open: -0.2
  disdainful:  # - - +  chin up, leaning away, hands at the hips
    stand:
      {lean: -7, head_pitch: -15,
       arms: {upper: [-0.25, 0.65, -0.75], fore: [0.4, -0.55, -0.7], palm: back in, open: 0.2}}
    tempo: 0.85
    size: 0.85
    spread: 0.12
    lift: -0.18
    open: -0.1
  bored:  # - - -  dejected: head down, slumped, arms hanging
    stand:
      {lean: 16, rise: -1, head_pitch: 25,
       arms: {upper: [0.28, 0.08, -1], fore: [0.5, 0.06, -1], palm: in back, open: 0.5}}
    tempo: 0.65
    size: 0.7
    spread: -0.1
    lift: -0.25
    open: -0.15

# Where the hands wait between two gestures. A gesture that is made smaller shrinks towards this.
ready: {arms: {upper: [0.2, 0.22, -1], fore: [1, 0, -0.05], palm: in, open: 0.7}}

postures:
  idle:
    meaning: Shifts its weight and fidgets.
    keys:
      - seconds: 1.6
        hold: 0.6
        tilt: 1.5
        head_yaw: 0
        head_pitch: 0
        head_roll: -2
        lean: 0
        rise: 0
        arm: {swing: 2}
        other_arm: {swing: -2}
        moods:
          exuberant: {tilt: 4, head_roll: 5, rise: 0.3, arms: {swing: 7}}  # bounces
          dependent: {head_roll: 10, lean: 2}  # cocks its head
          relaxed: {tilt: 4, arm: {swing: 6}, other_arm: {swing: -6}}  # sways
          docile: {head_pitch: 5, head_roll: 6}
          hostile: {lean: 3, rise: 0.3, arms: {open: 0.45}}  # flexes its fists
          anxious: {head_yaw: 22, arms: {open: 0.6}}  # glances about
          disdainful: {head_yaw: -20, head_pitch: -3}  # looks away
          bored: {rise: 0.7, head_pitch: -8, lean: -3}  # sighs
      - seconds: 1.8
        hold: 0.6
        tilt: -1.5
        head_yaw: 0
        head_pitch: 0
        head_roll: 2
        lean: 0
        rise: 0
        arm: {swing: -2}
        other_arm: {swing: 2}
        moods:
          exuberant: {tilt: -4, head_roll: -5, arms: {swing: -5}}
          dependent: {head_roll: -10}
          relaxed: {tilt: -4, arm: {swing: -6}, other_arm: {swing: 6}}
          docile: {head_roll: -3}
          hostile: {arms: {open: 0}}
          anxious: {head_yaw: -22, arms: {open: 0.15}}
          disdainful: {head_yaw: 4}
          bored: {head_pitch: 4, lean: 2}
  move:
    meaning: Swings its arms as it drives.
    keys:
      - seconds: 0.6
        lean: 3
        tilt: 1
        arm: {swing: 12}
        other_arm: {swing: -12}
        moods:
          exuberant: {tilt: 3, arm: {swing: 18}, other_arm: {swing: -18}}
          relaxed: {lean: 1, tilt: 3}
          docile: {arm: {swing: 4}, other_arm: {swing: 0}}
          hostile: {lean: 5, arm: {swing: 18}, other_arm: {swing: -18}}
          anxious: {lean: 8, tilt: 0, arm: {swing: 2}, other_arm: {swing: -2}}
          disdainful: {lean: 0, arm: {swing: 3}, other_arm: {swing: -3}}
          bored: {tilt: 3, arm: {swing: 5}, other_arm: {swing: -5}}
      - seconds: 0.6
        tilt: -1
        arm: {swing: -12}
        other_arm: {swing: 12}
        moods:
          exuberant: {tilt: -3, arm: {swing: -18}, other_arm: {swing: 18}}
          relaxed: {tilt: -3}
          docile: {arm: {swing: 0}, other_arm: {swing: 4}}
          hostile: {arm: {swing: -18}, other_arm: {swing: 18}}
          anxious: {tilt: 0, arm: {swing: -2}, other_arm: {swing: 2}}
          disdainful: {arm: {swing: -3}, other_arm: {swing: 3}}
          bored: {tilt: -3, arm: {swing: -5}, other_arm: {swing: 5}}
