# A wheel for a computer that PyPI has no ROS for: no messages or nodes, only the shipped files.
cmake_minimum_required(VERSION 3.20)
project(rapport_ros LANGUAGES NONE)
install(DIRECTORY ../../config ../../launch DESTINATION share/${PROJECT_NAME})
install(FILES ../../package.xml DESTINATION share/${PROJECT_NAME})
