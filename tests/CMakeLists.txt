find_package(Catch2 2 REQUIRED)
include(Catch)

add_compile_definitions(TACTUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program for a folder of tests.
function(tactus_tests folder)
    tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE ${ARGN})
    target_precompile_headers(${folder}-tests PRIVATE <catch2/catch.hpp>)
    set_target_properties(${folder}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    catch_discover_tests(${folder}-tests PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:" TIMEOUT 300 LABELS ${folder})
endfunction()

tactus_tests(audio tactus-playback tactus-trial-songs Qt6::Core PkgConfig::SndFile Catch2::Catch2WithMain)

set(scratch Qt6::Core PkgConfig::SndFile)
tactus_tests(editor-core tactus-songs ${scratch} Catch2::Catch2WithMain)
tactus_tests(rush tactus-core ${scratch} Catch2::Catch2WithMain)
tactus_tests(courses tactus-core ${scratch} Catch2::Catch2WithMain)
tactus_tests(recovery tactus-core ${scratch} ${CMAKE_DL_LIBS} Catch2::Catch2WithMain)
target_sources(recovery-tests PRIVATE catch/random_edits.cpp)
tactus_tests(patterns tactus-core ${scratch} Catch2::Catch2WithMain)

find_package(nlohmann_json REQUIRED)
tactus_tests(cli tactus-core ${scratch} nlohmann_json::nlohmann_json Catch2::Catch2WithMain)
target_compile_definitions(cli-tests PRIVATE TACTUS_CLI="$<TARGET_FILE:tactus-cli>")
add_dependencies(cli-tests tactus-cli)

tactus_tests(runs tactus-core ${scratch} nlohmann_json::nlohmann_json Catch2::Catch2WithMain)
target_compile_definitions(runs-tests PRIVATE TACTUS_CLI="$<TARGET_FILE:tactus-cli>")
add_dependencies(runs-tests tactus-cli)

find_package(Qt6 REQUIRED COMPONENTS Test)
tactus_tests(window tactus-window ${scratch} Qt6::Test PkgConfig::TagLib PkgConfig::SDL Catch2::Catch2WithMain)
target_compile_definitions(window-tests PRIVATE CATCH_CONFIG_EXTERNAL_INTERFACES)
target_precompile_headers(window-tests PRIVATE ${TACTUS_WIDGET_HEADERS} <QTest>)
foreach(scale 1.25 1.5 2)
    add_test(NAME "The window at scale factor ${scale}" COMMAND window-tests [scale])
    set_tests_properties("The window at scale factor ${scale}" PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

tactus_sources(sources bench)
add_executable(tactus-bench ${sources})
target_link_libraries(tactus-bench PRIVATE tactus-window tactus-trial-songs ${scratch} Qt6::Test)
target_compile_definitions(tactus-bench PRIVATE TACTUS_CLI="$<TARGET_FILE:tactus-cli>")
add_dependencies(tactus-bench tactus-cli)
target_precompile_headers(tactus-bench PRIVATE ${TACTUS_WIDGET_HEADERS})
set_target_properties(tactus-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_subdirectory(catch)

# Always compiled, so that it keeps up with Qt.
add_library(tactus-qt-threads OBJECT sanitizing/qt_threads.cpp)
target_link_libraries(tactus-qt-threads PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    foreach(program tactus-cli audio-tests recovery-tests window-tests)
        target_link_libraries(${program} PRIVATE tactus-qt-threads)
    endforeach()
endif()
