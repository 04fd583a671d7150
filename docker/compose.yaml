# docs/install.md explains these services and their variables.
name: rapport

x-image: &image
  pull_policy: never
  init: true
  user: ${RAPPORT_USER:-1000:1000}
  group_add: [audio, video]
  # Sound cards, by a rule and a mount: `devices` would fail on a computer that has none.
  device_cgroup_rules: ["c 116:* rw"]
  volumes:
    - data:/data
    - models:/opt/rapport/models
    - /dev/snd:/dev/snd
    - /tmp/.X11-unix:/tmp/.X11-unix:ro

x-lab: &lab
  # The robot's distribution, which is Humble for every shipped profile that has one.
  image: rapport-robot:${ROBOT_DISTRO:-${ROS_DISTRO:-humble}}
  build:
    context: ..
    dockerfile: docker/Dockerfile
    target: robot
    args:
      ROS_DISTRO: ${ROBOT_DISTRO:-${ROS_DISTRO:-humble}}
  # DDS reaches this computer's nodes by its loopback interface and shared memory.
  network_mode: host
  ipc: host
  environment:
    ARGS: ${ARGS:-}
    DISPLAY: ${DISPLAY:-}
    RAPPORT_NETWORK: ${RAPPORT_NETWORK:-}  # open, for a robot or a second computer elsewhere
    RAPPORT_ROBOT_DISTRO: ${ROBOT_DISTRO:-}
    RMW_IMPLEMENTATION: ${RMW_IMPLEMENTATION:-rmw_fastrtps_cpp}
    ROBOT: ${ROBOT:-}
    ROS_DOMAIN_ID: ${ROS_DOMAIN_ID:-0}
    SLOW: ${SLOW:-true}

services:
  # On a network of its own, where it cannot reach a real robot's topics.
  sim:
    <<: *image
    image: rapport:${ROS_DISTRO:-jazzy}
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        ROS_DISTRO: ${ROS_DISTRO:-jazzy}
    shm_size: 512m
    environment:
      ARGS: ${ARGS-rviz:=true rqt:=true}
      DISPLAY: ${DISPLAY:-}
      QT_X11_NO_MITSHM: "1"
    command:
      - bash
      - -c
      - exec ros2 launch rapport_ros sim.launch.xml $$ARGS

  robot:
    <<: [*image, *lab]
    profiles: [robot]
    command:
      - bash
      - -c
      - >-
        exec ros2 launch rapport_ros robot.launch.xml
        "robot:=$${ROBOT:?set it to a profile, such as pepper}"
        slow:=$$SLOW use_respawn:=true $$ARGS

  # On a second computer, beside a `robot` whose ARGS hold perception:=false. Both need
  # RAPPORT_NETWORK=open, so this one refuses to start unless it is set.
  perception:
    <<: [*image, *lab]
    profiles: [perception]
    command:
      - bash
      - -c
      - >-
        exec ros2 launch rapport_ros robot.launch.xml
        "robot:=$${ROBOT:?set it to a profile, such as pepper}"
        "network:=$${RAPPORT_NETWORK:?set it to open, here and for the robot}"
        thinking:=false use_respawn:=true $$ARGS

volumes:
  data:
  models:
