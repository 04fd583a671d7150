# TIAGo with one arm and PAL's parallel gripper. Limits (the soft ones, rounded inwards), axes,
# controllers, topics and the tucked `home` pose are those of pal-robotics/tiago_robot 4.2.4,
# pmb2_robot and pal_gripper, on humble-devel. Camera and laser topics are those of its simulation.
# docs/reference/files.md describes the format.
version: 1

eye_height: 1.217        # m above the floor, with the torso at rest
eye_forward: 0.125
shoulder_height: 0.555   # the elbow, since the forearm does the pointing
shoulder_forward: 0.12
shoulder_width: 0.32
lifts: {eyes: torso_lift_joint, shoulders: torso_lift_joint}

joints:  # in rad and rad/s, or m and m/s
  head_1_joint:     {range: [-1.238, 1.238], speed: 3}
  head_2_joint:     {range: [-0.977, 0.715], speed: 3}
  torso_lift_joint: {range: [0, 0.35],       speed: 0.07, rest: 0.15}
  arm_1_joint:      {range: [0.07, 2.678],   speed: 1.95, rest: 0.2}
  arm_2_joint:      {range: [-1.5, 1.02],    speed: 1.95, rest: -1.34, zero: -1.571}
  arm_3_joint:      {range: [-3.464, 1.5],   speed: 2.35, rest: -0.2}
  arm_4_joint:      {range: [-0.322, 2.286], speed: 2.35, rest: 1.94}
  arm_5_joint:      {range: [-2.074, 2.074], speed: 1.95, rest: -1.57}
  arm_6_joint:      {range: [-1.393, 1.393], speed: 1.76, rest: 1.37}
  arm_7_joint:      {range: [-2.074, 2.074], speed: 1.76}
  gripper_left_finger_joint:  {range: [0.001, 0.044], speed: 0.05, rest: 0.001}
  gripper_right_finger_joint: {range: [0.001, 0.044], speed: 0.05, rest: 0.001}

body:  # the upper arm stays at its side, so that the arm sweeps little room
  head_yaw: {head_1_joint: 1}
  head_pitch: {head_2_joint: -1}
  right_shoulder_roll: {arm_2_joint: 1}
  right_twist: {arm_3_joint: -1}
  right_elbow: {arm_4_joint: 1}

instead:
  lean: {head_pitch: 1}

arms:
  tucked: true
  unfolded: {arm_1_joint: 0.2, arm_5_joint: -1.57, arm_6_joint: 0}
  mount: 0.2   # arm_1_joint
  reach: 0.95
  gestures: [point_at, point_away, point_listener, wave, offer, cheer]

wiring:
  ros_distro: humble
  controllers:
    - kind: action
      name: /head_controller/follow_joint_trajectory
      joints: [head_1_joint, head_2_joint]
    - kind: action
      name: /torso_controller/follow_joint_trajectory
      joints: [torso_lift_joint]
    - kind: action
      name: /arm_controller/follow_joint_trajectory
      joints: [arm_1_joint, arm_2_joint, arm_3_joint, arm_4_joint, arm_5_joint, arm_6_joint, arm_7_joint]
    - kind: action
      name: /gripper_controller/follow_joint_trajectory
      joints: [gripper_right_finger_joint, gripper_left_finger_joint]
  base:
    topic: /cmd_vel
    nav2: /navigate_to_pose
    radius: 0.28
    speed: 0.4
    turn_speed: 0.6
    timeout: 0.25
    laser: {at: [0.202, 0], sectors: [[-1.92, 1.92]], range: 10}
  gripper:
    open: {gripper_left_finger_joint: 0.044, gripper_right_finger_joint: 0.044}
    closed: {gripper_left_finger_joint: 0.001, gripper_right_finger_joint: 0.001}
    offer: {torso_lift_joint: 0.3, arm_1_joint: 0.2, arm_2_joint: -1.34, arm_3_joint: -1.5,
            arm_4_joint: 1.94, arm_5_joint: -1.57, arm_6_joint: 0, arm_7_joint: 0}
    carry: {torso_lift_joint: 0.3, arm_1_joint: 0.2, arm_2_joint: -1.34, arm_3_joint: -0.45,
            arm_4_joint: 1.94, arm_5_joint: -1.57, arm_6_joint: 0.8, arm_7_joint: 0}
    feels: true
    squeeze: 0.015  # its controller aborts at 0.02
  speech_action: /tts_engine/tts
  topics:
    joint_states: /joint_states
    odom: /mobile_base_controller/odom
    robot_description: /robot_description
    scan: /scan_raw
    robot_audio: /audio/channel0  # /audio_in/raw, as some releases call it, is heard too
    camera/image_raw: /head_front_camera/rgb/image_raw
    camera/camera_info: /head_front_camera/rgb/camera_info
    camera/depth/image_raw: /head_front_camera/depth_registered/image_raw
    camera/depth/camera_info: /head_front_camera/depth_registered/camera_info
  other_depth: /head_front_camera/depth/image_raw  # as later releases call it
  frames: {base: base_footprint, camera: head_front_camera_rgb_optical_frame}

