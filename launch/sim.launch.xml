<?xml version="1.0"?>
<!-- The mind with the simulated robot. It also takes every argument of mind.launch.xml. -->
<launch>
  <arg name="scenario" default="$(find-pkg-share rapport_ros)/config/scenes/rocket.yaml" description="A scene, or a scenario whose script the simulated person plays"/>
  <arg name="character" default="$(var scenario)" description="A character file; by default the scenario's character"/>
  <arg name="robot" default="sim" description="The robot in the room: sim, pepper, nao, tiago, ari, stretch, reachy_mini, or the path of a profile"/>
  <arg name="urdf" default="" description="A URDF from which to draw it, in place of its profile's shape"/>
  <arg name="slow" default="false" description="Creep, as a real robot does by default"/>
  <arg name="roam" default="true" description="Let it drive unasked: to flee, charge, inspect or seek company"/>
  <arg name="base" default="profile" description="none keeps it from driving"/>
  <arg name="manipulation" default="profile" description="Any action's name lets it grasp, by the simulator's own server; none, or as in the profile"/>
  <arg name="video" default="" description="An MP4 file to record to"/>
  <arg name="memory" default="" description="A folder in which memories outlast the run"/>
  <arg name="namespace" default="" description="Namespace for all nodes and topics"/>
  <arg name="objects" default="false" description="Look for things in the camera's images; a scenario with percepts: false needs it"/>
  <arg name="network" default="local" description="open lets other computers, and a real robot's mind on them, hear the simulated room; RAPPORT_NETWORK does not"/>

  <set_env name="RAPPORT_NETWORK" value="$(var network)"/>
  <include file="$(find-pkg-share rapport_ros)/launch/mind_nodes.xml"/>

  <group>
    <push_ros_namespace namespace="$(var namespace)"/>
    <!-- Text is quoted twice, since launch and then rcl read it as YAML. params_file overrides these. -->
    <set_parameter name="profile" value='"\\"$(var robot)\\""'/>
    <set_parameter name="urdf" value='"\\"$(var urdf)\\""'/>
    <set_parameter name="base" value='"\\"$(var base)\\""'/>
    <set_parameter name="manipulation" value='"\\"$(var manipulation)\\""'/>
    <set_parameter name="simulated" value="true"/>
    <set_parameter name="dwell" value="0.1" unless="$(var objects)"/>
    <set_parameter name="slow" value="$(var slow)"/>
    <set_parameter name="roam" value="$(var roam)"/>
    <include file="$(find-pkg-share rapport_ros)/launch/mind.launch.xml">
      <arg name="reliable_images" value="true"/>
      <arg name="scene" value="$(var scenario)"/>
    </include>
    <node pkg="rapport_ros" exec="driver" name="driver" ros_args="--log-level $(var log_level)">
      <param from="$(var params_file)"/>
      <param name="use_sim_time" value="$(var use_sim_time)"/>
    </node>
    <node pkg="rapport_ros" exec="simulator" name="simulator" ros_args="--log-level $(var log_level)">
      <param from="$(var params_file)"/>
      <param name="use_sim_time" value="$(var use_sim_time)"/>
      <param name="scenario" value="$(var scenario)" type="str"/>
      <param name="video" value="$(var video)" type="str"/>
      <param name="language" value="$(var language)" type="str"/>
      <param name="wait_for" value="$(var mind) driver"/>
    </node>
  </group>
</launch>
