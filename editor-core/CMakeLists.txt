pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)

tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(tactus-core STATIC ${sources})
target_link_libraries(tactus-core PUBLIC fmt::fmt tl::expected PRIVATE Qt6::Core PkgConfig::Zip)
target_precompile_headers(tactus-core PRIVATE <algorithm> <cmath> <filesystem> <functional> <map> <memory> <ranges>
                          <set> <fmt/format.h> <tl/expected.hpp>)
