tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(catch-tests ${sources})
target_link_libraries(catch-tests PRIVATE tactus-core ${scratch} PkgConfig::Zip nlohmann_json::nlohmann_json
                      Catch2::Catch2WithMain)
target_precompile_headers(catch-tests PRIVATE <catch2/catch.hpp> <filesystem> <fmt/format.h> <tl/expected.hpp>)
target_compile_definitions(catch-tests PRIVATE TACTUS_CLI="$<TARGET_FILE:tactus-cli>")
add_dependencies(catch-tests tactus-cli)
set_target_properties(catch-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
catch_discover_tests(catch-tests PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:" TIMEOUT 300)

add_executable(edited-maps EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/osu-parsers/edited_maps.cpp random_edits.cpp)
target_link_libraries(edited-maps PRIVATE tactus-core nlohmann_json::nlohmann_json)
set_target_properties(edited-maps PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
