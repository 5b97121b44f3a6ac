# A library, so that tests and benchmarks drive the very window that users get.
tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(tactus-window STATIC ${sources})
target_link_libraries(tactus-window PUBLIC tactus-widgets tactus-songs PRIVATE PkgConfig::TagLib)
target_precompile_headers(tactus-window PRIVATE ${TACTUS_WIDGET_HEADERS})

add_executable(tactus main.cpp)
target_link_libraries(tactus PRIVATE tactus-window)
install(TARGETS tactus)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tactus)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/demo ${PROJECT_BINARY_DIR}/share/tactus/demo SYMBOLIC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/demo DESTINATION share/tactus)
