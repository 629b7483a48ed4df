# Not every system has CMake packages for these, but all have their headers and libraries.
function(wallsnap_import name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(wallsnap::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(wallsnap::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
wallsnap_import(tinyxml2 tinyxml2.h)
wallsnap_import(deflate libdeflate.h)
wallsnap_import(zstd zstd.h)
wallsnap_import(polyclipping polyclipping/clipper.hpp)
find_package(Threads REQUIRED)

wallsnap_library(base PUBLIC Wallsnap::sim PRIVATE Qt6::Core)
wallsnap_library(model PUBLIC wallsnap_base)
wallsnap_library(rules PUBLIC wallsnap_model PRIVATE wallsnap::polyclipping)
wallsnap_library(edit PUBLIC wallsnap_rules)
wallsnap_library(formats PUBLIC wallsnap_edit
    PRIVATE wallsnap::tinyxml2 wallsnap::deflate wallsnap::zstd nlohmann_json::nlohmann_json Threads::Threads)
wallsnap_library(presets PUBLIC wallsnap_formats)
wallsnap_library(replay PUBLIC wallsnap_rules)
wallsnap_library(solve PUBLIC wallsnap_replay)
wallsnap_library(check PUBLIC wallsnap_solve wallsnap_edit)
