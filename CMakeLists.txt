cmake_minimum_required(VERSION 3.25)
project(Tactus VERSION 0.1.0 LANGUAGES CXX)

option(TACTUS_TESTS "Build the tests, the benchmarks and the development tools" OFF)

include(GNUInstallDirs)
include(cmake/Settings.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Multimedia)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

add_subdirectory(editor-core)
add_subdirectory(audio)
add_subdirectory(widgets)
add_subdirectory(app)

if(TACTUS_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools/demo-song)
    add_subdirectory(tools/timing-trial)
endif()
