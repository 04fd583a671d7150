# ARI v2, whose hands do not move. Limits (the soft ones, rounded inwards), axes, controllers,
# topics and the pose at rest are those of pal-robotics/ari_robot 2.0.5, on humble-devel.
# That repository names the head camera's frame but not its topics: check them on your robot.
# docs/profiles.md describes the format.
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
  base: {topic: /nav_vel, nav2: /navigate_to_pose, radius: 0.5, speed: 0.4, turn_speed: 0.6}
  topics:
    joint_states: /joint_states
    odom: /mobile_base_controller/odom
    robot_description: /robot_description
    scan: /scan_raw
    camera/image_raw: /head_front_camera/color/image_raw
    camera/camera_info: /head_front_camera/color/camera_info
  frames: {base: base_footprint, camera: head_front_camera_color_optical_frame}
