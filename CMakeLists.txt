cmake_minimum_required(VERSION 3.21)
project(Wallsnap VERSION 2.0.0 LANGUAGES CXX
    DESCRIPTION "Level editor with a live collision sandbox")

include(CMakeDependentOption)
include(GNUInstallDirs)
cmake_dependent_option(WALLSNAP_SIM_ONLY "Build only Wallsnap::sim, which needs nothing but a compiler" OFF
    PROJECT_IS_TOP_LEVEL ON)
option(WALLSNAP_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    include(packaging/compiler.cmake)
endif()
add_subdirectory(core/sim)

if(NOT WALLSNAP_SIM_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    find_package(nlohmann_json 3.10 REQUIRED)
    add_subdirectory(core)
    add_subdirectory(editor)
    add_subdirectory(app)
    include(CTest)
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(packaging/install.cmake)
endif()
