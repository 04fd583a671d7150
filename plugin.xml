<library path=".">
  <class name="Conversation" type="rapport.nodes.rqt_plugins.Conversation" base_class_type="rqt_gui_py::Plugin">
    <description>What was heard and replied, its parse, a box to type in, and a stop button.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Conversation</label>
    </qtgui>
  </class>
  <class name="Grounding" type="rapport.nodes.rqt_plugins.Grounding" base_class_type="rqt_gui_py::Plugin">
    <description>The candidates of each phrase, axis by axis, for any past command.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Grounding</label>
    </qtgui>
  </class>
  <class name="Decision" type="rapport.nodes.rqt_plugins.Decision" base_class_type="rqt_gui_py::Plugin">
    <description>Why the robot answered as it did, its goals' scores, and its plan.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Decision</label>
    </qtgui>
  </class>
  <class name="Affect" type="rapport.nodes.rqt_plugins.Affect" base_class_type="rqt_gui_py::Plugin">
    <description>Emotions and their causes, mood, attitudes, relationships and personality.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Affect</label>
    </qtgui>
  </class>
  <class name="Scene" type="rapport.nodes.rqt_plugins.Scene" base_class_type="rqt_gui_py::Plugin">
    <description>The camera with skeletons and the pointing ray, and the room.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Scene</label>
    </qtgui>
  </class>
  <class name="Motion" type="rapport.nodes.rqt_plugins.Motion" base_class_type="rqt_gui_py::Plugin">
    <description>Gestures and postures at a mood set by hand, and what is read from them.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Motion</label>
    </qtgui>
  </class>
  <class name="Health" type="rapport.nodes.rqt_plugins.Health" base_class_type="rqt_gui_py::Plugin">
    <description>Each node's rate, handling time and complaints.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Health</label>
    </qtgui>
  </class>
  <class name="Wizard" type="rapport.nodes.rqt_plugins.Wizard" base_class_type="rqt_gui_py::Plugin">
    <description>Wizard of Oz: approve, veto, correct or replace what the robot does, and mark a study's trials.</description>
    <qtgui>
      <group><label>Rapport</label></group>
      <label>Wizard</label>
    </qtgui>
  </class>
</library>
