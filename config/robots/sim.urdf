<?xml version="1.0"?>
<!-- Rapport's simulated robot. Head, arm and hip joints have Pepper's names, axes and limits,
     but its elbows bend further, and it can roll its head and lift its shoulders.
     The simulator replaces the link `face` with one that moves. -->
<robot name="rapport_sim">
  <mujoco>
    <compiler discardvisual="false" fusestatic="false" boundmass="0.01" boundinertia="0.0001"/>
  </mujoco>

  <!-- Coloured like a dressed person, so that a pose model finds it in another robot's camera -->
  <material name="shell"><color rgba="0.96 0.96 0.97 1"/></material>
  <material name="ivory"><color rgba="1 0.92 0.83 1"/></material>
  <material name="slate"><color rgba="0.22 0.26 0.34 1"/></material>
  <material name="dark"><color rgba="0.13 0.15 0.2 1"/></material>
  <material name="accent"><color rgba="0.05 0.62 0.66 1"/></material>
  <material name="glow"><color rgba="0.45 0.9 1 1"/></material>
  <material name="blush"><color rgba="1 0.68 0.66 1"/></material>

  <!-- An omnidirectional base on three ball wheels, and a telescopic column -->
  <link name="base_link">
    <visual><origin xyz="0.085 0.1472 0.05"/><geometry><sphere radius="0.05"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="-0.17 0 0.05"/><geometry><sphere radius="0.05"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.085 -0.1472 0.05"/><geometry><sphere radius="0.05"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0 0 0.06"/><geometry><cylinder radius="0.24" length="0.035"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0 0 0.11"/><geometry><cylinder radius="0.232" length="0.07"/></geometry><material name="shell"/></visual>
    <visual><origin xyz="0 0 0.153"/><geometry><cylinder radius="0.215" length="0.016"/></geometry><material name="accent"/></visual>
    <visual><origin xyz="0 0 0.17"/><geometry><cylinder radius="0.195" length="0.025"/></geometry><material name="shell"/></visual>
    <visual><origin xyz="0 0 0.165"/><geometry><sphere radius="0.145"/></geometry><material name="shell"/></visual>
    <visual><origin xyz="0 0 0.28"/><geometry><cylinder radius="0.098" length="0.1"/></geometry><material name="shell"/></visual>
    <visual><origin xyz="0 0 0.325"/><geometry><cylinder radius="0.102" length="0.014"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="TorsoSleeve" type="prismatic">
    <parent link="base_link"/><child link="sleeve"/><origin xyz="0 0 0.36"/>
    <axis xyz="0 0 1"/><limit lower="-0.16" upper="0.075" velocity="0.2" effort="200"/>
    <mimic joint="TorsoLift" multiplier="0.5"/>
  </joint>
  <link name="sleeve">
    <visual><origin xyz="0 0 0"/><geometry><cylinder radius="0.085" length="0.28"/></geometry><material name="slate"/></visual>
    <visual><origin xyz="0 0 0.135"/><geometry><cylinder radius="0.089" length="0.014"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="TorsoLift" type="prismatic">
    <parent link="base_link"/><child link="pelvis"/><origin xyz="0 0 0.68"/>
    <axis xyz="0 0 1"/><limit lower="-0.32" upper="0.15" velocity="0.4" effort="200"/>
  </joint>
  <link name="pelvis">
    <visual><origin xyz="0 0 -0.15"/><geometry><cylinder radius="0.072" length="0.3"/></geometry><material name="slate"/></visual>
    <visual><origin xyz="0 0 0"/><geometry><sphere radius="0.088"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0 0 0" rpy="1.571 0 0"/><geometry><cylinder radius="0.045" length="0.185"/></geometry><material name="accent"/></visual>
  </link>

  <!-- As on Pepper, a negative HipPitch leans forward -->
  <joint name="HipPitch" type="revolute">
    <parent link="pelvis"/><child link="hip"/><origin xyz="0 0 0"/>
    <axis xyz="0 -1 0"/><limit lower="-1.038" upper="1.038" velocity="2.93" effort="20"/>
  </joint>
  <link name="hip"/>
  <joint name="HipRoll" type="revolute">
    <parent link="hip"/><child link="torso"/><origin xyz="0 0 0"/>
    <axis xyz="-1 0 0"/><limit lower="-0.515" upper="0.515" velocity="2.27" effort="20"/>
  </joint>
  <link name="torso">
    <visual><origin xyz="0 0 0.11"/><geometry><sphere radius="0.105"/></geometry><material name="accent"/></visual>
    <visual><origin xyz="0 0 0.17"/><geometry><sphere radius="0.118"/></geometry><material name="accent"/></visual>
    <visual><origin xyz="0 0 0.235"/><geometry><sphere radius="0.13"/></geometry><material name="accent"/></visual>
    <visual><origin xyz="0.116 0 0.245" rpy="0 1.571 0"/><geometry><cylinder radius="0.042" length="0.03"/></geometry><material name="shell"/></visual>
    <visual><origin xyz="0.118 0 0.245" rpy="0 1.571 0"/><geometry><cylinder radius="0.028" length="0.032"/></geometry><material name="glow"/></visual>
    <visual><origin xyz="0 0 0.38"/><geometry><cylinder radius="0.035" length="0.08"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="ShoulderLift" type="prismatic">
    <parent link="torso"/><child link="shoulders"/><origin xyz="0 0 0.3"/>
    <axis xyz="0 0 1"/><limit lower="-0.045" upper="0.045" velocity="0.5" effort="200"/>
  </joint>
  <link name="shoulders">
    <visual><origin xyz="0 0 0" rpy="1.571 0 0"/><geometry><cylinder radius="0.04" length="0.33"/></geometry><material name="dark"/></visual>
  </link>

  <!-- Head -->
  <joint name="HeadYaw" type="revolute">
    <parent link="torso"/><child link="neck"/><origin xyz="0 0 0.42"/>
    <axis xyz="0 0 1"/><limit lower="-2.086" upper="2.086" velocity="7.34" effort="20"/>
  </joint>
  <link name="neck"/>
  <joint name="HeadPitch" type="revolute">
    <parent link="neck"/><child link="nape"/><origin xyz="0 0 0"/>
    <axis xyz="0 1 0"/><limit lower="-0.707" upper="0.637" velocity="9.23" effort="20"/>
  </joint>
  <link name="nape"/>
  <joint name="HeadRoll" type="revolute">
    <parent link="nape"/><child link="head"/><origin xyz="0 0 0"/>
    <axis xyz="-1 0 0"/><limit lower="-0.45" upper="0.45" velocity="5" effort="20"/>
  </joint>
  <link name="head">
    <visual><origin xyz="0 0 0.1"/><geometry><sphere radius="0.14"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="-0.016 0 0.112"/><geometry><sphere radius="0.138"/></geometry><material name="slate"/></visual>
    <visual><origin xyz="0 0 0.1" rpy="1.571 0 0"/><geometry><cylinder radius="0.058" length="0.285"/></geometry><material name="accent"/></visual>
    <visual><origin xyz="0 0 0.1" rpy="1.571 0 0"/><geometry><cylinder radius="0.036" length="0.3"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0 0 0.265"/><geometry><cylinder radius="0.005" length="0.06"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0 0 0.3"/><geometry><sphere radius="0.016"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="face_mount" type="fixed"><parent link="head"/><child link="face"/></joint>
  <link name="face">
    <visual><origin xyz="0.08752 0.037 0.1095"/><geometry><sphere radius="0.052"/></geometry><material name="glow"/></visual>
    <visual><origin xyz="0.1013 0.04282 0.111"/><geometry><sphere radius="0.04"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.1265 0.06268 0.1257"/><geometry><sphere radius="0.008"/></geometry><material name="shell"/></visual>
    <visual><origin xyz="0.08589 0.06666 0.07108"/><geometry><sphere radius="0.03"/></geometry><material name="blush"/></visual>
    <visual><origin xyz="0.08752 -0.037 0.1095"/><geometry><sphere radius="0.052"/></geometry><material name="glow"/></visual>
    <visual><origin xyz="0.1013 -0.04282 0.111"/><geometry><sphere radius="0.04"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.1331 -0.04708 0.1257"/><geometry><sphere radius="0.008"/></geometry><material name="shell"/></visual>
    <visual><origin xyz="0.08589 -0.06666 0.07108"/><geometry><sphere radius="0.03"/></geometry><material name="blush"/></visual>
    <visual><origin xyz="0.1306 -0.01983 0.05718" rpy="0 2.287 1.706"/><geometry><cylinder radius="0.0055" length="0.0132"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.1299 -0.01085 0.05202" rpy="0 1.908 1.617"/><geometry><cylinder radius="0.0055" length="0.014"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.1297 0 0.0502" rpy="0 1.571 1.571"/><geometry><cylinder radius="0.0055" length="0.0143"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.1299 0.01085 0.05202" rpy="0 1.234 1.525"/><geometry><cylinder radius="0.0055" length="0.014"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.1306 0.01983 0.05718" rpy="0 0.8544 1.435"/><geometry><cylinder radius="0.0055" length="0.0132"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="camera_mount" type="fixed">
    <parent link="head"/><child link="camera_optical_frame"/><origin xyz="0.1 0 0.1" rpy="-1.57079633 0 -1.57079633"/>
  </joint>
  <link name="camera_optical_frame"/>

  <!-- Left arm: at zero it points forward. LHand opens the hand, from 0 to 1 -->
  <joint name="LShoulderPitch" type="revolute">
    <parent link="shoulders"/><child link="left_shoulder"/><origin xyz="0 0.175 0"/>
    <axis xyz="0 1 0"/><limit lower="-2.086" upper="2.086" velocity="7.34" effort="20"/>
  </joint>
  <link name="left_shoulder">
    <visual><origin xyz="0 0 0"/><geometry><sphere radius="0.056"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="LShoulderRoll" type="revolute">
    <parent link="left_shoulder"/><child link="left_upper_arm"/><origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/><limit lower="0.009" upper="1.562" velocity="9.23" effort="20"/>
  </joint>
  <link name="left_upper_arm">
    <visual><origin xyz="0.11 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.038" length="0.18"/></geometry><material name="accent"/></visual>
    <visual><origin xyz="0.2 0 0"/><geometry><sphere radius="0.038"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="LElbowYaw" type="revolute">
    <parent link="left_upper_arm"/><child link="left_elbow"/><origin xyz="0.24 0 0"/>
    <axis xyz="1 0 0"/><limit lower="-2.086" upper="2.086" velocity="7.34" effort="20"/>
  </joint>
  <link name="left_elbow">
    <visual><origin xyz="0 0 0"/><geometry><sphere radius="0.035"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="LElbowRoll" type="revolute">
    <parent link="left_elbow"/><child link="left_forearm"/><origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/><limit lower="-2.3" upper="-0.009" velocity="9.23" effort="20"/>
  </joint>
  <link name="left_forearm">
    <visual><origin xyz="0.045 0 0"/><geometry><sphere radius="0.035"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.1075 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.035" length="0.125"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.172 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.037" length="0.018"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="LWristYaw" type="revolute">
    <parent link="left_forearm"/><child link="left_palm"/><origin xyz="0.2 0 0"/>
    <axis xyz="1 0 0"/><limit lower="-1.824" upper="1.824" velocity="17.4" effort="20"/>
  </joint>
  <link name="left_palm">
    <visual><origin xyz="-0.012 0 0"/><geometry><sphere radius="0.024"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.028 0 0"/><geometry><cylinder radius="0.036" length="0.026"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.028 0 -0.012"/><geometry><cylinder radius="0.025" length="0.006"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="LHand" type="revolute">
    <parent link="left_palm"/><child link="left_thumb"/><origin xyz="0.022 -0.027 -0.008" rpy="0 0.55 0.1"/>
    <axis xyz="0 -0.45 -0.9"/><limit lower="0.02" upper="0.98" velocity="4" effort="20"/>
  </joint>
  <link name="left_thumb">
    <visual><origin xyz="0.02 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.011" length="0.04"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.042 0 0"/><geometry><sphere radius="0.012"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="LFingers" type="revolute">
    <parent link="left_palm"/><child link="left_fingers"/><origin xyz="0.056 0 0"/>
    <axis xyz="0 1 0"/><limit lower="0" upper="1.7" velocity="7" effort="20"/>
    <mimic joint="LHand" multiplier="-1.7" offset="1.68"/>
  </joint>
  <link name="left_fingers">
    <visual><origin xyz="0 0 0" rpy="1.571 0 0"/><geometry><cylinder radius="0.0125" length="0.064"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.017 -0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.01" length="0.036"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.017 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.01" length="0.036"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.017 0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.01" length="0.036"/></geometry><material name="ivory"/></visual>
  </link>
  <joint name="LFingertips" type="revolute">
    <parent link="left_fingers"/><child link="left_fingertips"/><origin xyz="0.032 0 0"/>
    <axis xyz="0 1 0"/><limit lower="0" upper="1.7" velocity="7" effort="20"/>
    <mimic joint="LHand" multiplier="-1.7" offset="1.68"/>
  </joint>
  <link name="left_fingertips">
    <visual><origin xyz="0.011 -0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.0095" length="0.032"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.011 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.0095" length="0.032"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.011 0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.0095" length="0.032"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="left_grasp_mount" type="fixed">
    <parent link="left_palm"/><child link="left_grasp"/><origin xyz="0.09 0 0"/>
  </joint>
  <link name="left_grasp"/>

  <!-- Right arm: at zero it points forward. RHand opens the hand, from 0 to 1 -->
  <joint name="RShoulderPitch" type="revolute">
    <parent link="shoulders"/><child link="right_shoulder"/><origin xyz="0 -0.175 0"/>
    <axis xyz="0 1 0"/><limit lower="-2.086" upper="2.086" velocity="7.34" effort="20"/>
  </joint>
  <link name="right_shoulder">
    <visual><origin xyz="0 0 0"/><geometry><sphere radius="0.056"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="RShoulderRoll" type="revolute">
    <parent link="right_shoulder"/><child link="right_upper_arm"/><origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/><limit lower="-1.562" upper="-0.009" velocity="9.23" effort="20"/>
  </joint>
  <link name="right_upper_arm">
    <visual><origin xyz="0.11 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.038" length="0.18"/></geometry><material name="accent"/></visual>
    <visual><origin xyz="0.2 0 0"/><geometry><sphere radius="0.038"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="RElbowYaw" type="revolute">
    <parent link="right_upper_arm"/><child link="right_elbow"/><origin xyz="0.24 0 0"/>
    <axis xyz="1 0 0"/><limit lower="-2.086" upper="2.086" velocity="7.34" effort="20"/>
  </joint>
  <link name="right_elbow">
    <visual><origin xyz="0 0 0"/><geometry><sphere radius="0.035"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="RElbowRoll" type="revolute">
    <parent link="right_elbow"/><child link="right_forearm"/><origin xyz="0 0 0"/>
    <axis xyz="0 0 1"/><limit lower="0.009" upper="2.3" velocity="9.23" effort="20"/>
  </joint>
  <link name="right_forearm">
    <visual><origin xyz="0.045 0 0"/><geometry><sphere radius="0.035"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.1075 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.035" length="0.125"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.172 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.037" length="0.018"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="RWristYaw" type="revolute">
    <parent link="right_forearm"/><child link="right_palm"/><origin xyz="0.2 0 0"/>
    <axis xyz="1 0 0"/><limit lower="-1.824" upper="1.824" velocity="17.4" effort="20"/>
  </joint>
  <link name="right_palm">
    <visual><origin xyz="-0.012 0 0"/><geometry><sphere radius="0.024"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.028 0 0"/><geometry><cylinder radius="0.036" length="0.026"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.028 0 -0.012"/><geometry><cylinder radius="0.025" length="0.006"/></geometry><material name="accent"/></visual>
  </link>
  <joint name="RHand" type="revolute">
    <parent link="right_palm"/><child link="right_thumb"/><origin xyz="0.022 0.027 -0.008" rpy="0 0.55 -0.1"/>
    <axis xyz="0 -0.45 0.9"/><limit lower="0.02" upper="0.98" velocity="4" effort="20"/>
  </joint>
  <link name="right_thumb">
    <visual><origin xyz="0.02 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.011" length="0.04"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.042 0 0"/><geometry><sphere radius="0.012"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="RFingers" type="revolute">
    <parent link="right_palm"/><child link="right_fingers"/><origin xyz="0.056 0 0"/>
    <axis xyz="0 1 0"/><limit lower="0" upper="1.7" velocity="7" effort="20"/>
    <mimic joint="RHand" multiplier="-1.7" offset="1.68"/>
  </joint>
  <link name="right_fingers">
    <visual><origin xyz="0 0 0" rpy="1.571 0 0"/><geometry><cylinder radius="0.0125" length="0.064"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.017 -0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.01" length="0.036"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.017 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.01" length="0.036"/></geometry><material name="ivory"/></visual>
    <visual><origin xyz="0.017 0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.01" length="0.036"/></geometry><material name="ivory"/></visual>
  </link>
  <joint name="RFingertips" type="revolute">
    <parent link="right_fingers"/><child link="right_fingertips"/><origin xyz="0.032 0 0"/>
    <axis xyz="0 1 0"/><limit lower="0" upper="1.7" velocity="7" effort="20"/>
    <mimic joint="RHand" multiplier="-1.7" offset="1.68"/>
  </joint>
  <link name="right_fingertips">
    <visual><origin xyz="0.011 -0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.0095" length="0.032"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.011 0 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.0095" length="0.032"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.011 0.022 0" rpy="0 1.571 0"/><geometry><cylinder radius="0.0095" length="0.032"/></geometry><material name="dark"/></visual>
  </link>
  <joint name="right_grasp_mount" type="fixed">
    <parent link="right_palm"/><child link="right_grasp"/><origin xyz="0.09 0 0"/>
  </joint>
  <link name="right_grasp"/>
</robot>
