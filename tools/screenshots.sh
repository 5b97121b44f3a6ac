#!/usr/bin/env bash
# Takes the pictures in docs/images from the built editor. Run it on an X display of at least
# 1600x900 that has a window manager; it needs xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
tactus=${1:-build/bin/tactus}

settings=$(mktemp -d)
editor=
trap '[[ -z $editor ]] || kill "$editor"; rm -r "$settings"' EXIT

# Takes the picture's name, a file of the demo, and the keys to press first.
shoot() {
  XDG_CONFIG_HOME=$settings/$1 XDG_DATA_HOME=$settings/$1 "$tactus" "resources/demo/$2" &
  editor=$!
  local window
  window=$(timeout 10 xdotool search --sync --onlyvisible --pid "$editor")
  xdotool windowactivate --sync "$window" mousemove 0 0 sleep 1 key --delay 40 "${@:3}" sleep 1
  import -window "$window" -strip "docs/images/$1.png"
  kill "$editor"
  wait "$editor" || true
  editor=
}

shoot level level.txt i ctrl+Right ctrl+Right shift+1 Prior Prior Prior Prior shift+4 Next Next Next l shift+l \
  Next Next Right
shoot play level.txt F7 sleep 13.2
shoot run-shop run.toml ctrl+shift+F5 Return Right Return Return Right
shoot run-balance run.toml ctrl+alt+r shift+Tab Return sleep 10
shoot catch catch.osu i alt+Right alt+Right alt+Right Next Next l shift+l l Prior Prior Left
shoot timing level.txt ctrl+Right ctrl+Right shift+v shift+v F3 sleep 2
