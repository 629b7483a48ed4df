file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(wallsnap ${sources})
target_link_libraries(wallsnap PRIVATE wallsnap_shell nlohmann_json::nlohmann_json)
target_compile_definitions(wallsnap PRIVATE WALLSNAP_VERSION="${PROJECT_VERSION}")
