<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tactus.Tactus</id>
  <name>Tactus</name>
  <summary>Make and play rhythm game levels</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Tactus edits Violet Rush levels and osu!catch maps in the games' own files. Open a song, have it
      timed, place things on the beat, and play any part of the result at once.
    </p>
    <ul>
      <li>Finds the tempo, and mixes hitsounds on the sample of their beat</li>
      <li>Checks ranking criteria as you edit, and proves a chart playable</li>
      <li>Brings unsaved work back after a crash, with its undo history</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.tactus.Tactus.desktop</launchable>
  <provides>
    <binary>tactus</binary>
    <binary>tactus-cli</binary>
    <mediatype>application/x-osu-beatmap</mediatype>
    <mediatype>application/x-osu-beatmap-archive</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
