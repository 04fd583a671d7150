<?xml version="1.0"?>
<!-- Sets `mind` to the nodes that mind.launch.xml starts with these switches, for those who wait for them. -->
<launch>
  <let name="mind" value=""/>
  <let name="mind" value="speech" if="$(var use_speech true)"/>
  <let name="mind" value="$(var mind) pointing" if="$(var use_pointing true)"/>
  <let name="mind" value="$(var mind) objects" if="$(var objects false)"/>
  <let name="mind" value="$(var mind) pose_affect"/>
  <let name="mind" value="" unless="$(var perception true)"/>
  <!-- Launch cannot test for empty text. The third line sets use_chat only if no model is named. -->
  <let name="chat_named" value="$(var chat_server '')$(var chat_model '')"/>
  <let name="use_chat" value="true"/>
  <let name="use_chat$(var chat_named)" value="false"/>
  <let name="thinkers" value="grounding decision emotion voice gesture"/>
  <let name="thinkers" value="$(var thinkers) chat" if="$(var use_chat)"/>
  <let name="mind" value="$(var mind) $(var thinkers)" if="$(var thinking true)"/>
</launch>
