# Gives astar::astar to add_subdirectory and FetchContent, and installs the C SDK. docs/c.md lists the settings.
# 3.10 is what Gradle runs in a cocos2d-x project.
cmake_minimum_required(VERSION 3.10...3.31)
file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(astar VERSION ${version} LANGUAGES C)

option(ASTAR_SHARED "Link astar as a shared library" ${BUILD_SHARED_LIBS})
set(ASTAR_CARGO_TARGET "" CACHE STRING "The Rust target, such as aarch64-linux-android; empty to follow the toolchain")
set(ASTAR_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

include(packaging/cmake/Rust.cmake)
include(packaging/cmake/Target.cmake)

# The build is laid out as an SDK, so one file defines the target for the source tree and for the installed package.
set(sdk "${PROJECT_BINARY_DIR}/sdk")
include(packaging/cmake/Build.cmake)
configure_file(packaging/cmake/astarConfig.cmake.in "${sdk}/lib/cmake/astar/astarConfig.cmake" @ONLY)
set(astar_scope GLOBAL)
include("${sdk}/lib/cmake/astar/astarConfig.cmake")
set_target_properties(astar::astar PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
add_dependencies(astar::astar astar_cargo)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(CMakePackageConfigHelpers)
  # The machine that packs an SDK need not have its target's pointer size.
  set(CMAKE_SIZEOF_VOID_P "")
  write_basic_package_version_file("${sdk}/lib/cmake/astar/astarConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
  string(REGEX REPLACE "([^;]+);?" " -l\\1" system_flags "${system_libraries}")
  configure_file(packaging/cmake/astar.pc.in "${sdk}/lib/pkgconfig/astar.pc" @ONLY)
  install(DIRECTORY "${sdk}/" include DESTINATION . USE_SOURCE_PERMISSIONS)
  install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION share/doc/astar)
endif()
