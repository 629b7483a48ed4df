cmake_minimum_required(VERSION 3.21)
project(Wallsnap VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Level editor with a live collision sandbox")

option(WALLSNAP_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
include(CTest)
include(packaging/compiler.cmake)

find_package(nlohmann_json 3.10 REQUIRED)
add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
add_subdirectory(editor)
add_subdirectory(app)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
