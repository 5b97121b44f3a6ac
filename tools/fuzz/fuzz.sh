#!/usr/bin/env bash
# Runs one target, or each in turn, for so many minutes of CPU time. `./run fuzz` builds and calls it.
# Usage: fuzz.sh BUILD [TARGET] [MINUTES]
set -euo pipefail

root=$(dirname "$(readlink -f "$0")")/../..
build=$(readlink -f "$1")
minutes=${3:-20}
declare -A seeds=([level]='.*\.txt' [map]='.*\.osu' [pattern]='.*\.asset' [table]='.*\.toml' [media]='.*/media/.*\|.*\.m4a'
  [paste]='.*/\(paste\|demo\)/.*\.\(txt\|osu\)' [record]='.*/record/.*' [archive]='.*\.\(osz\|tactus-[a-z]*\)'
  [catch-pattern]='.*\.catchpattern' [run]='.*/run\.toml' [preset]='.*/preset/.*' [journal]='.*/journal/.*')
folders=("$root/resources" "$root/tests" "$root/tools/fuzz/seeds")
shared=${TACTUS_SHARED:-$root/../shared}
[[ -d $shared ]] && folders+=("$shared/")

for target in ${2:-${!seeds[*]}}; do
  corpus=$build/corpus/$target
  mkdir -p "$corpus"
  find "${folders[@]}" -type f -regex "${seeds[$target]}" -exec cp -f -t "$corpus" {} \;
  status=0
  (
    ulimit -S -c 0 -t $((minutes * 60))
    TACTUS_FUZZ_TARGET=$target UBSAN_OPTIONS=print_stacktrace=1 exec "$build/bin/tactus-fuzz" "$corpus" \
      -max_len=4096 -timeout=120 -rss_limit_mb=4096 -artifact_prefix="$build/$target-"
  ) || status=$?
  # Only the end of its CPU time may stop it.
  ((status == 128 + $(kill -l XCPU))) || exit 1
  echo "$target: nothing found in $minutes minutes"
done
