# NAO, standing, through naoqi_driver2. Limits, axes, topics and frames are those of nao.urdf and
# the source in ros-naoqi/naoqi_driver2 2.1.2, with limits rounded inwards.
# The legs are left out: only the robot's own walk may move them.
# docs/reference/files.md describes the format.
version: 1

eye_height: 0.523      # m above the floor: the top camera
shoulder_height: 0.433
shoulder_width: 0.196

joints:  # in rad and rad/s; a hand opens from 0 to 1
  HeadYaw:        {range: [-2.085, 2.085],  speed: 8.26}
  HeadPitch:      {range: [-0.671, 0.514],  speed: 7.19,
                   range_by: {joint: HeadYaw, rows: [  # Aldebaran's table, against its shoulders
                     [0, -0.671, 0.514], [0.486, -0.671, 0.421], [0.756, -0.547, 0.369],
                     [0.903, -0.479, 0.329], [1.09, -0.429, 0.299], [1.527, -0.329, 0.199],
                     [2.086, -0.448, 0.329]]}}
  LShoulderPitch: {range: [-2.085, 2.085],  speed: 8.26, rest: 1.45}
  LShoulderRoll:  {range: [-0.314, 1.326],  speed: 7.19, rest: 0.2}
  LElbowYaw:      {range: [-2.085, 2.085],  speed: 8.26, rest: -1.2}
  LElbowRoll:     {range: [-1.544, -0.035], speed: 7.19, rest: -0.42}
  LWristYaw:      {range: [-1.823, 1.823],  speed: 24.62}
  LHand:          {range: [0, 1],           speed: 8.33, rest: 0.3}
  RShoulderPitch: {range: [-2.085, 2.085],  speed: 8.26, rest: 1.45}
  RShoulderRoll:  {range: [-1.326, 0.314],  speed: 7.19, rest: -0.2}
  RElbowYaw:      {range: [-2.085, 2.085],  speed: 8.26, rest: 1.2}
  RElbowRoll:     {range: [0.035, 1.544],   speed: 7.19, rest: 0.42}
  RWristYaw:      {range: [-1.823, 1.823],  speed: 24.62}
  RHand:          {range: [0, 1],           speed: 8.33, rest: 0.3}

body:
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
  lean: {head_pitch: 1}  # the head goes where a lean would have taken it

wiring:
  ros_distro: humble
  bridge: naoqi
  controllers:
    - kind: naoqi
      name: /joint_angles
      joints: [HeadYaw, HeadPitch,
               LShoulderPitch, LShoulderRoll, LElbowYaw, LElbowRoll, LWristYaw, LHand,
               RShoulderPitch, RShoulderRoll, RElbowYaw, RElbowRoll, RWristYaw, RHand]
  base:  # it walks, and has neither a timeout nor a laser
    topic: /cmd_vel
    radius: 0.18
    speed: 0.08
    turn_speed: 0.4
    rate: 5  # its driver reads sensors and takes commands in turn, which is slow over Wi-Fi
    patience: 2.5
  gripper:  # the right hand, for light things only
    open: {RHand: 1}
    closed: {RHand: 0.05}
    offer: {RShoulderPitch: 0.3, RShoulderRoll: -0.05, RElbowYaw: 1.5, RElbowRoll: 0.4, RWristYaw: 1.6}
    carry: {RShoulderPitch: 1.3, RShoulderRoll: -0.2, RElbowYaw: 1.5, RElbowRoll: 1.3, RWristYaw: 1.6}
  topics:
    joint_states: /joint_states
    odom: /odom
    robot_description: /robot_description
    camera/image_raw: /camera/front/image_raw
    camera/camera_info: /camera/front/camera_info
  frames: {base: l_sole, camera: CameraTop_optical_frame}  # its URDF has no link between the feet

shape:  # m from the torso link. Estimated from the URDF's sensor frames, not fitted to its meshes
  axes:
    HeadYaw: {axis: [0, 0, 1], at: [0, 0, 0.127]}
    HeadPitch: {parent: HeadYaw, axis: [0, 1, 0], at: [0, 0, 0.127]}
    LShoulderPitch: {axis: [0, 1, 0], at: [0, 0.098, 0.1]}
    LShoulderRoll: {parent: LShoulderPitch, axis: [0, 0, 1], at: [0, 0.098, 0.1]}
    LElbowYaw: {parent: LShoulderRoll, axis: [1, 0, 0], at: [0.105, 0.113, 0.1]}
    LElbowRoll: {parent: LElbowYaw, axis: [0, 0, 1], at: [0.105, 0.113, 0.1]}
    RShoulderPitch: {axis: [0, 1, 0], at: [0, -0.098, 0.1]}
    RShoulderRoll: {parent: RShoulderPitch, axis: [0, 0, 1], at: [0, -0.098, 0.1]}
    RElbowYaw: {parent: RShoulderRoll, axis: [1, 0, 0], at: [0.105, -0.113, 0.1]}
    RElbowRoll: {parent: RElbowYaw, axis: [0, 0, 1], at: [0.105, -0.113, 0.1]}
  trunk:
    head: {joint: HeadPitch, start: [0.002, -0.008, 0.178], end: [0.002, 0.008, 0.178], radius: 0.06}
    chest: {start: [0, 0, 0.06], end: [0, 0, -0.04], radius: 0.058}
    left thigh: {start: [0, 0.05, -0.1], end: [0, 0.05, -0.2], radius: 0.043}
    right thigh: {start: [0, -0.05, -0.1], end: [0, -0.05, -0.2], radius: 0.043}
  left:
    upper arm: {joint: LShoulderRoll, start: [0.05, 0.11, 0.1], end: [0.105, 0.113, 0.1], radius: 0.028}
    forearm: {joint: LElbowRoll, start: [0.105, 0.113, 0.1], end: [0.16, 0.113, 0.1], radius: 0.028}
    hand: {joint: LElbowRoll, start: [0.18, 0.113, 0.098], end: [0.22, 0.113, 0.092], radius: 0.028}
  right:
    upper arm: {joint: RShoulderRoll, start: [0.05, -0.11, 0.1], end: [0.105, -0.113, 0.1], radius: 0.028}
    forearm: {joint: RElbowRoll, start: [0.105, -0.113, 0.1], end: [0.16, -0.113, 0.1], radius: 0.028}
    hand: {joint: RElbowRoll, start: [0.18, -0.113, 0.098], end: [0.22, -0.113, 0.092], radius: 0.028}
