# Songs whose beats are known by construction, for the tests, the benchmarks and the trial.
tactus_sources(sources songs)
add_library(tactus-trial-songs STATIC ${sources})
target_link_libraries(tactus-trial-songs PUBLIC tactus-audio PRIVATE PkgConfig::SndFile)

# Scores automatic timing on many songs; see docs/timing.md.
add_executable(timing-trial main.cpp)
target_link_libraries(timing-trial PRIVATE tactus-trial-songs Qt6::Core fmt::fmt)
set_target_properties(timing-trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