shape:  # m from base_footprint. Fitted to the URDF's collision meshes
  axes:
    torso_lift_joint: {axis: [0, 0, 1]}
    head_1_joint: {parent: torso_lift_joint, axis: [0, 0, 1], at: [0.12, 0, 0.889]}
    head_2_joint: {parent: head_1_joint, axis: [0, -1, 0], at: [0.125, 0, 0.986]}
    arm_1_joint: {parent: torso_lift_joint, axis: [0, 0, 1], at: [0.093, 0.014, 0.738]}
    arm_2_joint: {parent: arm_1_joint, axis: [-1, 0, 0], at: [0.113, -0.111, 0.707]}
    arm_3_joint: {parent: arm_2_joint, axis: [0, 1, 0], at: [0.114, -0.2, 0.707]}
    arm_4_joint: {parent: arm_3_joint, axis: [1, 0, 0], at: [0.087, -0.422, 0.686]}
    arm_5_joint: {parent: arm_4_joint, axis: [0, -1, 0], at: [0.114, -0.585, 0.706]}
    arm_6_joint: {parent: arm_5_joint, axis: [0, 0, 1], at: [0.114, -0.734, 0.706]}
  trunk:
    head: {joint: head_2_joint, start: [0.137, -0.05, 1.03], end: [0.137, 0.05, 1.03], radius: 0.11}
    right of the torso: {start: [-0.005, -0.08, 0.3], end: [-0.005, -0.08, 0.8], radius: 0.068}
    torso: {start: [-0.005, 0, 0.3], end: [-0.005, 0, 0.8], radius: 0.068}
    left of the torso: {start: [-0.005, 0.08, 0.3], end: [-0.005, 0.08, 0.8], radius: 0.068}
    back: {start: [-0.11, 0, 0.3], end: [-0.11, 0, 0.8], radius: 0.14}
    chest: {joint: torso_lift_joint, start: [-0.1, -0.06, 0.8], end: [-0.1, 0.06, 0.8], radius: 0.16}
    neck: {joint: torso_lift_joint, start: [0.11, 0, 0.74], end: [0.12, 0, 0.9], radius: 0.085}
    front of the base: {start: [0.15, -0.13, 0.205], end: [0.15, 0.13, 0.205], radius: 0.13}
    base: {start: [0, -0.17, 0.2], end: [0, 0.17, 0.2], radius: 0.135}
    back of the base: {start: [-0.15, -0.13, 0.205], end: [-0.15, 0.13, 0.205], radius: 0.13}
    floor: {start: [0, 0, -5], radius: 5}
  right:
    upper arm: {joint: arm_3_joint, start: [0.114, -0.3, 0.7], end: [0.114, -0.42, 0.69], radius: 0.068}
    forearm: {joint: arm_4_joint, start: [0.11, -0.43, 0.69], end: [0.114, -0.73, 0.706], radius: 0.068}
    hand: {joint: arm_6_joint, start: [0.114, -0.81, 0.706], end: [0.114, -0.99, 0.706], radius: 0.062}
