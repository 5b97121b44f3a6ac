#!/usr/bin/env bash
# Times the eight songs of fretsonfire-songs-muldjord and -sectoid: as Ogg, as MP3 and at other speeds.
# Usage: debian.sh TIMING_TRIAL FOLDER [SPEED...]. The copies are kept in FOLDER. It needs sox and ffmpeg.
set -euo pipefail

trial=$1 folder=$2
shift 2
(($#)) || set -- 0.9 0.9371 1.0437 1.1
mkdir -p "$folder"

while read -r bpm attack_ms name; do
  source=/usr/share/games/fretsonfire/data/songs/$name
  copy=$folder/${name#*/}
  [[ -f $copy.wav ]] || sox -m "$source/song.ogg" "$source/guitar.ogg" "$copy.wav"
  for format in ogg mp3; do
    [[ -f $copy.$format ]] || ffmpeg -nostdin -loglevel error -i "$copy.wav" "$copy.$format"
    "$trial" "$copy.$format" "$bpm" "${attack_ms}e-3"
  done
  for speed in "$@"; do
    [[ -f $copy-$speed.wav ]] || sox -V1 "$copy.wav" "$copy-$speed.wav" speed "$speed"
    "$trial" "$copy-$speed.wav" "$(awk "BEGIN { printf \"%.6f\", $bpm * $speed }")" \
      "$(awk "BEGIN { print $attack_ms / 1000 / $speed }")"
  done
done <<'SONGS'
170 2 muldjord/armygeddon
170 0 muldjord/chaos_god
190 0 muldjord/internal_degeneration
180 0 muldjord/mutilated_mime
135 23 sectoid/Escape from chaosland
95 32 sectoid/Feelings
150 35 sectoid/Metal madness
140 40 sectoid/War of freedom
SONGS
