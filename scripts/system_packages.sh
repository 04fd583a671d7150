#!/bin/sh
# Installs the system packages that are missing, where that needs no password, or else names them.
set -eu
python=${1:-}
if [ -z "$python" ]; then
  echo "Rapport needs Python 3.10 to 3.12. Install one, or name it: make PYTHON=/path/to/python3.12" >&2
  exit 1
fi
if [ "$(uname -sm)" != "Linux x86_64" ]; then
  echo "The ROS wheels exist for x86_64 Linux only. Elsewhere, build with colcon: docs/install.md" >&2
  exit 1
fi

version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
headers=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
has_library() { "$python" -c 'import ctypes, sys; ctypes.CDLL(sys.argv[1])' "$1" 2>/dev/null; }

needed=""
command -v g++ >/dev/null || needed="$needed g++"
[ -f "$headers/Python.h" ] || needed="$needed python$version-dev"
"$python" -c 'import ensurepip' 2>/dev/null || needed="$needed python$version-venv"
has_library libGL.so.1 || needed="$needed libgl1"
has_library libglib-2.0.so.0 || needed="$needed libglib2.0-0"
{ has_library libEGL.so.1 && has_library libEGL_mesa.so.0; } ||
  needed="$needed libegl1 libegl-mesa0 libgl1-mesa-dri"
sound=""
has_library libportaudio.so.2 || sound=" libportaudio2"
window=""
# Debian names each of these packages after its library: libxcb-xkb.so.1 is in libxcb-xkb1.
for library in fontconfig.so.1 xcb-icccm.so.4 xcb-image.so.0 xcb-keysyms.so.1 xcb-randr.so.0 \
  xcb-render-util.so.0 xcb-shape.so.0 xcb-xinerama.so.0 xcb-xkb.so.1; do
  has_library "lib$library" || window="$window lib${library%.so.*}${library##*.}"
done
has_library libdbus-1.so.3 || window="$window libdbus-1-3"
has_library libxkbcommon-x11.so.0 || window="$window libxkbcommon-x11-0"
testing=""
command -v Xvfb >/dev/null || testing=" xvfb"
optional="$sound$window$testing"
[ -n "$needed$optional" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
  echo "Installing system packages:$needed$optional"
  $as_root apt-get update -qq || true
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    $needed $optional >/dev/null && exit 0
fi
if [ -n "$needed" ]; then
  echo "Some system packages are missing. On Debian or Ubuntu, run this and try again:" >&2
  echo "  sudo apt-get install$needed$sound$window" >&2
  exit 1
fi
offer() { [ -z "$2" ] || echo "To $1, run: sudo apt-get install$2" >&2; }
offer "use a microphone and a loudspeaker" "$sound"
offer "open the dashboard" "$window"
offer "test the dashboard" "$testing"
