# Stretch 3 with its standard gripper. Names, topics and services are those of
# hello-robot/stretch_ros2 (humble, February 2024). Ranges are the narrower of the SE3 URDF's and
# stretch_body's; speeds are stretch_body's defaults.
# docs/reference/files.md describes the format.
version: 1

eye_height: 1.32         # m above the floor
shoulder_height: 0.71    # the wrist, which does the pointing, with the lift at rest
shoulder_forward: -0.02
shoulder_width: 0.29
lifts: {shoulders: joint_lift}

joints:  # in rad and rad/s, or m and m/s
  joint_head_pan:    {range: [-3.9, 1.5],   speed: 3}
  joint_head_tilt:   {range: [-1.53, 0.41], speed: 3}
  joint_lift:        {range: [0, 1.09],     speed: 0.11, rest: 0.6}
  wrist_extension:   {range: [0, 0.51],     speed: 0.14}
  joint_wrist_yaw:   {range: [-1.4, 4],     speed: 2, rest: 3, zero: 3.142}
  joint_wrist_pitch: {range: [-1.57, 0.45], speed: 2, rest: -0.4, zero: -1.571}
  joint_wrist_roll:  {range: [-2.9, 2.9],   speed: 2}
  joint_gripper_finger_left: {range: [-0.15, 0.26], speed: 0.4}

body:  # gestures move neither the lift nor the telescope
  head_yaw: {joint_head_pan: 1}
  head_pitch: {joint_head_tilt: -1}
  right_twist: {joint_wrist_yaw: -1}
  right_elbow: {joint_wrist_pitch: 1}

instead:
  lean: {head_pitch: 1}

arms:
  tucked: true
  reach: 0.5
  gestures: [point_at, point_away, point_listener]

wiring:
  ros_distro: humble
  controllers:
    - kind: waypoints  # in position mode it ignores the times of a goal's points
      name: /stretch_controller/follow_joint_trajectory
      joints: [joint_head_pan, joint_head_tilt, joint_lift, wrist_extension,
               joint_wrist_yaw, joint_wrist_pitch, joint_wrist_roll, joint_gripper_finger_left]
      gearing: {joint_gripper_finger_left: 13.4}  # radians of the servo to one of a finger
  prepare: [/switch_to_position_mode]
  base:
    topic: /stretch/cmd_vel
    nav2: /navigate_to_pose
    before: /switch_to_navigation_mode  # the only mode that drives, and one that moves no joint
    after: /switch_to_position_mode
    radius: 0.33
    speed: 0.25
    turn_speed: 0.5
    timeout: 0.5
    footprint: [[0.05, 0.175], [-0.2, 0.175], [-0.28, 0.12], [-0.28, -0.12], [-0.2, -0.175], [0.05, -0.175]]
    laser: {sectors: [[-3.1416, 1.8], [2.36, 3.1416]], range: 12}  # the mast hides the rest
  gripper:
    open: {joint_gripper_finger_left: 0.26}
    closed: {joint_gripper_finger_left: -0.1}
    offer: {joint_lift: 0.8, wrist_extension: 0, joint_wrist_yaw: 1.57, joint_wrist_pitch: 0, joint_wrist_roll: 0}
    carry: {joint_lift: 0.8, wrist_extension: 0, joint_wrist_yaw: 2.4, joint_wrist_pitch: 0, joint_wrist_roll: 0}
  topics:
    joint_states: /stretch/joint_states  # /joint_states lacks wrist_extension
    odom: /odom
    robot_description: /robot_description
    battery_state: /battery
    scan: /scan
    robot_audio: /audio  # from `ros2 run respeaker_ros2 respeaker_node`
    camera/image_raw: /camera/color/image_raw
    camera/camera_info: /camera/color/camera_info
    camera/depth/image_raw: /camera/aligned_depth_to_color/image_raw
    camera/depth/camera_info: /camera/aligned_depth_to_color/camera_info
  frames: {base: base_link, camera: camera_color_optical_frame}

shape:  # m from base_link. Fitted to the URDF's collision meshes
  axes:
    joint_lift: {axis: [0, 0, 1]}
    wrist_extension: {parent: joint_lift, axis: [0, -1, 0]}
    joint_wrist_yaw: {parent: wrist_extension, axis: [0, 0, 1], at: [-0.021, -0.145, 0.164]}
    joint_wrist_pitch: {parent: joint_wrist_yaw, axis: [-1, 0, 0], at: [-0.041, -0.145, 0.134]}
  trunk:
    mast: {start: [-0.067, 0.135, 0.1], end: [-0.067, 0.135, 1.38], radius: 0.03}
    head: {start: [0.01, 0.02, 1.26], end: [-0.02, 0.06, 1.37], radius: 0.08}
    front of the base: {start: [-0.01, -0.13, 0.1], end: [-0.01, 0.13, 0.1], radius: 0.1}
    base: {start: [-0.11, -0.13, 0.1], end: [-0.11, 0.13, 0.1], radius: 0.09}
    back of the base: {start: [-0.21, -0.13, 0.1], end: [-0.21, 0.13, 0.1], radius: 0.1}
    floor: {start: [0, 0, -5], radius: 5}
    lift: {joint: joint_lift, start: [-0.21, 0.085, 0.22], end: [-0.09, 0.085, 0.22], radius: 0.09}
    telescope: {joint: wrist_extension, start: [-0.105, -0.11, 0.195], end: [-0.105, 0.42, 0.195], radius: 0.05}
  right:
    hand: {joint: joint_wrist_pitch, start: [-0.021, -0.22, 0.11], end: [-0.021, -0.37, 0.11], radius: 0.052}
    wrist camera: {joint: joint_wrist_pitch, start: [-0.021, -0.235, 0.17], radius: 0.048}
