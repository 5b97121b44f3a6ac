pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2)

tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(tactus-widgets STATIC ${sources})
set_target_properties(tactus-widgets PROPERTIES AUTOMOC ON)
# Kept apart, so that the linter sees only code that people wrote.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tactus-widgets_autogen/mocs_compilation.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(tactus-widgets PUBLIC tactus-core tactus-playback Qt6::Widgets PRIVATE Qt6::Svg PkgConfig::SDL)
target_precompile_headers(tactus-widgets PRIVATE ${TACTUS_WIDGET_HEADERS})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tactus-widgets icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
