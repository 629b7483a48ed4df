find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(wallsnap_test_support STATIC
    support/driver.cpp support/dungeons.cpp support/jump_levels.cpp support/plain_shapes.cpp support/quests.cpp support/scenes.cpp
    support/shared_files.cpp support/side_levels.cpp support/suite.cpp)
target_include_directories(wallsnap_test_support PUBLIC support)
target_link_libraries(wallsnap_test_support PUBLIC wallsnap_shell Qt6::Test)
target_compile_definitions(wallsnap_test_support PRIVATE WALLSNAP_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
add_executable(wallsnap_tests ${suites} support/test_main.cpp)
target_link_libraries(wallsnap_tests PRIVATE wallsnap_test_support)
set_target_properties(wallsnap_tests PROPERTIES AUTOMOC ON)
if(NOT MSVC)
    target_compile_options(wallsnap_tests PRIVATE -Og) # Optimising the tests takes longer than running them.
endif()
foreach(file IN LISTS suites)
    file(STRINGS ${file} line REGEX "^WALLSNAP_SUITE")
    string(REGEX REPLACE "^WALLSNAP_SUITE\\((.*)\\).*" "\\1" suite "${line}")
    add_test(NAME ${suite} COMMAND wallsnap_tests ${suite})
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize") # Qt Test gives up after five minutes.
        set_tests_properties(${suite} PROPERTIES TIMEOUT 3600)
        set_property(TEST ${suite} PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3600000
            "TSAN_OPTIONS=die_after_fork=0 suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/tsan.supp'")
    endif()
endforeach()

find_package(SDL2 QUIET) # For its virtual gamepad.
if(SDL2_FOUND)
    target_link_libraries(wallsnap_tests PRIVATE SDL2::SDL2)
    target_compile_definitions(wallsnap_tests PRIVATE WALLSNAP_HAS_SDL)
endif()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(script IN ITEMS commands readers embedding releases faults presets json games things jumps browser)
    add_test(NAME ${script} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/interop/test_${script}.py -v)
    set_property(TEST ${script} PROPERTY ENVIRONMENT WALLSNAP_PROGRAM=$<TARGET_FILE:wallsnap>
        WALLSNAP_BUILD=${PROJECT_BINARY_DIR} "WALLSNAP_GENERATOR=${CMAKE_GENERATOR}" "WALLSNAP_FLAGS=${CMAKE_CXX_FLAGS}")
endforeach()

find_package(box2d QUIET)
find_package(benchmark QUIET)
if(box2d_FOUND)
    add_executable(box2d_walk interop/box2d_walk.cpp)
    target_link_libraries(box2d_walk PRIVATE box2d::box2d)
endif()
if(box2d_FOUND AND benchmark_FOUND)
    file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(wallsnap_bench EXCLUDE_FROM_ALL ${benchmarks})
    target_link_libraries(wallsnap_bench PRIVATE wallsnap_test_support benchmark::benchmark box2d::box2d)
    target_compile_definitions(wallsnap_bench PRIVATE WALLSNAP_PROGRAM="$<TARGET_FILE:wallsnap>")
endif()

if(WALLSNAP_FUZZ) # See fuzz/run.sh.
    foreach(reader IN ITEMS tmx game world replay sim)
        add_executable(${reader}_fuzzer EXCLUDE_FROM_ALL fuzz/${reader}_fuzzer.cpp)
        target_link_libraries(${reader}_fuzzer PRIVATE wallsnap_disk -fsanitize=fuzzer)
    endforeach()
endif()
