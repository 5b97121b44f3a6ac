pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)

find_package(ZLIB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)

tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(tactus-core STATIC ${sources})
target_link_libraries(tactus-core PUBLIC fmt::fmt tl::expected PRIVATE Qt6::Core PkgConfig::Zip ZLIB::ZLIB
                      tomlplusplus::tomlplusplus yaml-cpp nlohmann_json::nlohmann_json)

# In a unity build, Qt's macros would reach files that use "slots" as a name.
target_compile_definitions(tactus-core PRIVATE QT_NO_KEYWORDS)

# The tables and starter patterns are compiled in, so the programs never have to find them.
file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.toml ${PROJECT_SOURCE_DIR}/resources/patterns/*
     ${PROJECT_SOURCE_DIR}/resources/courses/*.toml)
qt_add_resources(tactus-core tables PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${tables})
target_precompile_headers(tactus-core PRIVATE <algorithm> <cmath> <filesystem> <functional> <map> <memory> <ranges>
                          <set> <fmt/format.h> <tl/expected.hpp>)
