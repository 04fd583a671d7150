# ARI v2, whose hands do not move. Limits (the soft ones, rounded inwards), axes, controllers,
# topics and the pose at rest are those of pal-robotics/ari_robot 2.0.5, on humble-devel.
# That repository names the head camera's frame but not its topics: check them on your robot.
# docs/reference/files.md describes the format.
version: 1

eye_height: 1.59        # m above the floor: the head camera
eye_forward: -0.2       # the trunk stands behind the wheels' axle
shoulder_height: 1.244
shoulder_forward: -0.22
shoulder_width: 0.39

joints:  # in rad and rad/s
  head_1_joint:      {range: [-1.238, 1.238], speed: 3}
  head_2_joint:      {range: [-0.191, 0.366], speed: 3}
  arm_left_1_joint:  {range: [-2.024, 2.024], speed: 1.95, rest: -0.2, zero: 1.571}
  arm_left_2_joint:  {range: [0.088, 1.675],  speed: 1.95, rest: 0.11}
  arm_left_3_joint:  {range: [-2.024, 2.024], speed: 2.35, zero: -1.571}
  arm_left_4_joint:  {range: [0.088, 1.675],  speed: 2.35, rest: 0.4}
  arm_left_5_joint:  {range: [-1.937, 1.937], speed: 2.35}
  arm_right_1_joint: {range: [-2.024, 2.024], speed: 1.95, rest: -0.2, zero: 1.571}
  arm_right_2_joint: {range: [0.088, 1.675],  speed: 1.95, rest: 0.11}
  arm_right_3_joint: {range: [-2.024, 2.024], speed: 2.35, zero: -1.571}
  arm_right_4_joint: {range: [0.088, 1.675],  speed: 2.35, rest: 0.4}
  arm_right_5_joint: {range: [-1.937, 1.937], speed: 2.35}

body:
  head_yaw: {head_1_joint: 1}
  head_pitch: {head_2_joint: 1}
  left_shoulder_pitch: {arm_left_1_joint: -1}
  left_shoulder_roll: {arm_left_2_joint: 1}
  left_twist: {arm_left_3_joint: 1}
  left_elbow: {arm_left_4_joint: 1}
  left_wrist: {arm_left_5_joint: 1}
  right_shoulder_pitch: {arm_right_1_joint: -1}
  right_shoulder_roll: {arm_right_2_joint: 1}
  right_twist: {arm_right_3_joint: 1}
  right_elbow: {arm_right_4_joint: 1}
  right_wrist: {arm_right_5_joint: 1}

instead:
  lean: {head_pitch: 1}

wiring:
  ros_distro: humble
  controllers:
    - kind: action
      name: /head_controller/follow_joint_trajectory
      joints: [head_1_joint, head_2_joint]
    - kind: action
      name: /arm_left_controller/follow_joint_trajectory
      joints: [arm_left_1_joint, arm_left_2_joint, arm_left_3_joint, arm_left_4_joint, arm_left_5_joint]
    - kind: action
      name: /arm_right_controller/follow_joint_trajectory
      joints: [arm_right_1_joint, arm_right_2_joint, arm_right_3_joint, arm_right_4_joint, arm_right_5_joint]
  base:
    topic: /nav_vel
    nav2: /navigate_to_pose
    radius: 0.6  # it turns about its wheels, which are at the front
    footprint: [[0.16, 0.28], [-0.16, 0.28], [-0.55, 0.16], [-0.6, 0.1],
                [-0.6, -0.1], [-0.55, -0.16], [-0.16, -0.28], [0.16, -0.28]]
    speed: 0.4
    turn_speed: 0.6
    timeout: 0.25
    # At its back: only the camera sees ahead.
    laser: {at: [-0.398, 0], sectors: [[-3.1416, -1.047], [0.96, 3.1416]], range: 15}
  speech_action: /tts_engine/tts
  topics:
    joint_states: /joint_states
    odom: /mobile_base_controller/odom
    robot_description: /robot_description
    scan: /scan_raw
    robot_audio: /audio/channel0  # /audio_in/raw, as some releases call it, is heard too
    camera/image_raw: /head_front_camera/color/image_raw
    camera/camera_info: /head_front_camera/color/camera_info
  frames: {base: base_footprint, camera: head_front_camera_color_optical_frame}

shape:  # m from base_footprint. Fitted to the URDF's collision meshes
  axes:
    head_1_joint: {axis: [0, 0, 1], at: [-0.22, 0, 1.307]}
    head_2_joint: {parent: head_1_joint, axis: [0, 1, 0], at: [-0.177, 0, 1.408]}
    arm_left_1_joint: {axis: [0, -0.996, 0.087], at: [-0.22, 0.086, 1.253]}
    arm_left_2_joint: {parent: arm_left_1_joint, axis: [1, 0, 0], at: [-0.212, 0.188, 1.244]}
    arm_left_3_joint: {parent: arm_left_2_joint, axis: [0, 0, 1], at: [-0.22, 0.203, 1.142]}
    arm_left_4_joint: {parent: arm_left_3_joint, axis: [0, -1, 0], at: [-0.22, 0.203, 1.042]}
    arm_right_1_joint: {axis: [0, -0.996, -0.087], at: [-0.22, -0.086, 1.253]}
    arm_right_2_joint: {parent: arm_right_1_joint, axis: [-1, 0, 0], at: [-0.212, -0.188, 1.244]}
    arm_right_3_joint: {parent: arm_right_2_joint, axis: [0, 0, -1], at: [-0.22, -0.203, 1.142]}
    arm_right_4_joint: {parent: arm_right_3_joint, axis: [0, -1, 0], at: [-0.22, -0.203, 1.042]}
  trunk:
    head: {joint: head_2_joint, start: [-0.21, 0, 1.53], end: [-0.17, 0, 1.46], radius: 0.115}
    chest: {start: [-0.22, 0, 1.23], end: [-0.22, 0, 1.14], radius: 0.135}
    waist: {start: [-0.21, 0, 1.1], end: [-0.2, 0, 0.9], radius: 0.125}
    hips: {start: [-0.2, 0, 0.85], end: [-0.17, 0, 0.5], radius: 0.15}
    skirt: {start: [-0.13, 0, 0.78], end: [-0.04, 0, 0.4], radius: 0.15}
    top of the screen: {start: [-0.085, -0.11, 1.285], end: [-0.085, 0.11, 1.285], radius: 0.03}
    screen: {start: [-0.077, -0.11, 1.225], end: [-0.077, 0.11, 1.225], radius: 0.035}
    foot of the screen: {start: [-0.067, -0.11, 1.16], end: [-0.067, 0.11, 1.16], radius: 0.03}
  left:
    elbow: {joint: arm_left_3_joint, start: [-0.22, 0.203, 1.06], end: [-0.22, 0.203, 1.04], radius: 0.047}
    forearm: {joint: arm_left_4_joint, start: [-0.22, 0.204, 1.03], end: [-0.22, 0.204, 0.85], radius: 0.046}
    hand: {joint: arm_left_4_joint, start: [-0.215, 0.204, 0.8], end: [-0.215, 0.2, 0.66], radius: 0.052}
  right:
    elbow: {joint: arm_right_3_joint, start: [-0.22, -0.203, 1.06], end: [-0.22, -0.203, 1.04], radius: 0.047}
    forearm: {joint: arm_right_4_joint, start: [-0.22, -0.204, 1.03], end: [-0.22, -0.204, 0.85], radius: 0.046}
    hand: {joint: arm_right_4_joint, start: [-0.215, -0.204, 0.8], end: [-0.215, -0.2, 0.66], radius: 0.052}
