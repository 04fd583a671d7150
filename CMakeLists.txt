cmake_minimum_required(VERSION 3.20)
project(rapport_ros)

include(cmake/ros_wheels.cmake)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)

# PyPI lacks tf2_msgs, and the simulator and the mind need its one message.
if(SKBUILD AND NOT EXISTS "${wheels_prefix}/share/tf2_msgs/cmake")
  include(cmake/foreign.cmake)
  generate_foreign_package(cmake/tf2_msgs geometry_msgs)
endif()

file(GLOB interfaces RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces}
  DEPENDENCIES builtin_interfaces geometry_msgs std_msgs)

# Most of the build is spent reading the same headers for each message. Only a wheel's generators
# are pinned, so only their files are known to compile as one.
if(SKBUILD)
  set(support ${PROJECT_NAME}__rosidl_typesupport)
  set_target_properties(${support}_cpp ${support}_fastrtps_c ${support}_fastrtps_cpp
    PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_precompile_headers(${support}_introspection_cpp
    PRIVATE <algorithm> <array> <memory> <string> <vector>)
  target_precompile_headers(${PROJECT_NAME}__rosidl_generator_py PRIVATE <Python.h>)
endif()

# Under colcon the nodes keep to the virtual environment of the build, whether or not it is active.
set(interpreter "/usr/bin/env python3")
if(NOT SKBUILD AND "$ENV{VIRTUAL_ENV}" MATCHES "^[^ ]+$")
  set(interpreter "$ENV{VIRTUAL_ENV}/bin/python3")
endif()

function(add_executable_script name template destination)
  configure_file(cmake/${template} "executables/${name}" @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  install(PROGRAMS "${CMAKE_CURRENT_BINARY_DIR}/executables/${name}" DESTINATION "${destination}")
endfunction()

foreach(node microphone webcam speech pointing pose_affect grounding decision emotion voice gesture
    markers simulator driver bridge ros4hri objects chat)
  add_executable_script(${node} node.py.in lib/${PROJECT_NAME})
endforeach()

# A wheel gets the Python package and the command from pyproject.toml.
if(NOT SKBUILD)
  ament_python_install_package(rapport PACKAGE_DIR src/rapport)
  add_executable_script(rapport rapport.py.in bin)
endif()

install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME})
install(FILES plugin.xml DESTINATION share/${PROJECT_NAME})

ament_export_dependencies(rosidl_default_runtime)
ament_package()
