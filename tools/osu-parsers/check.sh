#!/usr/bin/env bash
# Makes and edits maps with Tactus, and has the npm package osu-parsers read them back.
# usage: tools/osu-parsers/check.sh BUILD_FOLDER [MAP.osu...]
# The build must be configured with -DTACTUS_TESTS=ON. Each MAP is edited in a copy.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
build=${1:?usage: check.sh BUILD_FOLDER [MAP.osu...]}
shift
maps=$(mktemp -d)
trap 'rm -rf "$maps"' EXIT

cmake --build "$build" --target edited-maps
[ -d "$here/node_modules" ] || (cd "$here" && npm install --ignore-scripts)
"$build/tools/edited-maps" "$maps" "$here/../../resources/demo/song.ogg" "$@"
node "$here/compare.js" "$maps"
