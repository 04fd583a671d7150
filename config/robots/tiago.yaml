# TIAGo with one arm and PAL's parallel gripper. Limits (the soft ones, rounded inwards), axes,
# controllers, topics and the tucked `home` pose are those of pal-robotics/tiago_robot 4.2.4,
# pmb2_robot and pal_gripper, on humble-devel. Camera and laser topics are those of its simulation.
# docs/profiles.md describes the format.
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
  base: {topic: /cmd_vel, nav2: /navigate_to_pose, radius: 0.28, speed: 0.4, turn_speed: 0.6}
  gripper:
    open: {gripper_left_finger_joint: 0.044, gripper_right_finger_joint: 0.044}
    closed: {gripper_left_finger_joint: 0.001, gripper_right_finger_joint: 0.001}
    offer: {torso_lift_joint: 0.3, arm_1_joint: 0.2, arm_2_joint: -1.34, arm_3_joint: -1.5,
            arm_4_joint: 1.94, arm_5_joint: -1.57, arm_6_joint: 0, arm_7_joint: 0}
    carry: {torso_lift_joint: 0.3, arm_1_joint: 0.2, arm_2_joint: -1.34, arm_3_joint: -0.45,
            arm_4_joint: 1.94, arm_5_joint: -1.57, arm_6_joint: 0.8, arm_7_joint: 0}
    feels: true
  topics:
    joint_states: /joint_states
    odom: /mobile_base_controller/odom
    robot_description: /robot_description
    scan: /scan_raw
    camera/image_raw: /head_front_camera/rgb/image_raw
    camera/camera_info: /head_front_camera/rgb/camera_info
    camera/depth/image_raw: /head_front_camera/depth_registered/image_raw
    camera/depth/camera_info: /head_front_camera/depth_registered/camera_info
  frames: {base: base_footprint, camera: head_front_camera_rgb_optical_frame}
