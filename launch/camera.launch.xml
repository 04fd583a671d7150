<?xml version="1.0"?>
<!-- A second, fixed camera for a mind that is running. `rapport camera place` prints its arguments. -->
<launch>
  <arg name="camera_pose" description="The camera in the robot's world: x y z yaw tilt roll, in metres and radians"/>
  <arg name="fixed_frame" default="odom" description="The frame of camera_pose and the scene: odom or map"/>
  <arg name="camera_name" default="side" description="Begins the names of its nodes and topics; each camera needs its own"/>
  <arg name="use_webcam" default="true" description="False if the camera has a ROS driver of its own"/>
  <arg name="camera" default="0" description="A webcam's number or path, a video, an image or a bag"/>
  <arg name="allow_bag" default="false" description="Let a bag be the camera. The robot then acts on what was recorded"/>
  <arg name="bag_image_topic" default="" description="The colour images of a bag that is the camera; empty chooses"/>
  <arg name="field_of_view" default="75.0" description="The webcam's, in degrees from corner to corner"/>
  <arg name="image_topic" default="$(var camera_name)/camera/image_raw" description="Its colour images"/>
  <arg name="depth_topic" default="none" description="Its depth images, aligned to the colour"/>
  <arg name="use_pointing" default="true" description="Look for people and their pointing"/>
  <arg name="objects" default="true" description="Look for things and badges"/>
  <arg name="tags" default="" description="The robot's tag file"/>
  <arg name="scene" default="" description="The robot's scene file"/>
  <arg name="detector" default="" description="A detection model's name or folder, default, or empty"/>
  <arg name="robot" default="sim" description="The running robot's name or profile, which says where its odometry and TF are"/>
  <arg name="namespace" default="" description="The robot's namespace"/>
  <arg name="use_sim_time" default="false" description="Take the time from /clock"/>
  <arg name="use_respawn" default="false" description="Start a node again if it dies"/>
  <arg name="log_level" default="info" description="debug, info, warn or error"/>
  <arg name="network" default="$(env RAPPORT_NETWORK '')" description="open lets every computer in the ROS domain see and command it; local keeps to this one, as does empty unless your ROS settings name peers"/>

  <set_env name="RAPPORT_NETWORK" value="$(var network)"/>
  <group>
    <push_ros_namespace namespace="$(var namespace)"/>
    <!-- Text is quoted twice, since launch and then rcl read it as YAML. -->
    <set_parameter name="profile" value='"\\"$(var robot)\\""'/>
    <set_parameter name="use_sim_time" value="$(var use_sim_time)"/>
    <node pkg="rapport_ros" exec="webcam" name="$(var camera_name)_webcam" respawn="$(var use_respawn)" respawn_delay="1.0" ros_args="--log-level $(var log_level)" if="$(var use_webcam)">
      <param name="source" value="$(var camera)" type="str"/>
      <param name="allow_bag" value="$(var allow_bag)"/>
      <param name="bag_image_topic" value="$(var bag_image_topic)" type="str"/>
      <param name="field_of_view" value="$(var field_of_view)"/>
      <param name="width" value="1280"/>
      <param name="height" value="720"/>
      <param name="frame" value="$(var camera_name)_optical" type="str"/>
      <remap from="camera/image_raw" to="$(var camera_name)/camera/image_raw"/>
      <remap from="camera/depth/image_raw" to="$(var camera_name)/camera/depth/image_raw"/>
      <remap from="camera/camera_info" to="$(var camera_name)/camera/camera_info"/>
    </node>
    <node pkg="rapport_ros" exec="pointing" name="$(var camera_name)_pointing" respawn="$(var use_respawn)" respawn_delay="1.0" ros_args="--log-level $(var log_level)" if="$(var use_pointing)">
      <param name="camera_pose" value="$(var camera_pose)" type="str"/>
      <param name="fixed_frame" value="$(var fixed_frame)" type="str"/>
      <param name="image_topic" value="$(var image_topic)" type="str"/>
      <param name="depth_topic" value="$(var depth_topic)" type="str"/>
    </node>
    <node pkg="rapport_ros" exec="objects" name="$(var camera_name)_objects" respawn="$(var use_respawn)" respawn_delay="1.0" ros_args="--log-level $(var log_level)" if="$(var objects)">
      <param name="camera_pose" value="$(var camera_pose)" type="str"/>
      <param name="fixed_frame" value="$(var fixed_frame)" type="str"/>
      <param name="image_topic" value="$(var image_topic)" type="str"/>
      <param name="depth_topic" value="$(var depth_topic)" type="str"/>
      <param name="tags" value="$(var tags)" type="str"/>
      <param name="scene" value="$(var scene)" type="str"/>
      <param name="detector" value="$(var detector)" type="str"/>
      <remap from="detections_2d" to="$(var camera_name)/detections_2d"/>
      <remap from="detections_3d" to="$(var camera_name)/detections_3d"/>
    </node>
  </group>
</launch>
