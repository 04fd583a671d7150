# Pepper, through naoqi_driver2. Limits, axes, topics and frames are those of pepper.urdf and the
# source in ros-naoqi/naoqi_driver2 2.1.2, with limits rounded inwards.
# docs/reference/files.md describes the format.
version: 1

eye_height: 1.11       # m above the floor, when upright; an estimate
shoulder_height: 0.907
shoulder_width: 0.3    # m between the joints

joints:  # in rad and rad/s; a hand opens from 0 to 1
  HeadYaw:        {range: [-2.085, 2.085],  speed: 7.33}
  HeadPitch:      {range: [-0.706, 0.445],  speed: 9.22,  # the URDF's 0.637 may not be reached
                   range_by: {joint: HeadYaw, rows: [  # Aldebaran's table, against its casing
                     [0.581, -0.706, 0.445], [1.075, -0.614, 0.364], [1.595, -0.612, 0.235],
                     [2.085, -0.61, 0.235]]}}
  HipRoll:        {range: [-0.514, 0.514],  speed: 2.27}
  HipPitch:       {range: [-1.038, 1.038],  speed: 2.93}
  KneePitch:      {range: [-0.514, 0.514],  speed: 2.93}
  LShoulderPitch: {range: [-2.085, 2.085],  speed: 7.33, rest: 1.55}
  LShoulderRoll:  {range: [0.009, 1.562],   speed: 9.22, rest: 0.14}
  LElbowYaw:      {range: [-2.085, 2.085],  speed: 7.33, rest: -1.22}
  LElbowRoll:     {range: [-1.562, -0.009], speed: 9.22, rest: -0.5}
  LWristYaw:      {range: [-1.823, 1.823],  speed: 17.38}
  LHand:          {range: [0.02, 0.98],     speed: 12.56, rest: 0.57}
  RShoulderPitch: {range: [-2.085, 2.085],  speed: 7.33, rest: 1.55}
  RShoulderRoll:  {range: [-1.562, -0.009], speed: 9.22, rest: -0.14}
  RElbowYaw:      {range: [-2.085, 2.085],  speed: 7.33, rest: 1.22}
  RElbowRoll:     {range: [0.009, 1.562],   speed: 9.22, rest: 0.5}
  RWristYaw:      {range: [-1.823, 1.823],  speed: 17.38}
  RHand:          {range: [0.02, 0.98],     speed: 12.56, rest: 0.57}

body:  # each movement is the sum of these joints times their gains; the first is the one driven
  lean: {HipPitch: -1, KneePitch: -1}
  tilt: {HipRoll: 1}
  head_yaw: {HeadYaw: 1}
  head_pitch: {HeadPitch: 1}
  left_shoulder_pitch: {LShoulderPitch: 1}
  left_shoulder_roll: {LShoulderRoll: 1}
  left_twist: {LElbowYaw: -1}
  left_elbow: {LElbowRoll: -1}
  left_wrist: {LWristYaw: -1}
  left_hand: {LHand: 1}
  right_shoulder_pitch: {RShoulderPitch: 1}
  right_shoulder_roll: {RShoulderRoll: -1}
  right_twist: {RElbowYaw: 1}
  right_elbow: {RElbowRoll: 1}
  right_wrist: {RWristYaw: 1}
  right_hand: {RHand: 1}

instead:
  head_roll: {tilt: 0.4}  # its head cannot roll, so it bends at the hip

elbow_mount: -0.157  # the pitch of the elbow's axes from the upper arm's

