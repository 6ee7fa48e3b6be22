# The golden hash and the released ABI, for any toolchain: configure this folder with it, build, and run ctest.
cmake_minimum_required(VERSION 3.21)
project(astar_platforms LANGUAGES C)
set(CMAKE_C_STANDARD 11)

add_subdirectory(../.. astar)
link_libraries(astar::astar)
file(GLOB golden_sources CONFIGURE_DEPENDS golden/*.c)
add_executable(golden ${golden_sources})
add_executable(smallest abi/smallest.c abi/frozen.c)
if(WIN32 AND ASTAR_SHARED)
  add_custom_target(copy_astar ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:astar::astar> $<TARGET_FILE_DIR:golden> VERBATIM)
endif()

enable_testing()
add_test(NAME golden COMMAND golden)
add_test(NAME smallest COMMAND smallest)
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS golden/expected.txt)
file(STRINGS golden/expected.txt expected)
set_tests_properties(golden PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
