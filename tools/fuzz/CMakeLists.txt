# An ordinary build only compiles the targets, so that they keep up with the code.
add_library(tactus-fuzz-targets OBJECT charts.cpp files.cpp journal.cpp main.cpp)
target_link_libraries(tactus-fuzz-targets PUBLIC tactus-core Qt6::Core)

if(TACTUS_FUZZ)
    add_executable(tactus-fuzz ${PROJECT_SOURCE_DIR}/audio/decoding/mp4_header.cpp)
    target_link_libraries(tactus-fuzz PRIVATE tactus-fuzz-targets)
    target_link_options(tactus-fuzz PRIVATE -fsanitize=fuzzer)
endif()
