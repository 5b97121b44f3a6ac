<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-osu-beatmap">
    <comment>osu! map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.osu"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap-archive">
    <comment>osu! mapset</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.osz"/>
  </mime-type>
  <mime-type type="application/x-tactus-playtest">
    <comment>Tactus playtest</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.tactus-playtest"/>
  </mime-type>
</mime-info>
