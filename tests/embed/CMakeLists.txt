# A game's own project, which uses the stepper as an installed package or, with WALLSNAP_SOURCE, from source.
cmake_minimum_required(VERSION 3.21)
project(Embed LANGUAGES CXX)

if(WALLSNAP_SOURCE)
    include(FetchContent)
    FetchContent_Declare(Wallsnap SOURCE_DIR ${WALLSNAP_SOURCE})
    FetchContent_MakeAvailable(Wallsnap)
else()
    find_package(Wallsnap 2.0 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Wallsnap::sim)

enable_testing()
# From `wallsnap export resources/examples/cliffs.tmx cliffs.sim`, and `wallsnap play --trace` of a run that wins it.
add_test(NAME reproducesTheTrace COMMAND game cliffs.sim trace.txt WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
