find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(TagLib REQUIRED IMPORTED_TARGET GLOBAL taglib)

add_compile_definitions(TACTUS_VERSION="${PROJECT_VERSION}")

# Where the core meets the audio library, for both programs.
tactus_sources(sources songs)
add_library(tactus-songs STATIC ${sources})
target_link_libraries(tactus-songs PUBLIC tactus-core tactus-audio PRIVATE PkgConfig::TagLib)

add_subdirectory(cli)
add_subdirectory(editor)
