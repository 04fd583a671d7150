# From the top of the repository: docker build -f docker/Dockerfile -t rapport:jazzy .
# `--target robot` leaves out the simulator, the video encoder and plotting.
ARG ROS_DISTRO=jazzy
FROM ros:${ROS_DISTRO}-ros-base AS robot

SHELL ["/bin/bash", "-o", "pipefail", "-c"]
WORKDIR /opt/rapport

# rosdep brings RViz and rqt. The message packages are those that only some robots need.
COPY package.xml src/rapport/
# ROS's archive keeps only the newest version of a package, so a pin would soon break the build.
# hadolint ignore=DL3008
RUN export DEBIAN_FRONTEND=noninteractive \
    && apt-get update \
    && apt-get install -y --no-install-recommends \
        libegl-mesa0 libegl1 libgl1 libgl1-mesa-dri libportaudio2 python3-venv \
        "ros-${ROS_DISTRO}-audio-common-msgs" \
        "ros-${ROS_DISTRO}-control-msgs" \
        "ros-${ROS_DISTRO}-hri-actions-msgs" \
        "ros-${ROS_DISTRO}-hri-msgs" \
        "ros-${ROS_DISTRO}-naoqi-bridge-msgs" \
        "ros-${ROS_DISTRO}-nav2-msgs" \
        "ros-${ROS_DISTRO}-rmw-cyclonedds-cpp" \
        "ros-${ROS_DISTRO}-rosbag2-storage-mcap" \
        "ros-${ROS_DISTRO}-tf2-msgs" \
        "ros-${ROS_DISTRO}-vision-msgs" \
    && rosdep update --include-eol-distros --rosdistro "${ROS_DISTRO}" \
    && rosdep install --from-paths src --ignore-src --rosdistro "${ROS_DISTRO}" -y \
    && rm -rf /var/lib/apt/lists/*

ENV VIRTUAL_ENV=/opt/rapport/venv
ENV PATH=${VIRTUAL_ENV}/bin:${PATH}
COPY constraints.txt requirements-robot.txt src/rapport/
RUN /usr/bin/python3 -m venv --system-site-packages "${VIRTUAL_ENV}" \
    && pip install --no-cache-dir --no-deps --requirement src/rapport/requirements-robot.txt

COPY . src/rapport/
# hadolint ignore=SC1090
RUN . "/opt/ros/${ROS_DISTRO}/setup.bash" \
    && colcon build --base-paths src --merge-install --cmake-args -DBUILD_TESTING=OFF \
    && rm -rf build log

# Open to any user, since a container runs as the host's, and another language adds models.
ENV HF_HOME=/opt/rapport/models/hub \
    RAPPORT_CACHE=/opt/rapport/models/converted
COPY docker/entrypoint.sh /usr/local/bin/entrypoint
RUN entrypoint rapport setup \
    && mkdir /data \
    && chmod -R a+rwX models /data

# Memories, logs and recordings go under the home folder.
ENV HOME=/data USER=rapport
USER 1000:1000
WORKDIR /data
# `ros2 launch` ends its nodes in order on SIGINT only.
STOPSIGNAL SIGINT
ENTRYPOINT ["entrypoint"]
CMD ["rapport", "doctor"]

FROM robot AS sim
USER 0
RUN pip install --no-cache-dir --requirement /opt/rapport/src/rapport/requirements.txt
USER 1000:1000
CMD ["ros2", "launch", "rapport_ros", "sim.launch.xml"]
