cmake_minimum_required(VERSION 3.21)
project(ReleaseTwo LANGUAGES CXX)

find_package(Wallsnap 2.0 REQUIRED)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Wallsnap::sim)
target_compile_options(game PRIVATE -Werror=switch)
