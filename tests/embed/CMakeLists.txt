# A game's own project, which uses the stepper as an installed package or, with WALLSNAP_SOURCE, from source.
cmake_minimum_required(VERSION 3.21)
project(Embed LANGUAGES CXX)

if(WALLSNAP_SOURCE)
    include(FetchContent)
    FetchContent_Declare(Wallsnap SOURCE_DIR ${WALLSNAP_SOURCE})
    FetchContent_MakeAvailable(Wallsnap)
else()
    find_package(Wallsnap 1.0 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Wallsnap::sim)

enable_testing()
add_test(NAME reproducesTheTrace COMMAND game ${CMAKE_CURRENT_SOURCE_DIR}/trace.txt)
