tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(tactus-core STATIC ${sources})
target_link_libraries(tactus-core PUBLIC fmt::fmt tl::expected PRIVATE Qt6::Core)
target_precompile_headers(tactus-core PRIVATE <algorithm> <filesystem> <functional> <memory> <fmt/format.h>
                          <tl/expected.hpp>)
