add_library(wallsnap_sim STATIC barriers.cpp footing.cpp form.cpp free_place.cpp game.cpp grid.cpp levels.cpp
    paddle_game.cpp platformer.cpp playthrough.cpp rail.cpp riding.cpp shape_walker.cpp shapes.cpp side_bodies.cpp
    side_sweeping.cpp space.cpp stepper.cpp venue.cpp walker.cpp walls.cpp warps.cpp world.cpp)
add_library(Wallsnap::sim ALIAS wallsnap_sim)
set_target_properties(wallsnap_sim PROPERTIES EXPORT_NAME sim POSITION_INDEPENDENT_CODE ON)
target_compile_features(wallsnap_sim PUBLIC cxx_std_20)
target_include_directories(wallsnap_sim PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
