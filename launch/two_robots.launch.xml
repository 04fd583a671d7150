<?xml version="1.0"?>
<!-- Two minds, each in its robot's namespace, and one simulated room. -->
<launch>
  <arg name="scenario" default="$(find-pkg-share rapport_ros)/config/scenes/rocket.yaml" description="A scene, or a scenario whose script the simulated person plays"/>
  <arg name="character" default="$(var scenario)" description="A character file; by default the scenario's character"/>
  <arg name="video" default="" description="An MP4 file to record to"/>
  <arg name="first" default="ada" description="The name, in lower case, of the robot that is addressed until the other is named"/>
  <arg name="second" default="bob" description="The other robot's name, in lower case"/>
  <arg name="first_robot" default="sim" description="The first robot's body: sim, pepper, nao, tiago, ari, stretch, reachy_mini, or the path of a profile"/>
  <arg name="second_robot" default="sim" description="The same, for the second robot"/>
  <arg name="slow" default="false" description="Creep, as a real robot does by default"/>
  <arg name="roam" default="true" description="Let it drive unasked: to flee, charge, inspect or seek company"/>
  <arg name="first_personality" default="" description="A preset's name, a file, or traits: laziness=0.9,curiosity=1"/>
  <arg name="second_personality" default="" description="The same, for the second robot"/>
  <arg name="first_memory" default="" description="A folder in which the first robot's memories outlast the run"/>
  <arg name="second_memory" default="" description="Another folder, for the second robot"/>
  <arg name="language" default="en" description="The language that people speak: en, es, fr or it"/>
  <arg name="config" default="$(env RAPPORT_CONFIG '')" description="Your own file of skills, settings, words and replies"/>
  <arg name="params_file" default="$(find-pkg-share rapport_ros)/config/params.yaml" description="Parameters for all nodes"/>
  <arg name="use_sim_time" default="false" description="Take the time from /clock"/>
  <arg name="log_level" default="info" description="debug, info, warn or error"/>
  <arg name="rviz" default="false" description="Open RViz, once for each robot"/>
  <arg name="markers" default="$(var rviz)" description="Publish the markers, also for a viewer elsewhere"/>
  <arg name="rqt" default="false" description="Open rqt with the dashboard's panels, once for each robot"/>
  <arg name="network" default="local" description="open lets other computers, and a real robot's mind on them, hear the simulated room; RAPPORT_NETWORK does not"/>

  <set_env name="RAPPORT_NETWORK" value="$(var network)"/>
  <push_ros_namespace namespace=""/>
  <set_env name="RAPPORT_CONFIG" value="$(var config)"/>
  <group>
    <push_ros_namespace namespace="$(var first)"/>
    <!-- Text is quoted twice, since launch and then rcl read it as YAML. params_file overrides these. -->
    <set_parameter name="profile" value='"\\"$(var first_robot)\\""'/>
    <set_parameter name="simulated" value="true"/>
    <set_parameter name="dwell" value="0.1"/>
    <set_parameter name="slow" value="$(var slow)"/>
    <set_parameter name="roam" value="$(var roam)"/>
    <include file="$(find-pkg-share rapport_ros)/launch/mind.launch.xml">
      <arg name="name" value="$(var first)"/>
      <arg name="robots" value="$(var first) $(var second)"/>
      <arg name="watched" value="$(var first):$(var first_robot) $(var second):$(var second_robot)"/>
      <arg name="personality" value="$(var first_personality)"/>
      <arg name="memory" value="$(var first_memory)"/>
      <arg name="scene" value="$(var scenario)"/>
      <arg name="reliable_images" value="true"/>
    </include>
    <node pkg="rapport_ros" exec="driver" name="driver" ros_args="--log-level $(var log_level)">
      <param from="$(var params_file)"/>
      <param name="use_sim_time" value="$(var use_sim_time)"/>
    </node>
  </group>
  <group>
    <push_ros_namespace namespace="$(var second)"/>
    <set_parameter name="profile" value='"\\"$(var second_robot)\\""'/>
    <set_parameter name="simulated" value="true"/>
    <set_parameter name="dwell" value="0.1"/>
    <set_parameter name="slow" value="$(var slow)"/>
    <set_parameter name="roam" value="$(var roam)"/>
    <include file="$(find-pkg-share rapport_ros)/launch/mind.launch.xml">
      <arg name="name" value="$(var second)"/>
      <arg name="robots" value="$(var first) $(var second)"/>
      <arg name="watched" value="$(var first):$(var first_robot) $(var second):$(var second_robot)"/>
      <arg name="personality" value="$(var second_personality)"/>
      <arg name="memory" value="$(var second_memory)"/>
      <arg name="scene" value="$(var scenario)"/>
      <arg name="reliable_images" value="true"/>
    </include>
    <node pkg="rapport_ros" exec="driver" name="driver" ros_args="--log-level $(var log_level)">
      <param from="$(var params_file)"/>
      <param name="use_sim_time" value="$(var use_sim_time)"/>
    </node>
  </group>
  <include file="$(find-pkg-share rapport_ros)/launch/mind_nodes.xml"/>
  <node pkg="rapport_ros" exec="simulator" name="simulator" ros_args="--log-level $(var log_level)">
    <param from="$(var params_file)"/>
    <param name="use_sim_time" value="$(var use_sim_time)"/>
    <param name="scenario" value="$(var scenario)" type="str"/>
    <param name="video" value="$(var video)" type="str"/>
    <param name="language" value="$(var language)" type="str"/>
    <param name="robots" value="$(var first) $(var second)" type="str"/>
    <param name="simulated" value="true"/>
    <param name="first_profile" value="$(var first_robot)" type="str"/>
    <param name="second_profile" value="$(var second_robot)" type="str"/>
    <param name="wait_for" value="$(var mind) driver"/>
  </node>
</launch>