wiring:
  ros_distro: humble
  bridge: naoqi
  controllers:
    - kind: naoqi
      name: /joint_angles
      joints: [HeadYaw, HeadPitch, HipRoll, HipPitch, KneePitch,
               LShoulderPitch, LShoulderRoll, LElbowYaw, LElbowRoll, LWristYaw, LHand,
               RShoulderPitch, RShoulderRoll, RElbowYaw, RElbowRoll, RWristYaw, RHand]
  base:  # it has no timeout
    topic: /cmd_vel
    radius: 0.3
    # Estimated from the URDF's bumpers and wheels.
    footprint: [[0.13, 0.23], [0.03, 0.23], [-0.25, 0.06], [-0.25, -0.06], [0.03, -0.23], [0.13, -0.23]]
    speed: 0.25
    turn_speed: 0.6
    rate: 5  # its driver reads sensors and takes commands in turn, which is slow over Wi-Fi
    patience: 2.5
    # Three lasers of 15 beams each, at the angles that its driver gives them.
    laser: {sectors: [[-2.094, -1.132], [-0.515, 0.447], [1.064, 2.026]], step: 0.0687, range: 3}
  gripper:  # the right hand, for light things only
    open: {RHand: 0.98}
    closed: {RHand: 0.1}
    offer: {RShoulderPitch: 0.7, RShoulderRoll: -0.1, RElbowYaw: 1.5, RElbowRoll: 0.6, RWristYaw: 1.6}
    carry: {RShoulderPitch: 1.4, RShoulderRoll: -0.15, RElbowYaw: 1.5, RElbowRoll: 1.3, RWristYaw: 1.6}
  topics:
    joint_states: /joint_states
    odom: /odom
    robot_description: /robot_description
    scan: /laser
    camera/image_raw: /camera/front/image_raw
    camera/camera_info: /camera/front/camera_info
    camera/depth/image_raw: /camera/depth/image_raw
    camera/depth/camera_info: /camera/depth/camera_info
  frames: {base: base_footprint, camera: CameraTop_optical_frame}

shape:  # m from the torso link. Estimated from the URDF's sensor frames, not fitted to its meshes
  axes:
    HeadYaw: {axis: [0, 0, 1], at: [-0.038, 0, 0.17]}
    HeadPitch: {parent: HeadYaw, axis: [0, 1, 0], at: [-0.038, 0, 0.17]}
    HipRoll: {axis: [1, 0, 0], at: [0, 0, -0.139]}
    HipPitch: {parent: HipRoll, axis: [0, 1, 0], at: [0, 0, -0.218]}
    LShoulderPitch: {axis: [0, 1, 0], at: [-0.057, 0.15, 0.087]}
    LShoulderRoll: {parent: LShoulderPitch, axis: [0, 0, 1], at: [-0.057, 0.15, 0.087]}
    LElbowYaw: {parent: LShoulderRoll, axis: [0.988, 0, 0.156], at: [0.124, 0.165, 0.087]}
    LElbowRoll: {parent: LElbowYaw, axis: [-0.156, 0, 0.988], at: [0.124, 0.165, 0.087]}
    RShoulderPitch: {axis: [0, 1, 0], at: [-0.057, -0.15, 0.087]}
    RShoulderRoll: {parent: RShoulderPitch, axis: [0, 0, 1], at: [-0.057, -0.15, 0.087]}
    RElbowYaw: {parent: RShoulderRoll, axis: [0.988, 0, 0.156], at: [0.124, -0.165, 0.087]}
    RElbowRoll: {parent: RElbowYaw, axis: [-0.156, 0, 0.988], at: [0.124, -0.165, 0.087]}
  trunk:
    head: {joint: HeadPitch, start: [-0.025, 0, 0.275], radius: 0.115}
    chest: {start: [-0.03, 0, 0.04], end: [-0.02, 0, -0.09], radius: 0.1}
    top of the tablet: {start: [0.065, -0.1, 0.125], end: [0.065, 0.1, 0.125], radius: 0.025}
    tablet: {start: [0.084, -0.1, 0.063], end: [0.084, 0.1, 0.063], radius: 0.03}
    foot of the tablet: {start: [0.1, -0.1, 0], end: [0.1, 0.1, 0], radius: 0.025}
    hips: {joint: HipRoll, start: [0, -0.035, -0.22], end: [0, 0.035, -0.22], radius: 0.1}
    leg: {joint: HipPitch, start: [0, 0, -0.28], end: [0, 0, -0.5], radius: 0.1}
  left:
    upper arm: {joint: LShoulderRoll, start: [0.03, 0.157, 0.087], end: [0.124, 0.165, 0.087], radius: 0.04}
    forearm: {joint: LElbowRoll, start: [0.124, 0.165, 0.087], end: [0.272, 0.165, 0.11], radius: 0.04}
    hand: {joint: LElbowRoll, start: [0.3, 0.165, 0.113], end: [0.345, 0.165, 0.115], radius: 0.04}
  right:
    upper arm: {joint: RShoulderRoll, start: [0.03, -0.157, 0.087], end: [0.124, -0.165, 0.087], radius: 0.04}
    forearm: {joint: RElbowRoll, start: [0.124, -0.165, 0.087], end: [0.272, -0.165, 0.11], radius: 0.04}
    hand: {joint: RElbowRoll, start: [0.3, -0.165, 0.113], end: [0.345, -0.165, 0.115], radius: 0.04}
