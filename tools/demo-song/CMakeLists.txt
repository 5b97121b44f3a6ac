# Synthesises the demo's song, which is committed: demo-song resources/demo/song.ogg
tactus_sources(sources .)
add_executable(demo-song ${sources})
target_link_libraries(demo-song PRIVATE tactus-audio PkgConfig::SndFile)
set_target_properties(demo-song PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
