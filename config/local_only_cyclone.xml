<?xml version="1.0" encoding="UTF-8"?>
<!-- A Cyclone DDS configuration that reaches this computer only. Cyclone joins only processes that
     use the same interface, so the robot's drivers need this file as CYCLONEDDS_URI, or on Humble
     ROS_LOCALHOST_ONLY=1, but not both. -->
<CycloneDDS xmlns="https://cdds.io/config">
  <Domain>
    <General>
      <Interfaces><NetworkInterface address="127.0.0.1" multicast="true"/></Interfaces>
    </General>
    <Discovery>
      <!-- Under ROS_LOCALHOST_ONLY, Humble has ten indices for all programs. These nodes take
           none. They find each other by multicast, and keep calling those that have one. -->
      <ParticipantIndex>none</ParticipantIndex>
      <MaxAutoParticipantIndex>32</MaxAutoParticipantIndex>
      <SPDPInterval>2s</SPDPInterval>
      <Peers><Peer address="127.0.0.1"/></Peers>
    </Discovery>
  </Domain>
</CycloneDDS>
