# Lets the package build against the ROS 2 wheels from PyPI. Does nothing on an installed ROS.

if(SKBUILD)
  execute_process(
    COMMAND "${Python_EXECUTABLE}" -c
      "import ament_package, pathlib; print(pathlib.Path(ament_package.__file__).parents[4])"
    OUTPUT_VARIABLE wheels_prefix OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  list(PREPEND CMAKE_PREFIX_PATH "${wheels_prefix}")
  set(ENV{AMENT_PREFIX_PATH} "${wheels_prefix}")
  set(Python3_EXECUTABLE "${Python_EXECUTABLE}")
endif()

# The wheels export include folders of the machine that built them, which CMake refuses.
string(REPLACE ":" ";" prefixes "$ENV{AMENT_PREFIX_PATH}")
foreach(prefix IN LISTS prefixes)
  file(GLOB exports "${prefix}/share/*/cmake/*Export.cmake")
  foreach(export IN LISTS exports)
    file(READ "${export}" original)
    string(REGEX REPLACE "(INTERFACE_INCLUDE_DIRECTORIES \")/opt/python/[^\"]*" "\\1" mended "${original}")
    if(NOT mended STREQUAL original)
      file(REMOVE "${export}")  # it may be a hard link into an installer's cache
      file(WRITE "${export}" "${mended}")
    endif()
  endforeach()
endforeach()
