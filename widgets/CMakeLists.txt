tactus_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(tactus-widgets STATIC ${sources})
set_target_properties(tactus-widgets PROPERTIES AUTOMOC ON)
target_link_libraries(tactus-widgets PUBLIC tactus-core tactus-playback Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(tactus-widgets PRIVATE ${TACTUS_WIDGET_HEADERS})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tactus-widgets icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
