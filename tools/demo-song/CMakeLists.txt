# Synthesises resources/demo/song.ogg.
