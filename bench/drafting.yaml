# What `rapport robot new` should make of real robots. Model-labelled from each robot's build and
# joint names, before its draft was seen. `file` is a file's name, with as much of its path as tells
# it apart. `yaw`, `pitch` and `roll` list the joints that may drive the head, and `left` is the
# first joint that the left arm's movements drive: without it, the arms are to be left still. One
# with only a head faces along x, and one with none of these is to be refused.
# `aside` ones were first run after the rules were written, and two rules were then mended for
# them. `roll` was labelled after that run.

# Toyota's hsr_description, and poppy-project's descriptions
hsr: {file: hsr.urdf, yaw: [head_pan_joint], pitch: [head_tilt_joint], lift: arm_lift_joint}
poppy: {file: poppy.URDF, yaw: [head_z], pitch: [head_y], left: l_shoulder_y}
poppy_torso: {file: Poppy_Torso.URDF, yaw: [head_z], pitch: [head_y], left: l_shoulder_y, aside: true}
# PyPI: qibullet, hello-robot-stretch-urdf, reachy-mini
pepper: {file: robot_data/pepper.urdf, yaw: [HeadYaw], pitch: [HeadPitch], left: LShoulderPitch}
nao: {file: robot_data/nao.urdf, yaw: [HeadYaw], pitch: [HeadPitch], left: LShoulderPitch}
stretch: {file: stretch_description_SE3_eoa_wrist_dw3_tool_sg3.urdf, yaw: [joint_head_pan], pitch: [joint_head_tilt]}
reachy_mini: {file: reachy_mini/urdf/robot.urdf}  # its neck is a closed linkage
# PyPI: example-robot-data
tiago: {file: robots/tiago.urdf, yaw: [head_1_joint], pitch: [head_2_joint], lift: torso_lift_joint}
tiago_dual: {file: tiago_dual.urdf, yaw: [head_1_joint], pitch: [head_2_joint], lift: torso_lift_joint}
tiago_pro: {file: tiago_pro.urdf, yaw: [head_1_joint], pitch: [head_2_joint], lift: torso_lift_joint, aside: true}
pr2: {file: example-robot-data/robots/pr2_description/urdf/pr2.urdf, yaw: [head_pan_joint], pitch: [head_tilt_joint], lift: torso_lift_joint}
baxter: {file: example-robot-data/robots/baxter_description/urdf/baxter.urdf, yaw: [head_pan]}
icub: {file: robots/icub.urdf, yaw: [neck_yaw], pitch: [neck_pitch], roll: [neck_roll], left: l_shoulder_pitch}
talos: {file: talos_full_v2.urdf, yaw: [head_2_joint], pitch: [head_1_joint], left: arm_left_2_joint}
g1: {file: g1_29dof_with_hand_rev_1_0.urdf, left: left_shoulder_pitch_joint}
romeo: {file: urdf/romeo.urdf, yaw: [NeckYaw], pitch: [NeckPitch, HeadPitch], roll: [HeadRoll], left: LShoulderPitch}
alex: {file: alex_nub_hands.urdf, yaw: [NeckYaw], pitch: [NeckPitch], left: LeftShoulderPitch, aside: true}
ur5: {file: ur5_robot.urdf}
panda: {file: example-robot-data/robots/panda_description/urdf/panda.urdf}
go2: {file: go2.urdf}
bolt: {file: bolt.urdf}
allegro: {file: allegro_left_hand.urdf}
so101: {file: so101.urdf, aside: true}
b1_z1: {file: b1-z1.urdf, aside: true}
kinova: {file: robots/kinova.urdf, aside: true}
# GitHub: the makers' repositories
reachy2023: {file: reachy.urdf.xacro, yaw: [neck_yaw], pitch: [neck_pitch, neck_roll], roll: [neck_roll, neck_pitch], left: l_shoulder_pitch}  # relabelled: its gimbal is 60 degrees askew
reachy2: {file: reachy2.urdf, yaw: [neck_yaw], pitch: [neck_pitch], roll: [neck_roll], left: l_shoulder_pitch, aside: true}
qtrobot: {file: qtrobot.urdf, yaw: [HeadYaw], pitch: [HeadPitch], left: LeftShoulderPitch}
op3: {file: robotis_op3.urdf.xacro, yaw: [head_pan], pitch: [head_tilt], left: l_sho_pitch}
darwin: {file: darwin.urdf, yaw: [j_pan], pitch: [j_tilt], left: j_shoulder_l, aside: true}
inmoov: {file: inmoov.urdf.xacro, yaw: [head_pan_joint], pitch: [head_tilt_joint], roll: [head_roll_joint], left: l_shoulder_lift_joint}
nextage: {file: NextageOpen.urdf, yaw: [HEAD_JOINT0], pitch: [HEAD_JOINT1]}
locobot: {file: interbotix_locobot_description.urdf, yaw: [head_pan_joint], pitch: [head_tilt_joint]}
r1: {file: R1SN003/cer.urdf, yaw: [neck_yaw_joint], pitch: [neck_pitch_joint], left: l_shoulder_pitch_joint, lift: torso_heave_eq_joint, aside: true}
sciurus: {file: sciurus17.urdf.xacro, yaw: [neck_yaw_joint], pitch: [neck_pitch_joint], left: l_arm_joint1, aside: true}
eve: {file: halodi-robot-models/eve_r3_description/urdf/eve_r3.urdf, pitch: [j_neck_y], left: j_l_shoulder_y, aside: true}
turtlebot3: {file: turtlebot3/turtlebot3_description/urdf/turtlebot3_waffle.urdf}
# GitHub: Daniella1/urdf_files_dataset
sawyer: {file: rethinkSawyer.urdf, yaw: [head_pan]}
atlas: {file: atlas_convex_hull.urdf, pitch: [neck_ay], left: l_arm_shx}
fetch: {file: fetch/robots/fetch.urdf, yaw: [head_pan_joint], pitch: [head_tilt_joint], lift: torso_lift_joint, aside: true}
movo: {file: kinovaMovo.urdf, yaw: [pan_joint], pitch: [tilt_joint], lift: linear_joint, aside: true}
valkyrie: {file: robot-assets/val_description/model/robots/valkyrie_sim.urdf, yaw: [neckYaw], pitch: [lowerNeckPitch, upperNeckPitch], left: leftShoulderPitch, aside: true}
ginger: {file: gingerurdf.urdf, yaw: [Neck_Z], pitch: [Neck_X, Head_Y], roll: [Neck_X, Head_Y], left: Left_Shoulder_X, aside: true}
turtlebot2: {file: clearpathTurtleBot2.urdf, aside: true}
turtlebot3_arm: {file: robotisTurtleBot3WaffleForOpenManipulator.urdf}
