find_package(Catch2 2 REQUIRED)
include(Catch)

# One test program for a folder of tests.
function(tactus_tests folder)
    tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE ${ARGN})
    target_precompile_headers(${folder}-tests PRIVATE <catch2/catch.hpp>)
    set_target_properties(${folder}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    catch_discover_tests(${folder}-tests PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:" TIMEOUT 300)
endfunction()

tactus_tests(audio tactus-playback Qt6::Core PkgConfig::SndFile Catch2::Catch2WithMain)
