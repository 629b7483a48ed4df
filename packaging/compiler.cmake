# How Wallsnap's own code is compiled.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

option(CMAKE_UNITY_BUILD "Compile sources in batches, which makes a first build several times quicker" ON)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(WALLSNAP_CCACHE ccache)
if(WALLSNAP_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${WALLSNAP_CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${WALLSNAP_WERROR}>:/WX>)
else()
    # Cell coverage is computed in doubles, and must not depend on whether a machine fuses multiply and add.
    add_compile_options(-Wall -Wextra -Wconversion -ffp-contract=off $<$<BOOL:${WALLSNAP_WERROR}>:-Werror>)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 reports it for plain "text" + std::string (GCC bug 105329).
endif()

# A library made of the sources in one folder. Its headers are visible only to the targets that link it, so an include
# that goes against the layering does not compile.
function(wallsnap_library folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(wallsnap_${folder} STATIC ${sources})
    set_target_properties(wallsnap_${folder} PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
    target_include_directories(wallsnap_${folder} PUBLIC ${folder})
    target_link_libraries(wallsnap_${folder} ${ARGN})
endfunction()
