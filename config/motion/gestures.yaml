# The gestures. docs/expression.md describes the format, and how to add a file of your own.
# Angles are in degrees, from the way it stands. Directions are [forward, out, up] from the chest.
# What a key leaves out stays as in the key before.
version: 1

gestures:
  # The head
  nod:
    meaning: Yes; I agree.
    recovery: 0.3
    keys:
      - {seconds: 0.18, head_pitch: -7}
      - {seconds: 0.2, head_pitch: 17, stroke: true}
      - {seconds: 0.2, head_pitch: -4}
      - {seconds: 0.2, head_pitch: 11}
  shake_head:
    meaning: No; not so.
    recovery: 0.3
    keys:
      - {seconds: 0.2, head_yaw: 20}
      - {seconds: 0.26, head_yaw: -24, stroke: true}
      - {seconds: 0.26, head_yaw: 20}
      - {seconds: 0.24, head_yaw: -12}
  tilt_head:
    meaning: Curious, or in doubt.
    keys:
      - {seconds: 0.4, hold: 0.6, head_roll: 19, head_pitch: -3, head_yaw: -6}
  look_around:
    meaning: Searching; where is it?
    keys:
      - {seconds: 0.5, hold: 0.25, head_yaw: 48, head_pitch: -4}
      - {seconds: 0.8, hold: 0.25, head_yaw: -48}
  listen:
    meaning: Go on; I am listening.
    keys:
      - {seconds: 0.5, hold: 0.4, lean: 8, head_pitch: -9, head_roll: 10, head_yaw: 10}
      - {seconds: 0.25, head_pitch: -1}
      - {seconds: 0.25, hold: 0.2, head_pitch: -9}

  # Beats
  beat:
    meaning: Stresses a word.
    keys:
      - {seconds: 0.38, arm: {upper: [0.3, 0.25, -1], fore: [0.85, 0.1, 0.5], palm: in up, open: 0.8}}
      - {seconds: 0.18, hold: 0.15, stroke: true, arm: {fore: [1, 0.2, -0.1]}}
  beat_both:
    meaning: Stresses a word, with both hands.
    keys:
      - {seconds: 0.38, arms: {upper: [0.3, 0.25, -1], fore: [0.85, 0.05, 0.5], palm: in, open: 0.85}}
      - {seconds: 0.18, hold: 0.15, stroke: true, arms: {fore: [1, 0.25, -0.1], palm: in up}}
  chop:
    meaning: Exactly this; and that is final.
    keys:
      - {seconds: 0.45, head_pitch: -3, arm: {upper: [0.7, 0.25, -0.7], fore: [0.4, 0, 0.9], palm: in, open: 1}}
      - {seconds: 0.22, hold: 0.3, stroke: true, head_pitch: 6, arm: {upper: [0.45, 0.15, -0.9], fore: [1, -0.2, -0.2]}}
  count:
    meaning: One, two, three; a list.
    exact: true
    keys:
      - seconds: 0.5
        head_pitch: 8
        other_arm: {upper: [0.3, 0.12, -1], fore: [0.9, -0.42, 0.05], palm: up, open: 0.3}
        arm: {upper: [0.6, 0.25, -0.8], fore: [0.6, -0.4, 0.65], palm: down, open: 0.75}
      - {seconds: 0.2, stroke: true, arm: {fore: [0.7, -0.62, 0.2]}, other_arm: {open: 0.5}}
      - {seconds: 0.2, arm: {fore: [0.6, -0.4, 0.65]}}
      - {seconds: 0.2, arm: {fore: [0.7, -0.62, 0.2]}, other_arm: {open: 0.75}}
      - {seconds: 0.2, arm: {fore: [0.6, -0.4, 0.65]}}
      - {seconds: 0.2, hold: 0.1, arm: {fore: [0.7, -0.62, 0.2]}, other_arm: {open: 1}}
  rolling:
    meaning: And so on; again and again.
    exact: true
    keys:
      - seconds: 0.45
        arms: {palm: back, open: 0.8}
        arm: {upper: [0.65, 0.3, -0.7], fore: [0.55, -0.7, 0.45]}
        other_arm: {upper: [0.35, 0.3, -0.9], fore: [0.7, -0.7, -0.1]}
      - seconds: 0.22
        stroke: true
        arm: {upper: [0.75, 0.3, -0.6], fore: [0.8, -0.6, -0.05]}
        other_arm: {upper: [0.15, 0.35, -0.9], fore: [0.7, -0.65, 0.3]}
      - seconds: 0.22
        arm: {upper: [0.35, 0.3, -0.9], fore: [0.7, -0.7, -0.1]}
        other_arm: {upper: [0.65, 0.3, -0.7], fore: [0.55, -0.7, 0.45]}
      - seconds: 0.22
        arm: {upper: [0.15, 0.35, -0.9], fore: [0.7, -0.65, 0.3]}
        other_arm: {upper: [0.75, 0.3, -0.6], fore: [0.8, -0.6, -0.05]}
      - seconds: 0.22
        arm: {upper: [0.65, 0.3, -0.7], fore: [0.55, -0.7, 0.45]}
        other_arm: {upper: [0.35, 0.3, -0.9], fore: [0.7, -0.7, -0.1]}

  # Greeting and dealing with people
  wave:
    meaning: Hello; goodbye.
    recovery: 0.7
    keys:
      - seconds: 0.55
        arm: {upper: [0.5, 0.85, -0.05], fore: [0.15, -0.1, 1], palm: forward, open: 1}
        moods: {bored: {arm: {upper: [0.9, 0.45, -0.1], fore: [-0.25, -0.1, 1]}}}  # or it sinks too low
      - &outwards
        seconds: 0.22
        stroke: true
        arm: {fore: [0.25, 0.6, 0.8]}
        moods: {bored: {arm: {fore: [-0.2, 0.35, 1]}}}
      - &inwards
        seconds: 0.22
        arm: {fore: [0.15, -0.1, 1]}
        moods: {bored: {arm: {fore: [-0.25, -0.1, 1]}}}
      - {<<: *outwards, stroke: false}
      - *inwards
  welcome:
    meaning: Welcome; glad you are here.
    keys:
      - {seconds: 0.4, arms: {upper: [0.3, 0.2, -1], fore: [1, -0.15, 0.1], palm: in up, open: 0.8}}
      - {seconds: 0.4, hold: 0.5, stroke: true, lean: 4, head_pitch: -6, arms: {upper: [0.55, 0.6, -0.6], fore: [0.7, 0.7, 0.05], palm: up forward, open: 1}}
  bow:
    meaning: Thank you; at your service.
    recovery: 0.7
    keys:
      - {seconds: 0.6, hold: 0.4, lean: 30, head_pitch: 14}
  ask:
    meaning: A question; what do you say?
    keys:
      - {seconds: 0.38, arm: {upper: [0.15, 0.2, -1], fore: [1, -0.1, 0.15], palm: in, open: 0.6}}
      - {seconds: 0.28, hold: 0.5, stroke: true, head_roll: -11, arm: {upper: [0.3, 0.25, -1], fore: [0.8, 0.5, 0.3], palm: up, open: 1}}
  shrug:
    meaning: I do not know; it cannot be helped.
    keys:
      - {seconds: 0.45, hold: 0.5, rise: 1, head_roll: 11, arms: {upper: [0.35, 0.35, -0.85], fore: [0.65, 0.6, 0.45], palm: up, open: 1}}
  offer:
    meaning: Here you are; have this.
    keys:
      - {seconds: 0.4, arms: {upper: [0.05, 0.2, -1], fore: [1, -0.15, 0], palm: up, open: 0.8}}
      - {seconds: 0.35, hold: 0.5, stroke: true, lean: 6, arms: {upper: [0.75, 0.1, -0.65], fore: [1, -0.2, 0.1], open: 1}}
  come_here:
    meaning: Come here; follow me.
    keys:
      - {seconds: 0.45, arm: {upper: [0.75, 0.3, -0.6], fore: [1, 0.15, 0], palm: up, open: 1}}
      - {seconds: 0.3, stroke: true, arm: {upper: [0.6, 0.3, -0.75], fore: [0.15, -0.1, 1], palm: back, open: 0.6}}
      - {seconds: 0.28, arm: {upper: [0.7, 0.3, -0.65], fore: [1, 0.1, 0.25], palm: up, open: 1}}
      - {seconds: 0.28, arm: {upper: [0.6, 0.3, -0.75], fore: [0.15, -0.1, 1], palm: back, open: 0.6}}
  go_away:
    meaning: Go away; shoo.
    keys:
      - {seconds: 0.4, arm: {upper: [0.35, 0.25, -0.9], fore: [0.8, -0.2, -0.5], palm: back down, open: 0.6}}
      - {seconds: 0.24, stroke: true, arm: {upper: [0.7, 0.35, -0.62], fore: [0.95, 0.3, 0.05], palm: down, open: 1}}
      - {seconds: 0.26, arm: {upper: [0.45, 0.25, -0.85], fore: [0.85, -0.15, -0.4], palm: back down, open: 0.6}}
      - {seconds: 0.24, hold: 0.15, arm: {upper: [0.7, 0.35, -0.62], fore: [0.95, 0.3, 0.05], palm: down, open: 1}}
  halt:
    meaning: Stop; wait.
    keys:
      - {seconds: 0.45, hold: 0.7, lean: -3, arm: {upper: [0.9, 0.35, -0.2], fore: [0.3, 0.08, 0.95], palm: forward, open: 1}}
  calm_down:
    meaning: Calm down; slowly.
    keys:
      - {seconds: 0.45, arms: {upper: [0.5, 0.3, -0.8], fore: [0.85, 0.05, 0.5], palm: down forward, open: 1}}
      - {seconds: 0.4, stroke: true, arms: {upper: [0.4, 0.3, -0.9], fore: [1, 0.1, -0.15], palm: down}}
      - {seconds: 0.35, arms: {upper: [0.45, 0.3, -0.85], fore: [0.95, 0.05, 0.3]}}
      - {seconds: 0.4, hold: 0.1, arms: {upper: [0.4, 0.3, -0.9], fore: [1, 0.1, -0.25]}}
  dismiss:
    meaning: Never mind; forget it.
    keys:
      - {seconds: 0.42, arm: {upper: [0.55, 0.25, -0.8], fore: [0.6, -0.35, 0.7], palm: in down, open: 0.7}}
      - {seconds: 0.28, hold: 0.25, stroke: true, head_yaw: 22, head_pitch: -5, arm: {upper: [0.25, 0.55, -0.8], fore: [0.65, 0.7, -0.25], palm: down, open: 1}}

  # Pointing
  point_self:
    meaning: I; me; mine.
    exact: true
    keys:
      - {seconds: 0.55, hold: 0.4, head_pitch: 5, arm: {upper: [0.8, 0.4, -0.45], fore: [-0.02, -0.98, 0.2], palm: back, open: 0.7}}
  point_listener:
    meaning: You; yours.
    keys:
      - {seconds: 0.35, arm: {upper: [0.3, 0.2, -1], fore: [0.9, -0.1, 0.4], palm: in, open: 0.6}}
      - {seconds: 0.25, hold: 0.4, stroke: true, arm: {upper: [0.9, 0.08, -0.4], fore: [1, -0.1, 0.1], palm: in up, open: 1}}
  point_away:
    meaning: Over there; they; somewhere else.
    keys:
      - {seconds: 0.35, arm: {upper: [0.35, 0.35, -0.85], fore: [0.9, 0.15, 0.4], palm: in, open: 0.6}}
      - {seconds: 0.32, hold: 0.45, stroke: true, head_yaw: -28, arm: {upper: [0.45, 0.88, -0.1], fore: [0.4, 0.9, 0.2], palm: forward, open: 1}}
  point_at:
    meaning: This one; aimed at a real thing.
    exact: true
    aimed: true
    keys:
      - {seconds: 0.55, hold: 0.9, arm: {upper: [0.9, 0.3, -0.3], fore: [0.9, 0.3, -0.25], palm: in, open: 1}}
  up:
    meaning: Up; above; more.
    recovery: 0.7
    keys:
      - {seconds: 0.4, arm: {upper: [0.55, 0.35, -0.75], fore: [0.6, 0.1, 0.8], palm: in, open: 0.7}}
      - {seconds: 0.38, hold: 0.4, stroke: true, head_pitch: -18, arm: {upper: [0.55, 0.45, 0.7], fore: [0.1, 0.12, 1], open: 1}}
  down:
    meaning: Down; below; right here.
    keys:
      - {seconds: 0.45, arm: {upper: [0.5, 0.8, -0.3], fore: [0.9, -0.05, -0.3], palm: down, open: 0.7}}
      - {seconds: 0.28, stroke: true, head_pitch: 20, head_yaw: -14, lean: 5, arm: {upper: [0.5, 0.55, -0.67], fore: [0.4, 0.1, -0.9], palm: back, open: 1}}
      - {seconds: 0.22, arm: {upper: [0.5, 0.8, -0.35], fore: [0.65, 0.05, -0.75]}}
      - {seconds: 0.2, hold: 0.3, arm: {upper: [0.5, 0.55, -0.67], fore: [0.4, 0.1, -0.9]}}
  past:
    meaning: Before; back then.
    keys:
      - {seconds: 0.4, arm: {upper: [0.55, 0.35, -0.75], fore: [0.9, 0.1, 0.4], palm: up, open: 0.8}}
      - {seconds: 0.35, hold: 0.35, stroke: true, head_yaw: -16, arm: {upper: [0.85, 0.5, 0], fore: [-0.55, 0.05, 0.85], palm: back, open: 0.7}}
  future:
    meaning: Later; ahead; next.
    keys:
      - {seconds: 0.4, arm: {upper: [0.3, 0.25, -0.9], fore: [0.7, -0.1, 0.7], palm: in, open: 0.8}}
      - {seconds: 0.22, arm: {upper: [0.75, 0.25, -0.5], fore: [0.65, 0.05, 0.75]}}
      - {seconds: 0.25, hold: 0.35, stroke: true, head_pitch: -5, arm: {upper: [1, 0.25, -0.2], fore: [1, 0.2, 0.15], palm: in up, open: 1}}

  # Sizes and shapes
  big:
    meaning: Big; a lot.
    keys:
      - {seconds: 0.4, arms: {upper: [0.45, 0.25, -0.85], fore: [0.9, -0.15, 0.4], palm: in, open: 0.9}}
      - {seconds: 0.35, hold: 0.5, stroke: true, lean: -3, arms: {upper: [0.5, 0.85, -0.15], fore: [0.65, 0.55, 0.55], open: 1}}
  small:
    meaning: Small; a little.
    exact: true
    keys:
      - {seconds: 0.42, arms: {upper: [0.45, 0.2, -0.9], fore: [0.9, -0.1, 0.4], palm: in, open: 0.9}}
      - {seconds: 0.3, hold: 0.5, stroke: true, head_pitch: 12, rise: 0.4, arms: {upper: [0.5, 0.08, -0.85], fore: [0.78, -0.47, 0.42], open: 0.8}}
  tall:
    meaning: Tall; this high.
    exact: true
    recovery: 0.7
    keys:
      - seconds: 0.45
        arm: {upper: [0.65, 0.35, -0.65], fore: [0.8, -0.5, 0.25], palm: down, open: 1}
        other_arm: {upper: [0.3, 0.2, -0.95], fore: [0.8, -0.5, -0.3], palm: up, open: 1}
      - {seconds: 0.45, hold: 0.5, stroke: true, head_pitch: -14, arm: {upper: [0.35, 0.35, 0.87], fore: [0.35, -0.52, 0.78]}}
  low:
    meaning: Low; short; only this high.
    exact: true
    keys:
      - {seconds: 0.4, arm: {upper: [0.4, 0.45, -0.8], fore: [0.9, 0.3, 0.25], palm: down, open: 1}}
      - {seconds: 0.4, hold: 0.5, stroke: true, lean: 14, tilt: -7, head_pitch: 12, head_yaw: -15, arm: {upper: [0.25, 0.35, -0.9], fore: [0.85, 0.5, -0.1]}}
  long:
    meaning: Long; wide; far.
    keys:
      - {seconds: 0.45, arms: {upper: [0.7, 0.25, -0.65], fore: [0.85, -0.4, 0.3], palm: down, open: 0.35}}
      - {seconds: 0.55, hold: 0.4, stroke: true, arms: {upper: [0.3, 0.92, -0.25], fore: [0.4, 0.92, -0.05]}}
  round:
    meaning: Round; a ball; a circle.
    exact: true
    keys:
      - {seconds: 0.5, arms: {upper: [0.9, 0.2, -0.3], fore: [0.6, -0.5, 0.62], palm: down, open: 0.85}}
      - {seconds: 0.3, stroke: true, arms: {upper: [0.65, 0.45, -0.6], fore: [0.95, 0.05, 0.3], palm: in}}
      - {seconds: 0.3, hold: 0.25, arms: {upper: [0.45, 0.15, -0.9], fore: [0.85, -0.48, -0.2], palm: up}}
  flat:
    meaning: Flat; smooth; level.
    keys:
      - {seconds: 0.42, arms: {upper: [0.35, 0.25, -0.9], fore: [0.92, -0.38, 0], palm: down, open: 1}}
      - {seconds: 0.45, hold: 0.3, stroke: true, arms: {upper: [0.3, 0.45, -0.85], fore: [0.75, 0.65, -0.03]}}
  everything:
    meaning: All of it; everyone; everywhere.
    recovery: 0.65
    keys:
      - {seconds: 0.5, arms: {upper: [0.75, 0.25, -0.6], fore: [0.6, -0.25, 0.75], palm: back, open: 0.8}}
      - {seconds: 0.35, stroke: true, head_pitch: -8, arms: {upper: [0.6, 0.75, 0.15], fore: [0.4, 0.6, 0.7], palm: up in, open: 1}}
      - {seconds: 0.35, hold: 0.25, head_pitch: -3, arms: {upper: [0.3, 0.8, -0.5], fore: [0.45, 0.88, -0.05], palm: up}}
  either_or:
    meaning: On the one hand, and on the other.
    keys:
      - seconds: 0.5
        hold: 0.25
        head_roll: -9
        tilt: -3
        arms: {upper: [0.25, 0.3, -0.9], palm: up, open: 1}
        arm: {fore: [0.75, 0.45, 0.5]}
        other_arm: {fore: [0.85, 0.4, -0.3]}
      - {seconds: 0.45, hold: 0.25, head_roll: 9, tilt: 3, arm: {fore: [0.85, 0.4, -0.3]}, other_arm: {fore: [0.75, 0.45, 0.5]}}
  together:
    meaning: Together; we; joined.
    exact: true
    keys:
      - {seconds: 0.45, arms: {upper: [0.35, 0.5, -0.8], fore: [0.85, 0.5, 0.15], palm: in, open: 1}}
      - {seconds: 0.42, hold: 0.4, stroke: true, arms: {upper: [0.45, 0.1, -0.9], fore: [0.83, -0.53, 0.12], open: 0.7}}
  apart:
    meaning: Apart; different; split.
    exact: true
    keys:
      - {seconds: 0.45, hold: 0.1, arms: {upper: [0.45, 0.1, -0.9], fore: [0.83, -0.5, 0.2], palm: in, open: 0.8}}
      - {seconds: 0.32, hold: 0.4, stroke: true, arms: {upper: [0.35, 0.55, -0.75], fore: [0.8, 0.55, 0.2], open: 1}}

  # Feelings and thought
  think:
    meaning: Let me think.
    exact: true
    recovery: 0.65
    keys:
      - {seconds: 0.65, hold: 0.9, head_roll: -9, head_pitch: -7, head_yaw: 12, arm: {upper: [0.88, 0.1, -0.45], fore: [0.02, -0.58, 0.8], palm: back, open: 0.25}}
  hand_on_heart:
    meaning: Sorry; truly; it moves me.
    exact: true
    keys:
      - {seconds: 0.65, hold: 0.7, lean: 6, head_pitch: 11, head_roll: 8, arm: {upper: [0.7, 0.2, -0.7], fore: [0.02, -0.85, 0.48], palm: back, open: 1}}
  clap:
    meaning: Well done.
    exact: true
    keys:
      - {seconds: 0.42, arms: {upper: [0.5, 0.2, -0.85], fore: [0.8, 0, 0.55], palm: in, open: 1}}
      - {seconds: 0.17, stroke: true, arms: {upper: [0.5, 0.06, -0.85], fore: [0.73, -0.52, 0.45]}}
      - {seconds: 0.17, arms: {upper: [0.5, 0.15, -0.85], fore: [0.82, -0.12, 0.55]}}
      - {seconds: 0.17, arms: {upper: [0.5, 0.06, -0.85], fore: [0.73, -0.52, 0.45]}}
      - {seconds: 0.17, arms: {upper: [0.5, 0.15, -0.85], fore: [0.82, -0.12, 0.55]}}
      - {seconds: 0.17, arms: {upper: [0.5, 0.06, -0.85], fore: [0.73, -0.52, 0.45]}}
  fist:
    meaning: Anger, or resolve.
    keys:
      - {seconds: 0.45, arm: {upper: [0.8, 0.4, -0.4], fore: [0.05, -0.05, 1], palm: back in, open: 0}}
      - {seconds: 0.16, stroke: true, lean: 5, arm: {fore: [0.55, 0, 0.85]}}
      - {seconds: 0.16, arm: {fore: [0.1, -0.05, 1]}}
      - {seconds: 0.16, hold: 0.25, arm: {fore: [0.5, 0, 0.85]}}
  hands_on_hips:
    meaning: Defiant, or proud.
    exact: true
    keys:
      - {seconds: 0.55, hold: 0.9, lean: -4, head_pitch: -7, arms: {upper: [-0.15, 0.72, -0.68], fore: [0.25, -0.76, -0.58], palm: back, open: 0.1}}
  surprise:
    meaning: Oh! I did not expect that.
    keys:
      - {seconds: 0.36, hold: 0.55, lean: -9, rise: 0.7, head_pitch: -7, arms: {upper: [0.65, 0.5, -0.55], fore: [0.3, 0.25, 0.92], palm: forward, open: 1}}
  sigh:
    meaning: Oh well; tired of it.
    recovery: 0.8
    keys:
      - {seconds: 0.55, hold: 0.1, lean: -5, rise: 0.9, head_pitch: -12}
      - {seconds: 0.65, hold: 0.4, stroke: true, lean: 9, rise: -1, head_pitch: 19}

  # Reactions, which are the same in every mood
  cheer:
    meaning: Hooray!
    blended: false
    recovery: 0.75
    keys:
      - {seconds: 0.55, lean: -6, rise: 0.7, head_pitch: -18, arms: {upper: [0.35, 0.65, 0.68], fore: [0.1, 0.4, 0.9], palm: forward in, open: 0.1}}
      - {seconds: 0.24, rise: 0.2, arms: {upper: [0.5, 0.82, 0.25], fore: [0.1, 0.1, 1]}}
      - {seconds: 0.24, hold: 0.3, rise: 0.7, arms: {upper: [0.35, 0.65, 0.68], fore: [0.1, 0.4, 0.9]}}
  flinch:
    meaning: Starts back in fright or pain.
    blended: false
    recovery: 0.8
    keys:
      - {seconds: 0.3, hold: 0.5, lean: -14, rise: 1, head_pitch: 20, head_yaw: 24, arms: {upper: [0.8, 0.15, -0.55], fore: [0.35, -0.3, 0.88], palm: forward in, open: 0.8}}
  menace:
    meaning: Squares up in anger.
    blended: false
    recovery: 0.8
    keys:
      - {seconds: 0.4, hold: 0.2, lean: 14, rise: 0.6, head_pitch: -9, arms: {upper: [0.5, 0.62, -0.6], fore: [0.7, -0.3, 0.65], palm: in back, open: 0}}
      - {seconds: 0.18, hold: 0.5, lean: 18, head_pitch: -12, arms: {upper: [0.6, 0.6, -0.5], fore: [0.8, -0.25, 0.55]}}
  slump:
    meaning: Sinks in dejection.
    blended: false
    exact: true
    recovery: 1.1
    keys:
      - {seconds: 0.8, hold: 1, lean: 21, rise: -1, head_pitch: 32, arms: {upper: [0.37, 0.1, -0.93], fore: [0.52, 0.08, -0.85], palm: in back, open: 0.5}}

# What the head and torso show on a robot whose arms cannot make a gesture. Others are left out.
without_arms:
  wave: nod
  welcome: nod
  chop: nod
  clap: nod
  offer: bow
  hand_on_heart: bow
  ask: tilt_head
  shrug: tilt_head
  either_or: tilt_head
  dismiss: shake_head
  halt: shake_head
  everything: look_around
  think: think
  up: up
  down: down
  point_away: point_away
  surprise: surprise
  cheer: cheer
  flinch: flinch
  menace: menace
  slump: slump

# The gesture that an emotion sets off when it arises at least this strongly.
reactions:
  fear:            {gesture: flinch, above: 0.3}
  joy:             {gesture: cheer, above: 0.5}
  gratification:   {gesture: cheer, above: 0.5}
  distress:        {gesture: slump, above: 0.4}
  disappointment:  {gesture: slump, above: 0.3}
  fears_confirmed: {gesture: slump, above: 0.3}
  remorse:         {gesture: slump, above: 0.4}
  shame:           {gesture: slump, above: 0.5}
  anger:           {gesture: sigh, above: 0.4}   # never `menace`: it would threaten a person
  relief:          {gesture: sigh, above: 0.5}
